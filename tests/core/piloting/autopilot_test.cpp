#include "core/piloting/horizon.h"
#include "core/piloting/instruments.h"
#include "core/piloting/navigation.h"
#include "core/piloting/rating.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

using Mode = Autopilot::Mode;

bool flyOut(Firing &flight, double most, bool warp = true)
{
    return runUntil(
        flight, most, [&] { return flight.ship().flight.autopilot.mode < Mode::Burn; }, warp);
}

Firing chasing(const Firing &chaser, const Launch &target)
{
    Firing flight = withCraft(chaser, "tug", target);
    flight.run(0.5).game.apply(SetCourse{0, {.ship = 1}});
    return flight;
}

Instruments instrumentsOf(const Firing &flight)
{
    return Instruments::of(flight.game.state(), flight.ship());
}

Instruments::Target targetOf(const Firing &flight)
{
    return instrumentsOf(flight).target.value_or(Instruments::Target{.distance = never});
}

/// An example engine with a reaction wheel, a gimbal and power for them.
Firing steerable(const QString &name)
{
    Firing flight = Firing::ofExample(name, Surroundings::Space);
    const Catalogue &catalogue = *flight.game.state().catalogue;
    ShipDesign design = flight.ship().design();
    for (PartDesign &part : design.parts) {
        for (const auto &[tunable, value] : {std::pair(u"gimbal_rad", 0.1), {u"bladder", 1.0}}) {
            if (const int index = part.type->tunableIndex(tunable); index >= 0)
                part.tuning[index] = value;
        }
    }
    design.parts.push_back(design.newPart(catalogue.partType("reaction-wheel"), {{0, -4}}));
    design.parts.push_back(design.newPart(catalogue.partType("radioisotope-generator"), {{0, -5}}));
    GameState game =
        GameState::withShip(flight.game.state().catalogue, design, Surroundings::Space);
    game.ships[0].sequence = {SequenceKind::Stop};
    return Firing(game);
}

} // namespace

class AutopilotTest : public QObject
{
    Q_OBJECT

private slots:
    void aBurnObeysTheRocketEquation()
    {
        Firing flight = craft("three-engines");
        flight.game.apply(Engage{0, Mode::Heading, 0.0});
        flight.game.apply(SetGroup{0, "Bottom", 1});
        const RigidBody start = flight.run(5).ship().body;
        const double exhaustSpeed = flight["bottom.isp_s"] * standardGravity;
        const RigidBody &end = flight.run(150).ship().body;
        QVERIFY(end.mass.mass < 0.8 * start.mass.mass);
        VERIFY_CLOSE((end.velocity - start.velocity).length(),
                     exhaustSpeed * std::log(start.mass.mass / end.mass.mass), 0.005);
    }

    void theDeltaVShownIsWhatIsFlown_data()
    {
        QTest::addColumn<double>("opening");
        QTest::newRow("open") << 1.0;
        QTest::newRow("half shut") << 0.5;
    }

    void theDeltaVShownIsWhatIsFlown()
    {
        QFETCH(double, opening);
        Firing flight = craft("three-engines");
        flight.redesign("bottom-valve.opening", opening).set("bottom-valve.opening", 0);
        QVERIFY(!instrumentsOf(flight).deltaV);
        flight.game.apply(RateEngines{});
        const double shown = instrumentsOf(flight).deltaV.value_or(0);
        const double duration = costOf(flight.ship(), shown).duration;
        flight.game.apply(Engage{0, Mode::KillSpin});
        flight.game.apply(SetGroup{0, "Bottom", 1});
        QVERIFY(runUntil(flight, 2000, [&] { return flight["hydrazine.liquid_kg"] < 1e-3; }, true));
        VERIFY_CLOSE(flight.ship().deltaV, shown, 0.01);
        VERIFY_CLOSE(flight.game.state().time, duration, 0.01);
    }

    void itHoldsAHeadingAndKillsSpinAndThenLetsTimeWarp()
    {
        for (const char *name : {"tug", "lander", "capsule"}) {
            Firing flight = craftAt(name, {}, {});
            flight.run(0.5).game.apply(Steer{0, {.turn = 1}});
            flight.run(2).game.apply(Steer{});
            flight.game.apply(Engage{0, Mode::KillSpin});
            VERIFY_WITHIN(flight.run(15).ship().body.spin, 0, 1e-3);
            flight.game.apply(Engage{0, Mode::Heading, -2.5});
            VERIFY_WITHIN(instrumentsOf(flight.run(90)).heading, -2.5, 0.005);
            const qint64 ticks = flight.game.state().ticks;
            runUntil(flight, 36000, [] { return false; }, true);
            VERIFY_WITHIN(instrumentsOf(flight).heading, -2.5, 0.02);
            QVERIFY2(flight.game.state().ticks - ticks < 36000 * 60 / 100, name);
        }
    }

    void itFliesAPlannedBurn_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("margin");
        QTest::newRow("trimmed on thrusters") << "tug" << 100.0 << 0.01;
        QTest::newRow("on thrusters alone") << "tug" << 0.2 << 0.01;
        QTest::newRow("with no thrusters") << "three-engines" << 100.0 << 0.5;
        QTest::newRow("a turbopump, slow to start") << "gas-generator" << 400.0 << 8.0;
        QTest::newRow("ion, for days") << "ion" << 500.0 << 1.0;
    }

    void itFliesAPlannedBurn()
    {
        QFETCH(QString, example);
        QFETCH(double, size);
        QFETCH(double, margin);
        Firing flight =
            example == "tug" || example == "three-engines" ? craft(example) : steerable(example);
        flight.run(1).game.apply(RateEngines{});
        const Vec2 before = flight.ship().body.velocity;
        const Vec2 wanted = Vec2{size, 0}.rotated(example == "gas-generator" ? 1.55 : 0.4);
        const double time = 200 + costOf(flight.ship(), size).duration;
        flight.game.apply(SetCourse{0, {.burns = {{time, wanted}}}});
        flight.game.apply(Engage{0, Mode::Burn});
        QVERIFY(flyOut(flight, 3 * time));
        VERIFY_MENTIONS(story(flight), "burns are done");
        VERIFY_WITHIN((flight.run(2).ship().body.velocity - before - wanted).length(), 0, margin);
        QVERIFY(flight.game.state().ticks < 60000);
    }

    void itSettlesPropellantBeforeItLights()
    {
        Firing flight = craft("tug");
        QCOMPARE(instrumentsOf(flight.run(60)).settled, 0);
        flight.game.apply(SetCourse{0, {.burns = {{200, {0, 20}}}}});
        flight.game.apply(Engage{0, Mode::Burn});
        QVERIFY(runUntil(flight, 300, [&] { return flight["main-valve.opening"] > 0; }));
        // The gauge and the engine read one value: no gas is drawn.
        QCOMPARE(instrumentsOf(flight).settled, 1);
        QCOMPARE(flight.run(1).part("main").gas.fluid, flight.part("fuel").liquid.fluid);
        VERIFY_CLOSE(flight["main.thrust_n"], flight.ship().flight.rating.thrust.length(), 0.03);
    }

    void anApproachIsTheSameTickedOrWarped()
    {
        Firing ticked =
            chasing(craft("tug"), {.along = -3000, .altitude = 9000, .velocity = {4, 1}});
        ticked.game.apply(Engage{0, Mode::Approach});
        Firing warped(ticked.game.state());
        const double mass = ticked.ship().mass();
        for (Firing *flight : {&ticked, &warped}) {
            QVERIFY(flyOut(*flight, 3000, flight == &warped));
            VERIFY_MENTIONS(story(*flight), "Alongside");
            QVERIFY(targetOf(*flight).distance < 30);
            QVERIFY(targetOf(*flight).velocity.length() < 0.01);
        }
        VERIFY_CLOSE(mass - warped.ship().mass(), mass - ticked.ship().mass(), 0.005);
        VERIFY_CLOSE(warped.game.state().time, ticked.game.state().time, 0.005);
        QVERIFY(warped.game.state().ticks < ticked.game.state().ticks / 2);
    }

    void itDocksFromAnySide()
    {
        QRandomGenerator random(8);
        for (int trial = 0; trial < 6; ++trial) {
            const Vec2 place = Vec2{20 + random.bounded(80.0), 0}.rotated(random.bounded(6.3));
            Firing flight =
                chasing(craft("tug"), {place.x, place.y, {0.2, -0.1}, random.bounded(6.3)});
            flight.game.apply(Engage{0, Mode::Dock});
            QVERIFY(flyOut(flight, 900));
            QCOMPARE(story(flight), "Docked with Tug.");
        }
    }

    void itCatchesAShipInAnotherOrbit()
    {
        Firing flight = chasing(craftAt("tug", "haven", {.altitude = 9e4, .orbiting = true}),
                                {.along = 3e5, .altitude = 1.3e5, .orbiting = true});
        flight.game.apply(Engage{0, Mode::Dock});
        QVERIFY(flyOut(flight, 20000));
        QCOMPARE(story(flight), "Docked with Tug.");
    }

    void withLittleFuelItKeepsEnoughToStopOrDeclines()
    {
        Firing low = craft("tug");
        low.redesign("fuel.fill", 0.04); // about 50 m/s
        Firing flight = chasing(low, {.altitude = 1e5});
        flight.game.apply(Engage{0, Mode::Approach});
        QVERIFY(flyOut(flight, 40000));
        VERIFY_MENTIONS(story(flight), "Alongside");

        Firing hopeless = chasing(low, {.altitude = 1e5, .velocity = {80, 0}});
        VERIFY_REFUSED(hopeless.game.apply(Engage{0, Mode::Approach}), "stopping there needs");
        QCOMPARE(hopeless.ship().flight.autopilot.mode, Mode::Off);
    }

    void aTargetThatDriftsOutOfRangeEndsThePlan()
    {
        Firing flight = chasing(craft("tug"), {.altitude = 1e5});
        flight.game.apply(Engage{0, Mode::Approach});
        Firing left = altered(flight.run(200), [](GameState &game) {
            game.ships[1].body.velocity = {0, sensorRange / 300};
        });
        QVERIFY(flyOut(left, 600));
        VERIFY_MENTIONS(story(left), "out of range");
        QVERIFY(left.ship().flight.course.burns.empty());
    }

    void itSaysWhyItCannot()
    {
        VERIFY_REFUSED(craft("cold-gas").game.apply(Engage{0, Mode::KillSpin}), "nothing to steer");
        VERIFY_REFUSED(Firing::ofExample("tug").game.apply(Engage{0, Mode::KillSpin}), "stand");
        VERIFY_REFUSED(craft("tug").game.apply(Engage{0, Mode::Dock}), "no target");
        VERIFY_REFUSED(craft("tug").game.apply(Engage{0, Mode::Land}), "no ground");
        VERIFY_REFUSED(
            craftAt("lander", "earth", {.landed = true}).game.apply(Engage{0, Mode::Hover}),
            "weighs");
        Firing flight = craft("tug");
        flight.game.apply(SetCourse{0, {.burns = {{100, {5000, 0}}}}});
        VERIFY_REFUSED(flight.game.apply(Engage{0, Mode::Burn}), "The plan needs");
    }

    void warpStopsShortOfTheAir()
    {
        Firing flight = craft("capsule");
        const GameState &state = flight.game.state();
        QVERIFY(
            runUntil(flight, 1000, [&] { return untilEvent(state, state.player()) < 3; }, true));
        QCOMPARE(state.airAround(flight.ship()).density, 0);
        QVERIFY(state.here().altitude(flight.ship().body.position) < state.here().airTop + 2000);
    }

    void boilOffAndBatteriesComeOutTheSameAtAnyWarp()
    {
        Rig rig;
        rig.tank("tank", 0.05, {{"liquid", "hydrogen"}}, {{"rating_pa", 1e6}, {"heater_w", 20}})
            .part("relief", "relief-valve", {{"cracking_pressure_pa", 1.1e5}, {"bore_m", 0.002}})
            .part("vent", "vent")
            .part("battery", "battery", {{"capacity_j", 2e5}})
            .pipe({"tank.gas", "relief.inlet"})
            .pipe({"relief.outlet", "vent.inlet"});
        Firing ticked(rig);
        const double full = ticked["tank.liquid_kg"];
        Firing warped(rig);
        ticked.run(3600);
        runUntil(warped, 3540, [] { return false; }, true);
        // A long step vents the heat of the one before, so some is still to go when warp ends.
        VERIFY_CLOSE(warped["tank.pressure_pa"], ticked["tank.pressure_pa"], 0.05);
        warped.run(60);
        QVERIFY(ticked["tank.liquid_kg"] < 0.95 * full);
        VERIFY_CLOSE(full - warped["tank.liquid_kg"], full - ticked["tank.liquid_kg"], 0.005);
        VERIFY_CLOSE(warped["battery.charge_j"], ticked["battery.charge_j"], 1e-6);
        QCOMPARE_LT(warped.game.state().ticks - 3600, ticked.game.state().ticks / 50);
    }
};

HARDSTART_TEST(AutopilotTest)
#include "autopilot_test.moc"
