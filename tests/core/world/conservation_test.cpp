#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

class ConservationTest : public QObject
{
    Q_OBJECT

private slots:
    void strongestPumpTakesOnlyTheLastKilogram()
    {
        Firing firing(
            Rig()
                .tank("tank", 1, waterUnder(5e6, 0.001), {{"bladder", true}})
                .part("pump", "electric-pump", {{"shutoff_pressure_pa", 7e7}, {"bore_m", 0.3}})
                .part("vent", "vent", {{"bore_m", 0.3}})
                .part("battery", "battery", {{"capacity_j", 1e9}})
                .pipe({"tank.liquid", "pump.inlet"}, 0.3)
                .pipe({"pump.outlet", "vent.inlet"}, 0.3));
        const double liquid = firing["tank.liquid_kg"];
        const double before = firing.part("tank").fluidMass();
        VERIFY_CLOSE(liquid, 1.00044, 1e-3); // IAPWS-95, at 5 MPa
        firing.run(5);
        VERIFY_CLOSE(before - firing.part("tank").fluidMass(), liquid, 1e-4);
        QVERIFY(firing.massError() < 1e-12);
    }

    void gasBehindAnEmptyTankPushesTheFeedLinesLiquidThroughThePump()
    {
        for (const Surroundings place :
             {Surroundings::Space, Surroundings::Guided, Surroundings::TestStand}) {
            Firing firing = Firing::ofExample("expander", place);
            firing.game.apply(SetUnbreakable{true});
            firing.redesign("oxygen.fill", 0.24);
            const Ship &ship = firing.ship();
            const LineContents &inlet =
                ship.lines[ship.plan->layout.portJunctions[ship.plan->map.partIndex("ox-pump")][0]];
            firing.run(50);
            const double full = inlet.mass();
            QVERIFY(firing.run(8)["oxygen.level"] < 0.01);
            QVERIFY(inlet.mass() < full / 4);
        }
    }

    void tankFilledByTwoPumpsStaysFullAndDrainsOnDemand()
    {
        Firing firing(Rig()
                          .supply("line", "water", 2e5)
                          .part("a", "electric-pump")
                          .part("b", "electric-pump")
                          .tank("tank", 0.02, {})
                          .part("drain", "vent", {{"opening", 0}})
                          .part("battery", "battery")
                          .pipe({"line.port", "a.inlet"})
                          .pipe({"line.port", "b.inlet"})
                          .pipe({"a.outlet", "tank.gas"})
                          .pipe({"b.outlet", "tank.gas"})
                          .pipe({"tank.liquid", "drain.inlet"}));
        firing.run(15);
        for (int tick = 0; tick < 300; ++tick) {
            QCOMPARE(firing.run(tickLength)["tank.level"], 1.0);
            VERIFY_CLOSE(firing["tank.pressure_pa"], 1.2e6, 0.01);
        }
        QVERIFY(firing.set("drain.opening", 1).run(0.5)["drain.mass_flow_kg_s"] > 1);
        QCOMPARE(firing.logged(Event::Kind::Failure), QStringList());
    }

    void ringOfTanksKeepsItsMassForAnHour()
    {
        Firing firing(Rig()
                          .tank("a", 0.2, waterUnder(3e6, 0.8))
                          .tank("b", 0.5, waterUnder(1e6, 0.1))
                          .tank("c", 0.1, gasAt("helium", 2e6))
                          .pipe({"a.liquid", "b.gas"})
                          .pipe({"b.liquid", "c.gas"})
                          .pipe({"c.liquid", "a.gas"}));
        const double before = firing.game.state().storedMass();
        VERIFY_CLOSE(firing.run(10).run(3590, 0.25).game.state().storedMass(), before, 1e-11);
        VERIFY_CLOSE(firing["a.pressure_pa"], firing["b.pressure_pa"], 0.01);
    }

    void nothingCirculatesFromATanksBottomToItsTop()
    {
        Firing firing(
            Rig().tank("tank", 1, waterUnder(5e5, 0.8)).pipe({"tank.liquid", "tank.gas"}));
        VERIFY_WITHIN(firing.run(20).pipeFlow(0), 0, 1e-6);
    }

    void cyclingAValveAndReplacingALivePipeLosesNothing()
    {
        Firing firing = Firing::ofExample("water-pump");
        const double before =
            firing.run(1).game.state().storedMass() + firing.game.state().ledger.mass.expelled;
        for (int cycle = 0; cycle < 1000; ++cycle) {
            PipeDesign pipe = firing.ship().design().pipes[cycle % 3];
            firing.set("tap.opening", cycle % 2).run(tickLength);
            firing.game.apply(EditShip{0, {.removePipes = {pipe.id}}});
            firing.game.apply(EditShip{0, {.putPipes = {pipe}}});
            firing.run(tickLength);
        }
        const GameState &state = firing.game.state();
        QCOMPARE(state.ledger.mass.supplied, 0.0);
        VERIFY_CLOSE(state.storedMass() + state.ledger.mass.expelled, before, 1e-11);
    }

    void pumpDrivingTurbinesThatChargeItsBatteryRunsDown()
    {
        Rig rig;
        rig.part("pump", "electric-pump", {{"shutoff_pressure_pa", 1e5}})
            .part("battery", "battery", {{"capacity_j", 1e4}, {"starting_charge", 0.5}});
        QString last = "pump";
        for (const QString id : {"1", "2", "3"}) {
            rig.part("turbine" + id, "turbine")
                .part("generator" + id, "generator", {{"rated_power_w", 500}});
            rig.shaft({"turbine" + id, "generator" + id})
                .wetPipe({last + ".outlet", "turbine" + id + ".inlet"}, 0.05);
            last = "turbine" + id;
        }
        Firing firing(rig.wetPipe({last + ".outlet", "pump.inlet"}, 0.05));
        double charge = firing.run(1)["battery.charge_j"];
        for (int second = 0; second < 30; ++second) {
            QVERIFY(firing.run(1)["battery.charge_j"] < charge);
            charge = firing["battery.charge_j"];
        }
        QVERIFY(firing["generator2.power_w"] > 0);
        QVERIFY(firing.energyError() < 1e-9);
    }

    void pumpingFuelRoundASpinningShipKeepsItsMomentum()
    {
        GameState state = Rig()
                              .tank("nose", 0.5, waterUnder(3e5, 0.8))
                              .part("aft", "electric-pump")
                              .part("back", "valve", {{"opening", 0}})
                              .tank("tail", 0.5, waterUnder(3e5, 0.05))
                              .part("battery", "battery")
                              .pipe({"nose.liquid", "aft.inlet"})
                              .pipe({"aft.outlet", "tail.liquid"})
                              .pipe({"tail.liquid", "back.inlet"})
                              .pipe({"back.outlet", "nose.liquid"})
                              .build(Surroundings::Space);
        RigidBody &body = state.ships[0].body;
        body.velocity = {3, 4};
        body.spin = 0.5;
        body.angularMomentum = body.spin * body.mass.inertia();
        Firing firing(state);
        QVERIFY(firing.run(40)["tail.level"] > 0.3);
        QVERIFY(firing.ship().body.spin < 0.3); // the water has moved outward
        QVERIFY(firing.set("aft.throttle", 0).set("back.opening", 1).run(40)["tail.level"] < 0.3);
        VERIFY_CLOSE(firing.ship().body.angularMomentum, body.angularMomentum, 1e-9);
        VERIFY_WITHIN((firing.ship().body.position - Vec2{240, 320}).length(), 0, 1e-6);
    }
};

HARDSTART_TEST(ConservationTest)
#include "conservation_test.moc"
