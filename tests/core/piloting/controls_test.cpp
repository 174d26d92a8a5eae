#include "core/piloting/allocator.h"
#include "core/state/control_groups.h"
#include "core/storage/ship_file.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QStringList found(const Firing &flight, const ControlGroup &group)
{
    QStringList ids;
    for (const ValueRef member : membersOf(group, *flight.ship().plan))
        ids << flight.ship().design().parts[member.part].id;
    return ids;
}

/// Thrusters at random places and turns, each on its own test-stand supply.
Firing randomThrusters(QRandomGenerator &random, int count)
{
    Rig rig;
    for (int i = 0; i < count; ++i) {
        const int q = 5 * (i % 4);
        const int r = 5 * (i / 4);
        const QString jet = QString("jet-%1").arg(i);
        const QString feed = QString("feed-%1").arg(i);
        rig.part(jet, "thruster", {}, placedAt(q, r, random.bounded(6)))
            .part(feed, "supply", {}, placedAt(q + 2, r))
            .pipe({feed + ".port", jet + ".inlet"});
    }
    return std::move(Firing(rig, Surroundings::Space).run(0.5));
}

} // namespace

class ControlsTest : public QObject
{
    Q_OBJECT

private slots:
    void groupsFindPartsByTypeAndTag()
    {
        const Firing flight = craft("three-engines");
        QCOMPARE(found(flight, {.types = {"engine"}, .tag = "LEFT"}), QStringList{"left-valve"});
        QCOMPARE(found(flight, {.types = {"nozzle"}}).size(), 3);
        QCOMPARE(found(flight, {.types = {"engine"}, .tag = "bottom", .setting = "gimbal_rad"}),
                 QStringList{"bottom"});
        QCOMPARE(found(flight, {.tag = "nothing"}), QStringList());
        QCOMPARE(found(flight, {}), QStringList());
        QCOMPARE(found(craft("two-stage"), {.tag = "second"}),
                 QStringList({"second-fuel-valve", "second-ox-valve"}));
    }

    void theLeftEngineTurnsTheShipRight()
    {
        Firing flight = craft("three-engines");
        flight.game.apply(SetGroup{0, " left ", 1});
        flight.run(1);
        QVERIFY(flight["left.thrust_n"] > 50);
        QCOMPARE(flight["right.thrust_n"] + flight["bottom.thrust_n"], 0);
        QVERIFY(flight.ship().body.spin < -0.01);
        VERIFY_REFUSED(flight.game.apply(SetGroup{0, "Lfet", 1}), "Left");
    }

    void aSwappedPartNeedsNoRebinding()
    {
        Firing flight = craft("simple-plane");
        const ShipDesign design = flight.ship().design();
        PartDesign rotor = design.newPart(flight.game.state().catalogue->partType("rotor"),
                                          design.parts[0].placement);
        flight.game.apply(EditShip{0, {.removeParts = {"engine"}, .putParts = {rotor}}});
        flight.game.apply(SetGroup{0, "Engine", 0.25});
        QCOMPARE(flight[rotor.id + ".throttle"], 0.25);
        QCOMPARE(levelOf(flight.ship(), flight.ship().plan->rigging().controls[0]), 0.25);
    }

    void aShipWithNoGroupsGetsTheUsualOnes()
    {
        Firing flight = Firing::ofExample("pressure-fed");
        QVERIFY(flight.run(2).ship().thrust() > 2e4);
        flight.game.apply(SetGroup{0, "Engines", 0});
        QVERIFY(flight.run(6).ship().thrust() < 200); // once its lines have boiled dry
        QCOMPARE(flight.ship().plan->rigging().controls.size(), 1);
    }

    void groupsAndTheLaunchAreSaved()
    {
        for (const Example &example : exampleCraft()) {
            const GameState game = craft(QFileInfo(example.path).baseName()).game.state();
            const GameState loaded =
                parseShip(writeShip(game), game.catalogue, Surroundings::TestStand);
            QVERIFY(!game.ships[0].design().controls.empty());
            QVERIFY(loaded.ships[0].design() == game.ships[0].design());
            QCOMPARE(loaded.planet, game.planet);
            QVERIFY(loaded.ships[0].body.position == game.ships[0].body.position);
        }
    }

    void theTugSlidesWithoutTurningAndTurnsWithoutSliding()
    {
        for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}, Vec2{0.6, -0.8}}) {
            Firing flight = craft("tug");
            flight.run(1).game.apply(Steer{0, {way}});
            const RigidBody &body = flight.run(3).ship().body;
            QVERIFY(dot(body.velocity, way) > 0.1);
            VERIFY_WITHIN(cross(body.velocity.unit(), way), 0, 0.1);
            VERIFY_WITHIN(body.spin, 0, 0.005);
        }
        Firing flight = craft("tug");
        flight.run(1).game.apply(Steer{0, {.turn = 1}});
        QVERIFY(flight.run(1).ship().body.spin > 0.05);
        QVERIFY(flight.ship().body.velocity.length() < 0.02);
        flight.game.apply(Steer{});
        QCOMPARE(flight.run(0.1).ship().thrust(), 0);
    }

    void whateverALayoutCanDoIsFound()
    {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 25; ++trial) {
            Ship ship = randomThrusters(random, 3 + trial % 10).ship();
            const auto effortOf = [&](const auto &opening) {
                Wrench sum;
                for (const Rigging::Actuator &jet : ship.plan->rigging().actuators) {
                    const PartState &readings = ship.parts[jet.part];
                    const Vec2 force =
                        jet.push * (readings[jet.authority] * opening(readings[jet.steer]));
                    sum.force += force;
                    sum.torque += cross(jet.at - ship.body.mass.centre(), force);
                }
                return sum;
            };
            const Wrench possible = effortOf([&](double) { return random.bounded(1.0); });
            allocate(ship, possible);
            const Wrench made = effortOf([](double steer) { return std::clamp(steer, 0.0, 1.0); });
            VERIFY_WITHIN((made.force - possible.force).length(), 0, 1); // each gives 45 N
            VERIFY_WITHIN(made.torque, possible.torque, 2);
        }
    }

    void aLayoutThatCannotSaysSo()
    {
        Firing flight = craft("capsule");
        flight.run(0.1).game.apply(Steer{0, {{1, 0}}});
        VERIFY_MENTIONS(story(flight.run(1)), "No thrusters can push");
        QCOMPARE(flight.logged(Event::Kind::Warning).size(), 1);

        Firing rigid = craft("cold-gas");
        rigid.game.apply(Steer{0, {.turn = -1}});
        VERIFY_MENTIONS(story(rigid.run(1)), "Nothing can turn");
    }

    void aWheelTurnsTheShipOnlyUntilItIsWound()
    {
        Firing flight = craftAt("capsule", {}, {});
        flight.run(0.1).game.apply(Steer{0, {.turn = 1}});
        const RigidBody &body = flight.run(20).ship().body;
        VERIFY_CLOSE(body.spin, 100 * 15 / body.mass.inertia(), 1e-6);
        VERIFY_WITHIN(body.angularMomentum, 0, 1e-9);
        VERIFY_MENTIONS(story(flight), "Nothing can turn");
    }

    void aShipLeavesTheStandStillThoughItsWheelIsWound()
    {
        Firing flight = craftAt("capsule", {}, {});
        flight.run(0.1).game.apply(Steer{0, {.turn = 1}});
        flight.run(5).game.apply(Steer{});
        QVERIFY(flight.run(0.1).ship().body.spin > 0.1);
        for (const Surroundings place : {Surroundings::TestStand, Surroundings::Space})
            flight.game.apply(SetSurroundings{place});
        VERIFY_WITHIN(flight.run(1).ship().body.spin, 0, 1e-6);
    }
};

HARDSTART_TEST(ControlsTest)
#include "controls_test.moc"
