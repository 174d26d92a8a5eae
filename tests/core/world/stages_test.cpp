#include "core/motion/airflow.h"
#include "core/motion/gauges.h"
#include "core/ship/placing.h"
#include "core/ship/stages.h"
#include "core/state/control_groups.h"
#include "core/storage/ship_file.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QJsonObject hydrazine()
{
    return {{"liquid", "hydrazine"}, {"fill", 0.4}, {"gas", "helium"}, {"pressure_pa", 3e6}};
}

/// A hydrazine engine with its nozzle on tile [q, r], and its tank three tiles up.
Rig &addMotor(Rig &rig, const QString &name, int q, int r, double volume)
{
    return rig.part(name, "nozzle", {{"throat_m", 0.03}}, placedAt(q, r))
        .part(name + "-bed", "catalyst-bed",
              {{"inlet_bore_m", 0.007}, {"bore_m", 0.09}, {"length_m", 0.08}}, placedAt(q, r + 1))
        .part(name + "-valve", "valve", {{"opening", 0}, {"bore_m", 0.01}}, placedAt(q, r + 2, 5))
        .tank(name + "-tank", volume, hydrazine(), {{"bladder", true}}, placedAt(q, r + 3))
        .pipe({name + "-tank.liquid", name + "-valve.inlet"})
        .pipe({name + "-valve.outlet", name + "-bed.inlet"});
}

Rig stack(int count)
{
    Rig rig;
    for (int stage = 0; stage < count; ++stage) {
        addMotor(rig, QString::number(stage + 1), 0, 5 * stage, 0.06 / (stage + 1));
        if (stage > 0)
            rig.part(QString("cut-%1").arg(stage), "decoupler", {}, placedAt(0, 5 * stage - 1));
    }
    return rig;
}

/// A core, with a decoupler on each flank for what is on columns 2 and -2.
Rig flanked()
{
    Rig rig;
    addMotor(rig, "core", 0, 0, 0.1)
        .part("right-cut", "decoupler", {{"span_m", 1}}, placedAt(1, 3, 1))
        .part("left-cut", "decoupler", {{"span_m", 1}}, placedAt(-1, 4, 5));
    return rig;
}

Rig withBoosters()
{
    Rig rig = flanked();
    addMotor(rig, "right", 2, -1, 0.03);
    return addMotor(rig, "left", -2, 1, 0.03);
}

/// Its side tanks are at a higher pressure than the core's, which a check valve shuts off, so they
/// drain first.
Rig withDropTanks()
{
    Rig rig;
    QJsonObject side = hydrazine();
    side["pressure_pa"] = 6e6;
    return rig.part("core", "nozzle", {{"throat_m", 0.03}}, placedAt(0, 0))
        .part("bed", "catalyst-bed",
              {{"inlet_bore_m", 0.007}, {"bore_m", 0.09}, {"length_m", 0.08}}, placedAt(0, 1))
        .part("valve", "valve", {{"opening", 0}, {"bore_m", 0.01}}, placedAt(0, 2, 5))
        .part("check", "check-valve", {}, placedAt(0, 5, 5))
        .tank("core-tank", 0.06, hydrazine(), {{"bladder", true}}, placedAt(0, 6))
        .part("right-cut", "decoupler", {{"span_m", 3}}, placedAt(1, 3, 1))
        .part("left-cut", "decoupler", {{"span_m", 3}}, placedAt(-1, 4, 5))
        .tank("right", 0.03, side, {{"bladder", true}}, placedAt(2, 2, 4))
        .tank("left", 0.03, side, {{"bladder", true}}, placedAt(-2, 4, 1))
        .pipe({"core-tank.liquid", "check.inlet"})
        .pipe({"check.outlet", "valve.inlet"})
        .pipe({"right.liquid", "valve.inlet"})
        .pipe({"left.liquid", "valve.inlet"})
        .pipe({"valve.outlet", "bed.inlet"});
}

/// Each stage as "decouplers/engines".
QStringList orderOf(const ShipPlan &plan)
{
    QStringList order;
    for (const RocketStage &stage : plan.stages().list) {
        QStringList drops;
        QStringList lights;
        for (const int part : stage.decouplers)
            drops << plan.design.parts[part].id;
        for (const int engine : stage.engines)
            lights << plan.engines()[engine].name;
        drops.sort();
        lights.sort();
        order << drops.join(' ') + '/' + lights.join(' ');
    }
    return order;
}

void setGroup(Firing &flight, const QString &name, double level)
{
    flight.game.apply(SetGroup{flight.ship().id, name, level});
}

bool burnsOut(Firing &flight)
{
    return runUntil(flight, 200, [&] { return flight.ship().flight.staging.isSpent; });
}

} // namespace

class StagesTest : public QObject
{
    Q_OBJECT

private slots:
    void theOrderFollowsFromTheLayout()
    {
        QCOMPARE(orderOf(*Firing(stack(3)).ship().plan), QStringList({"/1", "cut-1/2", "cut-2/3"}));
        QCOMPARE(orderOf(*Firing(withBoosters()).ship().plan),
                 QStringList({"/core left right", "left-cut right-cut/"}));
        QVERIFY(orderOf(*Firing(stack(1)).ship().plan).isEmpty());
    }

    void aNewOrderIsFlownAndSaved()
    {
        Firing flight(withBoosters(), Surroundings::Space);
        const ShipPlan &plan = *flight.ship().plan;
        flight.game.apply(
            EditShip{0, difference(plan.design, restaged(plan, {plan.map.partIndex("core")}, 1))});
        Firing loaded(
            parseShip(writeShip(flight.game.state()), builtInCatalogue(), Surroundings::Space));
        QCOMPARE(orderOf(*loaded.ship().plan),
                 QStringList({"/left right", "left-cut right-cut/core"}));
        setGroup(loaded, "Engines", 1);
        QVERIFY(loaded.run(2)["left.thrust_n"] > 500);
        QCOMPARE(loaded["core.thrust_n"], 0.0);
        setGroup(loaded, "Next stage", 1);
        QVERIFY(loaded.run(3)["core.thrust_n"] > 500);
    }

    void oneKeyDropsLightsAndCarriesTheThrottleOver()
    {
        Firing flight(stack(2), Surroundings::Space);
        setGroup(flight, "Engines", 0.6);
        QVERIFY(flight.run(2)["1.thrust_n"] > 100);
        QCOMPARE(flight["2.thrust_n"], 0.0);
        QVERIFY(burnsOut(flight));
        VERIFY_MENTIONS(story(flight), "stage is spent");
        setGroup(flight, "Next stage", 1);
        QVERIFY(flight.run(3)["2.thrust_n"] > 100);
        VERIFY_WITHIN(mainLevelOf(flight.ship()), 0.6, 1e-9);
        QCOMPARE(flight.game.state().ships.size(), 2U);
    }

    void eachStagesFiguresAreThoseFlown_data()
    {
        QTest::addColumn<int>("layout");
        QTest::newRow("three in line") << 0;
        QTest::newRow("side boosters") << 1;
        QTest::newRow("drop tanks, cross-fed") << 2;
    }
    void eachStagesFiguresAreThoseFlown()
    {
        QFETCH(int, layout);
        Firing flight(std::array{stack(3), withBoosters(), withDropTanks()}.at(layout),
                      Surroundings::Space);
        const DesignReport report = reportOn(flight.game.state());
        QCOMPARE(std::ssize(report.stages), layout == 0 ? 3 : 2);
        setGroup(flight, "Engines", 1);
        for (const StageFigures &stage : report.stages) {
            const double before = flight.ship().deltaV;
            const bool isLast = &stage == &report.stages.back();
            double burning = 0;
            QVERIFY(runUntil(flight, 200, [&] {
                burning += flight.ship().thrust() > stage.thrust / 20 ? tickLength : 0;
                return isLast ? burning > 1 && flight.ship().thrust() < stage.thrust / 1000
                              : flight.ship().flight.staging.isSpent;
            }));
            if (isLast) // what is left in its lines boils away
                QVERIFY(runUntil(
                    flight, 1e5, [&] { return flight.ship().thrust() < stage.thrust / 5000; },
                    true));
            VERIFY_CLOSE(stage.deltaV, flight.ship().deltaV - before, 0.02);
            VERIFY_CLOSE(stage.burnTime, burning, 0.02);
            setGroup(flight, "Next stage", 1);
            flight.run(tickLength);
        }
        QCOMPARE(flight.logged(Event::Kind::Failure), QStringList());
        QVERIFY(flight.massError() < 1e-10);
    }

    void dropTanksDrainFirstAndTheCoreBurnsOn()
    {
        Firing flight(withDropTanks(), Surroundings::Space);
        setGroup(flight, "Engines", 1);
        QVERIFY(burnsOut(flight));
        QVERIFY(flight["left.level"] < 0.01 && flight["core-tank.level"] > 0.35);
        setGroup(flight, "Next stage", 1);
        QVERIFY(flight.run(2)["core.thrust_n"] > 500);
        QCOMPARE(flight.game.state().ships.size(), 3U);
    }

    void aPadHoldsALeglessRocketUntilTheKeyLightsIt()
    {
        Firing flight(stack(2).part("lopsided", "battery", {}, placedAt(1, 7)),
                      Surroundings::Space);
        flight.game.apply(Relocate{"tern", {.landed = true}});
        QCOMPARE(flight.run(30).ship().flight.situation, Situation::Parked);
        VERIFY_WITHIN(flight.ship().body.heading, 0, 1e-3);
        setGroup(flight, "Next stage", 1);
        QCOMPARE(flight.run(2).ship().flight.situation, Situation::Flying);
        QCOMPARE(flight.game.state().ships.size(), 1U);
    }

    void aNozzleThatFiresIntoItsShipIsAFault()
    {
        Rig rig;
        addMotor(rig, "lower", 0, 0, 0.02);
        addMotor(rig, "upper", 0, 4, 0.02).step(0, "upper-valve.opening", 1);
        const Problems problems = reportOn(rig.build()).problems;
        const auto blocked = std::ranges::find(problems, QString("upper"), &Problem::part);
        QVERIFY(blocked != problems.end());
        VERIFY_MENTIONS(blocked->message, "lower-tank");
    }

    void aDecouplerThatFreesNothingIsAFault()
    {
        const Problems problems = reportOn(flanked().build()).problems;
        QCOMPARE(std::ranges::count(problems, QString("left-cut"), &Problem::part), 1);
    }

    void aClimbIsForetoldAndItsLossesAddUp_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("pressure-fed") << "two-stage";
        QTest::newRow("pump-fed") << "moon-rocket";
    }
    void aClimbIsForetoldAndItsLossesAddUp()
    {
        QFETCH(QString, name);
        Firing flight = craft(name);
        const DesignReport report = reportOn(flight.game.state());
        QCOMPARE(std::ranges::count(report.prospects, true, &Prospect::isGood), 3);
        const double weight = flight.ship().mass() * flight.game.state().here().surfaceGravity;
        flight.game.apply(Engage{0, Autopilot::Mode::Ascend});
        const StageFigures &first = report.stages.front();
        double burning = 0;
        double atLiftOff = 0;
        QVERIFY(runUntil(flight, 400, [&] {
            burning += flight.ship().thrust() > first.thrust / 20 ? tickLength : 0;
            atLiftOff = burning < 3 ? std::max(atLiftOff, flight.ship().thrust()) : atLiftOff;
            return flight.game.state().ships.size() > 1;
        }));
        const Ship &ship = flight.ship();
        VERIFY_CLOSE(first.deltaV, ship.deltaV, 0.02);
        VERIFY_CLOSE(first.burnTime, burning, 0.02);
        VERIFY_CLOSE(first.thrustToWeight, atLiftOff / weight, 0.02);
        const auto &[gravity, drag, steering] = ship.flight.losses;
        QVERIFY(gravity > 0 && drag > 0 && steering >= 0);
        VERIFY_CLOSE(ship.body.velocity.length() + gravity + drag + steering, ship.deltaV, 0.01);
    }

    void aRocketTooHeavyToRiseIsToldSo()
    {
        Firing flight = craft("moon-rocket");
        flight.redesign("capsule.seat_count", 4).game.apply(Relocate{"earth", {.landed = true}});
        flight.redesign("first-main.throat_m", 0.1);
        const DesignReport report = reportOn(flight.game.state());
        QVERIFY(!report.prospects.at(0).isGood);
        VERIFY_MENTIONS(report.prospects.at(0).text, "will not lift off");
    }

    void aStretchedTankFillsItsTilesAndPushesUpWhatIsAbove()
    {
        Firing ship(Rig()
                        .part("tank", "stretch-tank", {{"length_tiles", 2}}, placedAt(0, 1))
                        .part("below", "battery", {}, placedAt(0, 0))
                        .part("above", "battery", {}, placedAt(0, 3)));
        const ShipPlan &plan = *ship.ship().plan;
        ship.game.apply(EditShip{
            0, stretching(plan, plan.map.partIndex("tank"), {12, 3}, *builtInCatalogue())});
        const ShipPlan &longer = *ship.ship().plan;
        QCOMPARE(longer.design.parts[longer.map.partIndex("above")].placement.at, (Tile{0, 13}));
        for (int r = 1; r <= 12; ++r)
            QCOMPARE(longer.map.partAt({0, r}), longer.map.partIndex("tank"));
        // A cylinder with two half spheroids, each a quarter of its diameter deep.
        const double radius = 2.35 / 2;
        const double section = std::numbers::pi * radius * radius;
        VERIFY_CLOSE(ship["tank.volume_m3"], section * (12 * hexHeight - radius + 2 * radius / 3),
                     1e-9);
    }

    void anEnginesTanksBecomeStretchTanksAndItStillRuns()
    {
        Firing engine = Firing::ofExample("gas-generator");
        const Catalogue &catalogue = *builtInCatalogue();
        for (const QString id : {"fuel", "oxygen"}) {
            const double volume = engine[id + ".volume_m3"];
            const ShipPlan &plan = *engine.ship().plan;
            engine.game.apply(
                EditShip{0, replacingWithBarrel(plan, plan.map.partIndex(id),
                                                catalogue.partType("stretch-tank"), catalogue)});
            QVERIFY(engine[id + ".volume_m3"] >= volume && engine[id + ".volume_m3"] < 2 * volume);
            const ShipPlan &swapped = *engine.ship().plan;
            engine.game.apply(
                EditShip{0, stretching(swapped, swapped.map.partIndex(id), {6, 3}, catalogue)});
        }
        engine.game.apply(Restart{});
        VERIFY_CLOSE(engine.run(8).ship().thrust(),
                     Firing::ofExample("gas-generator").run(8).ship().thrust(), 0.1);
    }

    void dragPeaksJustAboveTheSpeedOfSoundAndANoseCutsIt()
    {
        const Air air{.density = 1.225, .pressure = 101325};
        constexpr double sound = 340.3; // m/s, in the standard atmosphere
        QCOMPARE(dragRise(0.5 * sound, air), 1.0);
        QVERIFY(dragRise(1.1 * sound, air) > 1.5);
        QVERIFY(dragRise(4 * sound, air) < dragRise(1.1 * sound, air));

        Rig rig;
        rig.part("tank", "stretch-tank", {{"length_tiles", 9}}, placedAt(0, 0));
        const Firing blunt(Rig(rig).part("top", "battery", {}, placedAt(0, 5)));
        const Firing sharp(rig.part("top", "nose-cone", {}, placedAt(0, 5)));
        QVERIFY(dragAreas(sharp.ship(), true).y < 0.7 * dragAreas(blunt.ship(), true).y);
        QCOMPARE(dragAreas(sharp.ship(), false).y, dragAreas(blunt.ship(), false).y);
    }

    void aShipLeftInOrbitStaysAndWarmsWhileAnotherIsFlown()
    {
        const QJsonObject oxygen{{"liquid", "oxygen"}, {"fill", 0.5}};
        Firing flight(
            Rig()
                .tank("tank", 0.5, oxygen, {{"insulation_m", 0}}, placedAt(0, 0))
                .part("relief", "relief-valve", {{"cracking_pressure_pa", 1.5e5}}, placedAt(0, 2))
                .part("vent", "vent", {}, placedAt(0, 4))
                .pipe({"tank.gas", "relief.inlet"})
                .pipe({"relief.outlet", "vent.inlet"}),
            Surroundings::Space);
        flight.game.apply(Relocate{"haven", {.altitude = 2e5, .orbiting = true}});
        const int depot = flight.run(1).ship().id;
        const double held = flight["tank.liquid_kg"];
        flight.game.apply(LaunchAnother{craft("capsule").ship().design()});
        QVERIFY(flight.ship().id != depot);
        QCOMPARE(flight.run(3).ship().flight.situation, Situation::Parked);
        runUntil(flight, 86400, [] { return false; }, true);
        flight.game.apply(Restart{});
        QVERIFY(flight.game.state().time > 86400);
        flight.game.apply(SwitchShip{depot});
        VERIFY_CLOSE(
            gaugeReading("periapsis_m", flight.game.state(), flight.ship(), {}).value_or(0), 2e5,
            0.1);
        QVERIFY(flight["tank.liquid_kg"] < 0.99 * held);
        QVERIFY(flight.massError() < 1e-10);
    }
};

HARDSTART_TEST(StagesTest)
#include "stages_test.moc"
