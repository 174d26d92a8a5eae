#include "core/circuit/pipe_friction.h"
#include "core/fluids/vessel.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

#include <QFile>
#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

class RealFluidsTest : public QObject
{
    Q_OBJECT

    static const FluidTable &fluids() { return builtInCatalogue()->fluids; }

    static Firing throughAHole(const QString &fluid, double inlet, double temperature,
                               double outlet, double bore)
    {
        Firing firing(Rig()
                          .supply("in", fluid, inlet, temperature)
                          .part("hole", "orifice", {{"bore_m", bore}})
                          .supply("out", fluid, outlet, 300)
                          .pipe({"in.port", "hole.inlet"}, 8 * bore)
                          .pipe({"hole.outlet", "out.port"}, 20 * bore));
        firing.run(5);
        return firing;
    }

private slots:
    void tablesMatchCoolPropAwayFromTheirNodes()
    {
        QFile file(samplePath("coolprop_states.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        int rows = 0;
        while (!file.atEnd()) {
            const QStringList cells = QString(file.readLine()).split(',');
            if (cells[0].startsWith('#'))
                continue;
            const double pressure = cells[1].toDouble();
            const Parcel kilogram({fluids().find(cells[0])}, 1, cells[4].toDouble());
            const FluidState state = fluids().state(kilogram, pressure);
            QVERIFY2(
                std::abs(state.temperature / cells[2].toDouble() - 1) < 0.01 &&
                    std::abs(state.density / cells[3].toDouble() - 1) < 0.01,
                qPrintable(cells.join(' ') +
                           QString("gave %1 K, %2").arg(state.temperature).arg(state.density)));
            ++rows;
        }
        QCOMPARE(rows, 659);
    }

    void aTankReadsBackHowItWasFilled()
    {
        QRandomGenerator random(5);
        const FluidId helium = fluids().find("helium");
        for (int round = 0; round < 2000; ++round) {
            const FluidId fluid = round % fluids().count();
            const Substance &substance = fluids()[fluid];
            Vessel::Load load{.gas = fluid,
                              .pressure = 1e4 * std::pow(1e4, random.generateDouble()),
                              .temperature =
                                  substance.criticalTemperature * (1.002 + random.bounded(1.5))};
            if (round % 5 < 2 && fluid != helium) {
                // With less gas, the tables' last digits in the liquid's volume would show in its
                // pressure.
                load = {fluid, random.bounded(0.84) + 0.01, helium, load.pressure,
                        std::lerp(substance.referenceTemperature, substance.criticalTemperature,
                                  random.bounded(0.9))};
                load.pressure += substance.vapourPressure(load.temperature);
            }
            const Vessel mixed =
                Vessel::holding(fluids(), Vessel::contentsOf(fluids(), load, 1), 1);
            const Vessel layered =
                Vessel::holding(fluids(), mixed.liquid.stored(), mixed.gas.stored(), 1, {});
            for (const Vessel &vessel : {mixed, layered}) {
                QVERIFY2(std::abs(vessel.pressure / load.pressure - 1) < 2e-3 &&
                             std::abs(vessel.gas.temperature / load.temperature - 1) < 1e-3,
                         qPrintable(QString("%1, fill %2, at %3 K and %4 Pa gave %5 K and %6 Pa")
                                        .arg(substance.name)
                                        .arg(load.fill)
                                        .arg(load.temperature)
                                        .arg(load.pressure)
                                        .arg(vessel.gas.temperature)
                                        .arg(vessel.pressure)));
            }
        }
    }

    void throttlingChangesAGasesTemperature() // CoolProp
    {
        VERIFY_WITHIN(throughAHole("helium", 30e6, 293.15, 2e6, 0.002)["hole.outlet_temperature_k"],
                      310.35, 1);
        VERIFY_WITHIN(
            throughAHole("nitrogen", 30e6, 293.15, 2e6, 0.002)["hole.outlet_temperature_k"], 259.58,
            1);
    }

    void nitrousOxideChokesInAHole() // as Waxman and others measured it
    {
        const double bore = 0.0015 * std::sqrt(0.77);
        const auto flowAt = [&](double drop) {
            return throughAHole("nitrous-oxide", 4.854e6, 280, 4.854e6 - drop,
                                bore)["hole.mass_flow_kg_s"];
        };
        VERIFY_CLOSE(flowAt(0.689e6), 0.049, 0.1);
        VERIFY_CLOSE(flowAt(2.068e6), 0.0675, 0.1);
        VERIFY_CLOSE(flowAt(2.896e6), flowAt(2.068e6), 1e-3);
    }

    void aBottleCoolsAsItEmpties() // Byrnes, Reid and Ruccia's run 7, in a 60 kg steel bottle
    {
        Firing firing(
            Rig()
                .tank("bottle", 0.05175,
                      {{"gas", "hydrogen"}, {"pressure_pa", 13.8e6}, {"temperature_k", 299}},
                      {{"material", "steel"}, {"insulation_m", 0}, {"rating_pa", 6.26e7}})
                .part("hole", "vent", {{"bore_m", 0.0027 * std::sqrt(0.84)}})
                .pipe({"bottle.gas", "hole.inlet"}));
        double coldest = 299;
        for (int second = 0; second < 30; ++second)
            coldest = std::min(coldest, firing.run(1)["bottle.temperature_k"]);
        VERIFY_WITHIN(coldest, 222.5, 20);
    }

    void aBottleWarmsAsItFills() // as Striednig and others measured it
    {
        Firing firing(Rig()
                          .supply("source", "hydrogen", 5e6, 298)
                          .tank("bottle", 0.0235,
                                {{"gas", "hydrogen"}, {"pressure_pa", 5e6}, {"temperature_k", 298}},
                                {{"material", "steel"}, {"insulation_m", 0}, {"rating_pa", 1.6e8}})
                          .pipe({"source.port", "bottle.gas"}, 0.004)
                          .step(0, "source.pressure_pa", 24e6, 114));
        VERIFY_WITHIN(firing.run(90)["bottle.temperature_k"], 331.7, 20);
    }

    void eachTrappedLiquidHasItsOwnStiffness()
    {
        const auto pascalsPerKelvin = [](const QString &liquid) {
            Firing firing(
                Rig()
                    .tank("tank", 0.01, {{"liquid", liquid}, {"fill", 1}},
                          {{"heater_w", 2000}, {"rating_pa", 1e8}, {"material", "composite"}})
                    .part("cell", "battery"));
            const double pressure = firing.run(5)["tank.pressure_pa"];
            const double temperature = firing["tank.temperature_k"];
            return (firing.run(5)["tank.pressure_pa"] - pressure) /
                   (firing["tank.temperature_k"] - temperature);
        };
        // CoolProp, at the density of each as it is stored.
        VERIFY_CLOSE(pascalsPerKelvin("hydrogen"), 8.51e+05, 0.1);
        VERIFY_CLOSE(pascalsPerKelvin("oxygen"), 2.22e+06, 0.1);
    }

    void warmVapourLiesOverAColdLiquid()
    {
        Firing firing(
            Rig()
                .supply("gas", "oxygen", 3e5, 293)
                .tank(
                    "tank", 1,
                    {{"liquid", "oxygen"}, {"fill", 0.95}, {"gas", "helium"}, {"pressure_pa", 3e5}})
                .part("drain", "vent", {{"bore_m", 0.03}})
                .pipe({"gas.port", "tank.gas"}, 0.05)
                .pipe({"tank.liquid", "drain.inlet"}, 0.08));
        firing.run(40);
        QVERIFY(firing["tank.level"] < 0.6);
        VERIFY_WITHIN(firing["tank.temperature_k"], 90.2, 1.5);
        QVERIFY(firing["tank.gas_temperature_k"] > 110);
        // Saturated vapour at that pressure is 12.2 kg/m³.
        QVERIFY(firing["tank.gas_kg"] / (1 - firing["tank.level"]) < 12.2);
        QVERIFY(firing.energyError() < 1e-9);
    }

    void aFastBlowdownIsNearlyAdiabatic()
    {
        Firing firing(Rig()
                          .tank("tank", 1,
                                {{"liquid", "kerosene"},
                                 {"fill", 0.5},
                                 {"gas", "helium"},
                                 {"pressure_pa", 2e6}})
                          .part("drain", "vent", {{"bore_m", 0.1}})
                          .wetPipe({"tank.liquid", "drain.inlet"}, 0.15));
        firing.run(1);
        const double swelling = (1 - firing["tank.level"]) / 0.5;
        QVERIFY(swelling > 1.4);
        VERIFY_CLOSE(firing["tank.gas_temperature_k"], 293.15 * std::pow(swelling, -2.0 / 3), 0.03);
        VERIFY_WITHIN(firing["tank.temperature_k"], 293.15, 0.5);
    }

    void thrustTowardTheTailUncoversThePickUpHoweverTheTankIsTurned()
    {
        for (const int tankTurn : {0, 1, 3}) {
            for (const bool brakes : {false, true}) {
                Firing firing(
                    Rig()
                        .tank("tank", 0.1, waterUnder(1e6, 0.5), {}, placedAt(0, 3, tankTurn))
                        .part("gas", "supply", {}, placedAt(0, 6))
                        .part("jet", "nozzle", {{"throat_m", 0.005}},
                              placedAt(0, 0, brakes ? 3 : 0))
                        .pipe({"gas.port", "jet.inlet"}),
                    Surroundings::Guided);
                QCOMPARE(firing.run(5)["tank.settled"], brakes ? 0.0 : 1.0);
            }
        }
    }

    void aVenturiMetersUntilItsOutletIsNearItsInlet()
    {
        const auto flowInto = [](double outlet) {
            Firing firing(Rig()
                              .supply("in", "water", 2e6)
                              .part("venturi", "cavitating-venturi", {{"bore_m", 0.004}})
                              .supply("out", "water", outlet)
                              .wetPipe({"in.port", "venturi.inlet"}, 0.05)
                              .wetPipe({"venturi.outlet", "out.port"}, 0.05));
            firing.run(4);
            return std::pair(firing["venturi.mass_flow_kg_s"],
                             firing.logged(Event::Kind::Warning).size());
        };
        const double choked = circuit::areaOfBore(0.004) * std::sqrt(2 * 998.2 * (2e6 - 2339));
        for (const double outlet : {2e5, 1e6, 1.65e6}) {
            VERIFY_CLOSE(flowInto(outlet).first, choked, 0.005);
            QCOMPARE(flowInto(outlet).second, 0);
        }
        QVERIFY(flowInto(1.9e6).first < 0.7 * choked);
        QCOMPARE(flowInto(1.9e6).second, 1);
    }

    void aBurstDiscHoldsAndThenStaysOpen()
    {
        Firing firing(Rig()
                          .supply("in", "nitrogen", 2.9e6)
                          .part("disc", "burst-disc", {{"bore_m", 0.005}})
                          .part("vent", "vent", {{"bore_m", 0.03}})
                          .pipe({"in.port", "disc.inlet"})
                          .pipe({"disc.outlet", "vent.inlet"}));
        QCOMPARE(firing.run(1)["disc.mass_flow_kg_s"], 0.0);
        firing.set("in.pressure_pa", 3.1e6).run(0.1).set("in.pressure_pa", 1e6).run(1);
        const double choked = 0.6847 * 1e6 * circuit::areaOfBore(0.005) / std::sqrt(296.8 * 293.15);
        VERIFY_CLOSE(firing["disc.mass_flow_kg_s"], choked, 0.02);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Warning).join(' '), "disc: It ruptured");
    }
};

HARDSTART_TEST(RealFluidsTest)
#include "real_fluids_test.moc"
