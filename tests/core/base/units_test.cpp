#include "core/base/names.h"
#include "core/base/units.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

#include <numbers>

using namespace hardstart;
using enum Quantity;

class UnitsTest : public QObject
{
    Q_OBJECT

    QLocale m_english{QLocale::English};
    QLocale m_german{QLocale::German};

private slots:
    void theLongestSuffixNamesTheQuantity()
    {
        const std::vector<std::pair<QString, Quantity>> cases{
            {"bore_m", Length},       {"area_m2", Area},       {"volume_m3", Volume},
            {"gas_kg", Mass},         {"isp_s", Time},         {"pressure_pa", Pressure},
            {"wall_k", Temperature},  {"flow_kg_s", MassFlow}, {"thrust_n", Force},
            {"delta_v_m_s", Speed},   {"gimbal_rad", Angle},   {"spin_rad_s", SpinRate},
            {"power_w", Power},       {"capacity_j", Energy},  {"leak_w_k", Conductance},
            {"rotor_kg_m2", Inertia}, {"area_ratio", Number},  {"opening", Number}};
        for (const auto &[name, quantity] : cases)
            QVERIFY2(quantityOfName(name) == quantity, qPrintable(name));
    }

    void valuesShowFourDigitsInAFittingUnit()
    {
        QCOMPARE(formatValue(2e6, Pressure, m_english), "2.000 MPa");
        QCOMPARE(formatValue(2e6, Pressure, m_german), "2,000 MPa");
        QCOMPARE(formatValue(999'999, Pressure, m_english), "1.000 MPa");
        QCOMPARE(formatValue(0, Pressure, m_english), "0 Pa");
        QCOMPARE(formatValue(-0.01234, MassFlow, m_english), "-12.34 g/s");
        QCOMPARE(formatValue(3200, Time, m_english), "3200 s");
        QCOMPARE(formatValue(0.5, Share, m_english), "50.00 %");
        QCOMPARE(formatValue(100 * std::numbers::pi, SpinRate, m_english), "3000 rpm");
        QCOMPARE(formatValue(std::numbers::pi / 6, Angle, m_english), "30.00°");
    }

    void typedValuesMeanTheSameInEveryLocale()
    {
        struct Case {
            QString text;
            Quantity quantity;
            double expected;
        };
        const std::vector<Case> cases{{"35 bar", Pressure, 3.5e6},
                                      {"2,5 bar", Pressure, 2.5e5},
                                      {" 2.5BAR ", Pressure, 2.5e5},
                                      {"2e6", Pressure, 2e6},
                                      {"20 mpa", Pressure, 2e7},
                                      {"0,125 MPa", Pressure, 1.25e5},
                                      {"1,000,000 Pa", Pressure, 1e6},
                                      {"1.234,5 kPa", Pressure, 1'234'500},
                                      {"1,234.5 kPa", Pressure, 1'234'500},
                                      {"12\u202f000 rpm", SpinRate, 400 * std::numbers::pi},
                                      {"20 °C", Temperature, 293.15},
                                      {"−40 F", Temperature, 233.15},
                                      {".5 m^3", Volume, 0.5},
                                      {"30 l", Volume, 0.03},
                                      {"50%", Share, 0.5},
                                      {"5 mN", Force, 5e-3},
                                      {"5 MN", Force, 5e6},
                                      {"2 kg m2", Inertia, 2},
                                      {"1 kWh", Energy, 3.6e6},
                                      {"15 μm", Length, 15e-6}};
        for (const QLocale &locale : {m_english, m_german}) {
            for (const Case &typed : cases)
                VERIFY_CLOSE(parseValue(typed.text, typed.quantity, 1, locale), typed.expected,
                             1e-12);
        }
    }

    void onlyABareNumberTakesTheBareScale()
    {
        QCOMPARE(parseValue("3", Pressure, 1e6), 3e6);
        QCOMPARE(parseValue("3 kPa", Pressure, 1e6), 3e3);
    }

    void whatCouldBeThousandsIsNotGuessed()
    {
        VERIFY_REFUSED(parseValue("2,500 bar", Pressure, 1, m_english), "2500 or 2.500");
        VERIFY_REFUSED(parseValue("2.500 bar", Pressure, 1, m_german), "2500 or 2,500");
        QCOMPARE(parseValue("2,500 bar", Pressure, 1, m_german), 2.5e5);
    }

    void nonsenseIsRefused()
    {
        for (const char *text :
             {"", "bar", ".", "nan", "inf", "1e999", "1.2.3", "1 2", "1,23,4", "--1"})
            VERIFY_REFUSED(parseValue(text, Pressure), "is not a number");
        VERIFY_REFUSED(parseValue("1e308 MPa", Pressure), "too large");
        VERIFY_REFUSED(parseValue("3 kg", Pressure), "bar");
        VERIFY_REFUSED(parseValue("3 mn", Force), "MN");
    }

    void whatIsShownCanBeTypedBack()
    {
        QRandomGenerator random(1);
        for (const QLocale &locale : {m_english, m_german, QLocale(QLocale::Swedish)}) {
            for (int trial = 0; trial < 2000; ++trial) {
                const auto quantity =
                    static_cast<Quantity>(random.bounded(static_cast<int>(Inertia) + 1));
                const double value = std::pow(10, random.bounded(24.0) - 12) * (trial % 2 ? 1 : -1);
                const QString shown = formatValue(value, quantity, locale);
                VERIFY_CLOSE(parseValue(shown, quantity, 1, locale), value, 5.1e-4);
            }
        }
    }

    void namesIgnoreCaseAndStraySpaces()
    {
        QVERIFY(sameName(u" Check-Valve\t", u"check-valve"));
        QVERIFY(!sameName(u"valve", u"valves"));
    }

    void anUnknownNameGetsTheNearestOrTheList()
    {
        const QStringList known{"helium", "water", "nitrous-oxide"};
        QCOMPARE(unknownName("fluid", "watr", known).message(),
                 R"(unknown fluid "watr"; did you mean "water"?)");
        VERIFY_MENTIONS(unknownName("fluid", "NITROUS", known).message(), "\"nitrous-oxide\"?");
        VERIFY_MENTIONS(unknownName("fluid", "custard", known).message(), known.join(", "));
        QVERIFY(unknownName("fluid", QString(100'000, 'x'), known).message().size() < 200);
    }

    /// The factors are those of NIST SP 811.
    void valuesAreReadAsPeopleWriteThem()
    {
        const std::vector<std::tuple<QString, Quantity, double>> cases{
            {"100 psia", Pressure, 689'475.7}, {"100 PSIG", Pressure, 790'800.7},
            {"2 bara", Pressure, 2e5},         {"2 bar (g)", Pressure, 301'325},
            {"20 degC", Temperature, 293.15},  {"68 deg F", Temperature, 293.15},
            {"20ºC", Temperature, 293.15},     {"0.25\"", Length, 0.00635},
            {"0,25”", Length, 0.00635},        {"0.25''", Length, 0.00635},
            {"1/4 in", Length, 0.00635},       {"1 1/2 in.", Length, 0.0381},
            {"1-1/2\"", Length, 0.0381},       {"1½ inch", Length, 0.0381},
            {"5 gal", Volume, 0.01892706},     {"250 cc", Volume, 2.5e-4},
            {"100 lbf", Force, 444.8222},      {"3/4", Share, 0.75}};
        for (const auto &[text, quantity, value] : cases)
            VERIFY_CLOSE(parseValue(text, quantity, 1, m_english), value, 1e-6);
        for (const char *text : {"1/0 in", "1/2/3", "5'6\"", "1.5/2 in"})
            QVERIFY_THROWS_EXCEPTION(InputError, parseValue(text, Length));
    }
};

HARDSTART_TEST(UnitsTest)
#include "units_test.moc"
