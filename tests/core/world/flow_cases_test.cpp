#include "core/circuit/pipe_friction.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// A water supply, two pumps, a valve and a vent in a row, all dry.
Rig pumpLine()
{
    Rig rig;
    rig.supply("line", "water", 2e5)
        .part("first", "electric-pump", {{"shutoff_pressure_pa", 1e6}})
        .part("second", "electric-pump", {{"shutoff_pressure_pa", 2e6}})
        .part("valve", "valve", {{"opening", 0}})
        .part("vent", "vent", {{"bore_m", 0.003}})
        .part("battery", "battery");
    return rig.pipe({"line.port", "first.inlet"})
        .pipe({"first.outlet", "second.inlet"})
        .pipe({"second.outlet", "valve.inlet"})
        .pipe({"valve.outlet", "vent.inlet"});
}

/// A supply, a valve, the part under test, another valve and a nozzle.
Rig lineThrough(const QString &fluid, const QString &type, const QJsonObject &tuning = {})
{
    Rig rig;
    rig.supply("line", fluid, 5e6)
        .part("before", "valve")
        .part("part", type, tuning)
        .part("after", "valve")
        .part("jet", "nozzle");
    return rig.pipe({"line.port", "before.inlet"})
        .pipe({"before.outlet", "part.inlet"})
        .pipe({"part.outlet", "after.inlet"})
        .pipe({"after.outlet", "jet.inlet"});
}

} // namespace

class FlowCasesTest : public QObject
{
    Q_OBJECT

private slots:
    void tanksThatShareACornerEvenOut()
    {
        Firing firing(Rig()
                          .tank("high", 0.5, gasAt("nitrogen", 2e6), {}, placedAt(0, 0))
                          .tank("low", 0.5, gasAt("nitrogen", 1e6), {}, placedAt(0, 1, 2)));
        const double before = firing["high.gas_kg"];
        QVERIFY(firing.run(tickLength)["high.gas_kg"] < before);
        QVERIFY(firing["high.pressure_pa"] > firing["low.pressure_pa"]);
        VERIFY_CLOSE(firing.run(2)["high.pressure_pa"], 1.5e6, 0.01);
        VERIFY_CLOSE(firing["low.pressure_pa"], firing["high.pressure_pa"], 1e-4);
    }

    void pumpsAgainstAShutValveAddTheirRisesAndReadBlocked()
    {
        Firing firing(pumpLine());
        VERIFY_CLOSE(firing.run(3)["valve.inlet_pressure_pa"], 3.2e6, 1e-4);
        QCOMPARE(firing.part("second").status, PartStatus::Blocked);
        firing.set("first.throttle", 0).run(3);
        VERIFY_CLOSE(firing["valve.inlet_pressure_pa"], 2.2e6, 1e-4);
        QVERIFY(firing.set("valve.opening", 1).run(1)["vent.mass_flow_kg_s"] > 0.4);
        QCOMPARE(firing.game.state().unconvergedTicks, 0);
    }

    void pumpWithNoBatteryStandsStill()
    {
        Firing firing(pumpLine());
        firing.set("battery.connected", 0).run(2);
        VERIFY_CLOSE(firing["valve.inlet_pressure_pa"], 2e5, 1e-4);
        QCOMPARE(firing.part("first").status, PartStatus::NoPower);
    }

    void pipeBetweenShutValvesKeepsItsPressure_data()
    {
        QTest::addColumn<QString>("fluid");
        QTest::newRow("gas") << "nitrogen";
        QTest::newRow("liquid") << "water";
    }
    void pipeBetweenShutValvesKeepsItsPressure()
    {
        QFETCH(QString, fluid);
        Firing firing(lineThrough(fluid, "orifice"));
        firing.run(1).set("after.opening", 0).run(1).set("before.opening", 0);
        firing.set("line.pressure_pa", 1e5).run(10);
        VERIFY_CLOSE(firing["part.outlet_pressure_pa"], 5e6, 1e-3);
        VERIFY_WITHIN(firing.pipeFlow(1), 0, 1e-9);
        QCOMPARE(firing.part("part").status, PartStatus::Isolated);
        QCOMPARE(firing.ship().segmentReading(1, 0).status, PartStatus::Isolated);
    }

    void valveShutBeforeARegulatorMakesNoSpike()
    {
        Firing firing(lineThrough("nitrogen", "regulator", {{"set_pressure_pa", 1e6}}));
        const double steady = firing.run(1)["jet.chamber_pressure_pa"];
        const double flow = firing["jet.mass_flow_kg_s"];
        firing.set("before.opening", 0);
        for (int tick = 0; tick < 1200; ++tick)
            QVERIFY(firing.run(tickLength)["jet.chamber_pressure_pa"] < steady * 1.0001);
        VERIFY_WITHIN(firing["jet.mass_flow_kg_s"], 0, 1e-6 * flow);
    }

    void noPassivePartAddsEnergyWhenDrivenBackwards()
    {
        int tried = 0;
        const auto catalogue = loadCatalogue();
        for (const PartType &type : catalogue->partTypes) {
            if (type.portIndex(u"inlet") < 0 || type.portIndex(u"outlet") < 0)
                continue;
            ++tried;
            for (const QString fluid : {"water", "nitrogen"}) {
                Firing firing(Rig()
                                  .supply("low", fluid, 5e5)
                                  .part("part", type.name)
                                  .supply("high", fluid, 1e6)
                                  .pipe({"low.port", "part.inlet"})
                                  .pipe({"part.outlet", "high.port"}));
                firing.run(2);
                const FlowReading in = firing.ship().segmentReading(1, 0);
                const FlowReading out = firing.ship().segmentReading(0, 0);
                QVERIFY2(out.flow <= 1e-9 && out.pressure <= in.pressure, qPrintable(type.name));
                // All that throttling a liquid can do is turn its pressure into heat.
                QVERIFY2(out.fluid.temperature < roomTemperature + 0.5, qPrintable(type.name));
            }
        }
        QVERIFY(tried >= 12);
    }

    void pumpInARingWithNoTankCirculates()
    {
        Firing firing(Rig()
                          .part("pump", "electric-pump", {{"shutoff_pressure_pa", 1e5}})
                          .part("orifice", "orifice", {{"bore_m", 0.005}})
                          .part("battery", "battery")
                          .wetPipe({"pump.outlet", "orifice.inlet"}, 0.05)
                          .wetPipe({"orifice.outlet", "pump.inlet"}, 0.05));
        const double resistance =
            std::pow(circuit::areaOfBore(0.005), -2) + std::pow(circuit::areaOfBore(0.02), -2);
        VERIFY_CLOSE(firing.run(5)["pump.mass_flow_kg_s"], std::sqrt(2 * 998 * 1e5 / resistance),
                     0.005);
        QVERIFY(firing.massError() < 1e-12);
    }

    void lastPipePlacedWhileRunningFlowsAsInAReloadedCopy()
    {
        Firing firing(lineThrough("nitrogen", "orifice"));
        const PipeDesign last = firing.ship().design().pipes.back();
        firing.game.apply(EditShip{0, {.removePipes = {last.id}}});
        QCOMPARE(firing.run(1).ship().thrust(), 0.0);
        firing.game.apply(EditShip{0, {.putPipes = {last}}});
        Firing copy(parsed(writeShip(firing.game.state())));
        QVERIFY(firing.run(tickLength).ship().thrust() > 0);
        QCOMPARE(writeShip(copy.run(tickLength).game.state()), writeShip(firing.game.state()));
    }

    void wideEmptyPipePressurisesInAMoment()
    {
        Firing firing(Rig()
                          .tank("bottle", 1, gasAt("nitrogen", 2e6))
                          .part("jet", "nozzle", {{"throat_m", 0.0005}}, placedAt(13, -6))
                          .pipe({"bottle.gas", "jet.inlet"}, 0.1));
        const double before = firing["bottle.gas_kg"];
        firing.run(0.25);
        VERIFY_CLOSE(firing["jet.chamber_pressure_pa"], firing["bottle.pressure_pa"], 1e-3);
        const double volume = firing.pipeLength(0) * circuit::areaOfBore(0.1);
        VERIFY_CLOSE(before - firing["bottle.gas_kg"], before * volume / (1 + volume), 0.03);
    }

    void dryLinePrimesBeforeItDelivers()
    {
        // The orifice passes 0.7 litres a second.
        Firing firing(Rig()
                          .supply("line", "water", 1e6)
                          .part("orifice", "orifice", {{"bore_m", 0.0045}})
                          .part("vent", "vent", {{"bore_m", 0.001}})
                          .pipe({"line.port", "orifice.inlet"}, 0.02)
                          .pipe({"orifice.outlet", "vent.inlet"}, 0.04));
        const double primes = firing.pipeLength(1) * circuit::areaOfBore(0.04) / 7.1e-4;
        VERIFY_WITHIN(firing.run(0.9 * primes)["vent.mass_flow_kg_s"], 0, 1e-3);
        VERIFY_CLOSE(firing.run(0.2 * primes)["vent.mass_flow_kg_s"], 0.0351, 0.01);
    }

    void switchedLineDeliversTheOldFluidFirst_data()
    {
        QTest::addColumn<QString>("fluid");
        QTest::newRow("liquid") << "kerosene";
        QTest::newRow("gas") << "helium";
    }
    void switchedLineDeliversTheOldFluidFirst()
    {
        QFETCH(QString, fluid);
        Firing firing(Rig()
                          .supply("line", fluid, 1e6)
                          .part("jet", "nozzle")
                          .wetPipe({"line.port", "jet.inlet"}, 0.03));
        const double flow = circuit::areaOfBore(0.004) * std::sqrt(2 * 998.2 * 1e6);
        const double lasts = firing.game.state().storedMass() / flow;
        const FluidTable &fluids = firing.game.state().catalogue->fluids;
        firing.run(0.1);
        while (firing.game.state().time < 0.9 * lasts) {
            QVERIFY(firing.run(tickLength)["jet.mass_flow_kg_s"] < 1.01 * flow);
            QCOMPARE(firing.part("jet").gas.fluid, fluids.find("water"));
        }
        VERIFY_CLOSE(firing.game.state().ledger.mass.expelled, 0.9 * lasts * flow, 0.02);
        QCOMPARE(firing.run(0.3 * lasts).part("jet").gas.fluid, fluids.find(fluid));
    }

    void deletingTheNetworkLeavesNoStaleReadings()
    {
        Firing firing(lineThrough("nitrogen", "orifice"));
        QVERIFY(firing.run(1).ship().thrust() > 0);
        Edit edit;
        for (const PipeDesign &pipe : firing.ship().design().pipes)
            edit.removePipes.push_back(pipe.id);
        firing.game.apply(EditShip{0, edit});
        firing.run(tickLength);
        for (const QString reading :
             {"jet.thrust_n", "jet.chamber_pressure_pa", "part.mass_flow_kg_s",
              "part.inlet_pressure_pa", "part.outlet_temperature_k"})
            QCOMPARE(firing[reading], 0.0);
        QVERIFY(firing.game.world().solvedNodes().isEmpty());
        QCOMPARE(firing.game.state().storedMass(), 0.0);
        QVERIFY(firing.massError() < 1e-12);
    }

    void hoseMakesTwoShipsOneCircuit()
    {
        GameState state = Rig().tank("full", 0.1, gasAt("helium", 2e6)).build(Surroundings::Space);
        const int other =
            state.addShip(Rig().tank("spare", 0.3, gasAt("helium", 1e6)).build().ships[0].design());
        Firing firing(state);
        firing.game.apply(ConnectHose{{{0, "full", "gas"}, {other, "spare", "gas"}}});
        VERIFY_CLOSE(firing.run(2)["full.pressure_pa"], 1.25e6, 0.01);
        QVERIFY(firing.massError() < 1e-12);
    }
};

HARDSTART_TEST(FlowCasesTest)
#include "flow_cases_test.moc"
