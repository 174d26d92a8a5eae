#include "core/base/arithmetic.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;

class ArithmeticTest : public QObject
{
    Q_OBJECT

    static std::optional<double> inMillimetres(const QString &text)
    {
        return workedOut(text, Quantity::Length, {"mm", 1e-3});
    }

private slots:
    void sumsAreWorkedOut_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("metres");
        QTest::newRow("bare") << "12*1.5" << 0.018;
        QTest::newRow("with its unit") << "61.70 mm * 2" << 0.1234;
        QTest::newRow("unit last") << "2 × 1 in" << 0.0508;
        QTest::newRow("two units") << "1 in + 2 cm" << 0.0454;
        QTest::newRow("bare added") << "1 m - 5" << 0.995;
        QTest::newRow("order") << "2 + 3 * 4" << 0.014;
        QTest::newRow("brackets") << "(2 + 3) * 4 cm" << 0.2;
        QTest::newRow("unit on brackets") << "(2 + 3) cm" << 0.05;
        QTest::newRow("root") << "10 mm * SQRT(4)" << 0.02;
        QTest::newRow("power") << "2^-1 m" << 0.5;
        QTest::newRow("comma") << " 1,5 mm / 3 " << 0.0005;
    }

    void sumsAreWorkedOut()
    {
        QFETCH(QString, text);
        QFETCH(double, metres);
        VERIFY_CLOSE(inMillimetres(text).value_or(0), metres, 1e-12);
    }

    void aPlainValueIsLeftAlone()
    {
        for (const char *text : {"12", "1 1/2 in", "2e-3 m", "-4 mm"})
            QVERIFY2(!inMillimetres(text), text);
        QVERIFY(!workedOut("5 kg/s", Quantity::MassFlow, {}));
        QCOMPARE(workedOut("5 kg/s * 2", Quantity::MassFlow, {}), 10.0);
    }

    void whatIsAddedToATemperatureIsADifference()
    {
        VERIFY_CLOSE(workedOut("20 °C + 5 °C", Quantity::Temperature, {}).value_or(0), 298.15,
                     1e-12);
    }

    void nonsenseIsRefused()
    {
        for (const char *text :
             {"2 *", "(3", "2 mm * 3 mm", "1 / (2 - 2)", "sqrt(-1)", "4 / 2 mm * 1 m"})
            VERIFY_REFUSED(inMillimetres(text), "cannot be worked out");
        VERIFY_REFUSED(inMillimetres("2 * 3 bar"), "does not fit");
    }
};

HARDSTART_TEST(ArithmeticTest)
#include "arithmetic_test.moc"
