#include "core/base/data_file.h"
#include "core/base/units.h"
#include "core/fluids/combustion.h"
#include "core/fluids/gas_dynamics.h"
#include "core/fluids/mixture.h"
#include "core/fluids/vessel.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QFile>
#include <QRandomGenerator>

using namespace hardstart;

class FluidsTest : public QObject
{
    Q_OBJECT

    const FluidTable m_fluids = FluidTable::load(":/fluids");

    Vessel saturated(FluidId fluid, double temperature) const
    {
        const Vessel::Load load{.liquid = fluid, .fill = 0.3, .temperature = temperature};
        return Vessel::holding(m_fluids, Vessel::contentsOf(m_fluids, load, 1), 1);
    }

    Parcel pure(const QString &fluid, double temperature, double pressure, double mass = 1) const
    {
        return m_fluids.parcel(m_fluids.find(fluid), mass, temperature, pressure);
    }

    Parcel injected(const QString &oxidiser, const QString &fuel, double ratio) const
    {
        Parcel parcel({m_fluids.find(oxidiser)}, ratio, 0);
        parcel.add({m_fluids.find(fuel)}, 1);
        return parcel;
    }

private slots:
    void anEnthalpyAloneIsThatOfItsPhase()
    {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const Substance &fluid = m_fluids[random.bounded(m_fluids.count())];
            const double kelvin = fluid.criticalTemperature * (0.3 + random.bounded(1.5));
            const double pressure = std::pow(10, 1 + random.bounded(7.0));
            QCOMPARE(fluid.liquidEnthalpy(kelvin, pressure),
                     fluid.liquid(kelvin, pressure).enthalpy);
            QCOMPARE(fluid.gasEnthalpy(kelvin, pressure), fluid.gas(kelvin, pressure).enthalpy);
        }
    }

    void theShortWayToALiquidsStateAgreesWithTheSearch()
    {
        QRandomGenerator random(3);
        int liquids = 0;
        for (int round = 0; round < 3000; ++round) {
            const FluidId fluid = random.bounded(m_fluids.count());
            const double pressure = 1e4 * std::pow(5e3, random.generateDouble());
            const double temperature =
                m_fluids[fluid].criticalTemperature * (0.4 + random.bounded(0.7));
            const Parcel parcel = m_fluids.parcel(fluid, 1, temperature, pressure);
            FluidState quick;
            if (!m_fluids[fluid].stillLiquid(parcel.energy, pressure, pressure, quick))
                continue;
            ++liquids;
            const FluidState sought =
                Mixture(m_fluids, parcel, pressure, pressure).state(parcel.energy);
            QCOMPARE(sought.gasShare, 0.0);
            VERIFY_CLOSE(quick.temperature, temperature, 1e-6);
            VERIFY_CLOSE(quick.density, sought.density, 1e-6);
            VERIFY_CLOSE(quick.viscosity, sought.viscosity, 1e-5);
            VERIFY_CLOSE(quick.vapourPressure, sought.vapourPressure, 1e-5);
        }
        QVERIFY(liquids > 1000);
    }

    void tanksMatchEveryPublishedSaturationRow()
    {
        QCOMPARE(m_fluids.count(), 18);
        for (const auto &entry : readDataFile(":/fluids/fluids.json")) {
            const FluidId fluid = m_fluids.find(entry.toObject()["fluid"].toString());
            for (const auto &item : entry.toObject()["saturation"].toArray()) {
                const QJsonArray row = item.toArray();
                const Vessel vessel = saturated(fluid, row[0].toDouble());
                VERIFY_CLOSE(vessel.liquid.temperature, row[0].toDouble(), 1e-6);
                VERIFY_CLOSE(vessel.pressure, row[1].toDouble(), 0.01);
                VERIFY_CLOSE(vessel.liquid.parcel.mass() / vessel.liquid.volume, row[2].toDouble(),
                             0.01);
            }
        }
    }

    void tanksMatchCoolPropBetweenTheRows()
    {
        QFile file(testing::samplePath("saturation_between_rows.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        int rows = 0;
        while (!file.atEnd()) {
            const QStringList cells = QString(file.readLine()).split(',');
            if (cells[0].startsWith('#'))
                continue;
            const double pressure =
                saturated(m_fluids.find(cells[0]), cells[1].toDouble()).pressure;
            // 2%, or the least pressure that the game works with.
            const double wanted = cells[2].toDouble();
            QVERIFY2(std::abs(pressure - wanted) < std::max(0.02 * wanted, thinnestPressure),
                     qPrintable(cells.join(' ') + QString::number(pressure)));
            ++rows;
        }
        QCOMPARE(rows, 120);
    }

    void realGasesMatchCoolProp()
    {
        const auto density = [this](const QString &fluid, double temperature, double pressure) {
            return m_fluids.state(pure(fluid, temperature, pressure), pressure).density;
        };
        const Vessel nitrous = saturated(m_fluids.find("nitrous-oxide"), roomTemperature);
        VERIFY_CLOSE(nitrous.gas.parcel.mass() / nitrous.gas.volume, 157.99,
                     0.005);                                                  // ideal gives 91
        VERIFY_CLOSE(density("xenon", roomTemperature, 15e6), 2045.5, 0.005); // ideal gives 808
        VERIFY_CLOSE(density("hydrogen", 200, 6e6), 6.975, 0.005);
        VERIFY_CLOSE(density("nitrogen", roomTemperature, 2e7), 218.54, 0.005);
    }

    void heatFromColdLiquidToHotGasMatchesReferences()
    {
        VERIFY_CLOSE(pure("oxygen", roomTemperature, 1e5).energy, 399785, 0.01); // CoolProp
        VERIFY_CLOSE(pure("water", 500, 1e5).energy, 2844644, 0.01);
        VERIFY_CLOSE(pure("hydrogen", 200, 6e6).energy, 2921241, 0.01);
        VERIFY_CLOSE(pure("hydrogen", 2000, 3e6).energy, 30786500, 0.01); // Cantera
    }

    void temperatureComesBackFromEnthalpy()
    {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 20000; ++trial) {
            const FluidId fluid = trial % m_fluids.count();
            const double critical = m_fluids[fluid].criticalTemperature;
            const double temperature = critical * 0.45 * std::pow(10, random.generateDouble());
            const double pressure = 10 * std::pow(1e7, random.generateDouble());
            const FluidState state =
                m_fluids.state(m_fluids.parcel(fluid, 2, temperature, pressure), pressure);
            const bool nearCritical = std::abs(temperature / critical - 1) < 0.03;
            QVERIFY2(std::abs(state.temperature / temperature - 1) < (nearCritical ? 0.03 : 1e-6) &&
                         state.density > 0,
                     qPrintable(QString("%1 at %2 K, %3 Pa gave %4 K")
                                    .arg(m_fluids[fluid].name)
                                    .arg(temperature)
                                    .arg(pressure)
                                    .arg(state.temperature)));
        }
    }

    void gasesMixByEnthalpy()
    {
        Parcel mixed = pure("helium", 400, 1e5);
        mixed.add(pure("nitrogen", 300, 1e5, 5));
        VERIFY_CLOSE(m_fluids.state(mixed, 1e5).temperature,
                     (5193 * 400 + 5 * 1041 * 300) / (5193.0 + 5 * 1041), 1e-3);
    }

    void hotWaterFlashesToItsBoilingPoint()
    {
        // Steam tables: 5.05% of water at 400 K boils at one atmosphere, to 1.673 m³/kg.
        const FluidState state = m_fluids.state(pure("water", 400, 3e5), atmosphere);
        VERIFY_WITHIN(state.temperature, 373.12, 0.05);
        VERIFY_CLOSE(1 / state.density, 0.0505 * 1.673 + 0.00099, 0.06);
    }

    void nozzleMatchesTheIsentropicTables()
    {
        // γ = 1.4 at Mach 3: area ratio 4.2346, T/T0 = 0.35714, p/p0 = 0.027224.
        VERIFY_CLOSE(vacuumImpulseOf(1.4, 4.2346),
                     3 * std::sqrt(1.4 * 0.35714) + 0.027224 * 4.2346 / 0.68473, 1e-4);
        VERIFY_CLOSE(vacuumImpulseOf(1.4, 1), 1.2679 / 0.68473, 1e-4);
    }

    void burningMatchesEquilibriumOffTheTable_data()
    {
        // Each engine's ideal figures, worked out with Cantera at its own operating point.
        QTest::addColumn<QString>("oxidiser");
        QTest::addColumn<QString>("fuel");
        QTest::addColumn<QList<double>>("figures"); // ratio, Pa, area ratio, c*, Isp
        using Figures = QList<double>;
        QTest::newRow("RL10") << "oxygen" << "hydrogen"
                              << Figures{4.993, 3278460, 61, 2363.2, 461.686};
        QTest::newRow("RS-25") << "oxygen" << "hydrogen"
                               << Figures{6.03, 20642900, 69, 2320.87, 462.746};
        QTest::newRow("F-1") << "oxygen" << "kerosene" << Figures{2.27, 7e6, 16, 1807.46, 334.424};
        QTest::newRow("RD-180") << "oxygen" << "kerosene"
                                << Figures{2.72, 2.666e7, 36.87, 1810.58, 358.722};
        QTest::newRow("AJ10") << "nto" << "mmh" << Figures{1.65, 861845, 55, 1740.37, 335.073};
    }
    void burningMatchesEquilibriumOffTheTable()
    {
        QFETCH(QString, oxidiser);
        QFETCH(QString, fuel);
        QFETCH(QList<double>, figures);
        const Parcel gas = burnt(m_fluids, injected(oxidiser, fuel, figures[0]));
        const FluidState state = m_fluids.state(gas, figures[1]);
        VERIFY_CLOSE(std::sqrt(state.pressureVolume() / state.chokedFlux), figures[3], 0.003);
        VERIFY_CLOSE(idealExhaustSpeed(m_fluids, gas, state, figures[2]) / standardGravity,
                     figures[4], 0.003);
    }

    void hotHydrogenMatchesFrozenExpansion()
    {
        const Parcel gas = pure("hydrogen", 2250, 3e6);
        const FluidState state = m_fluids.state(gas, 3e6);
        VERIFY_CLOSE(idealExhaustSpeed(m_fluids, gas, state, 10) / standardGravity, 769.8, 0.01);
        VERIFY_CLOSE(idealExhaustSpeed(m_fluids, gas, state, 100) / standardGravity, 821.1, 0.01);
    }

    void burningInTwoStagesIsTheSameAsInOne()
    {
        Parcel staged = burnt(m_fluids, injected("oxygen", "hydrogen", 1));
        VERIFY_CLOSE(m_fluids.state(staged, 7e6).temperature, 977.27, 1e-3);
        staged.add({m_fluids.find("oxygen")}, 5);
        VERIFY_CLOSE(m_fluids.state(burnt(m_fluids, staged), 1e6).temperature, 3259.81, 1e-3);
    }

    void impossibleLoadsAreExplained()
    {
        const FluidId oxygen = m_fluids.find("oxygen");
        const FluidId nitrogen = m_fluids.find("nitrogen");
        VERIFY_REFUSED(Vessel::contentsOf(m_fluids, {oxygen, 0.5, noFluid, 0, 293}, 1),
                       "cannot be liquid");
        VERIFY_REFUSED(Vessel::contentsOf(m_fluids, {oxygen, 0.5, nitrogen, 2e6, 90}, 1),
                       "condenses");
        VERIFY_REFUSED(Vessel::contentsOf(m_fluids, {oxygen, 0.5, nitrogen, 5e4, 90}, 1),
                       "boils below");
    }
};

HARDSTART_TEST(FluidsTest)
#include "fluids_test.moc"
