#include "core/motion/airflow.h"
#include "core/motion/ground.h"
#include "core/piloting/instruments.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

Situation situationOf(const Firing &flight)
{
    return flight.ship().flight.situation;
}

/// A lander that is a few centimetres above a pad, with its legs down.
Firing touchingDown(Vec2 velocity, double heading = 0)
{
    Firing flight = craft("lander");
    flight.redesign("left-leg.down", 1).redesign("right-leg.down", 1);
    flight.game.apply(Relocate{"moon", {.altitude = 50, .velocity = velocity, .heading = heading}});
    return altered(flight, [](GameState &game) {
        Ship &ship = game.player();
        ship.body.position.y -= clearance(ship, game.here()) - 0.02;
        ship.flight.aloft = 10;
    });
}

} // namespace

class AirAndGroundTest : public QObject
{
    Q_OBJECT

private slots:
    void aBareHullFallsAtItsTerminalSpeed()
    {
        Firing flight(Rig().part("weight", "battery", {{"capacity_j", 1e7}}), Surroundings::Space);
        flight.game.apply(Relocate{"meadow", {.altitude = 1500}});
        QVERIFY(runUntil(flight, 200, [&] { return flight.ship().body.position.y < 100; }));
        // One tile is 1 m wide and 0.866 m long, and counts as 1 m deep.
        const double dragArea = 0.15 + 0.9 / 1.866;
        const double density = 1.225 * std::exp(-100 / 8500.0);
        VERIFY_CLOSE(-flight.ship().body.velocity.y,
                     std::sqrt(2 * flight.ship().mass() * standardGravity / (density * dragArea)),
                     0.005);
        VERIFY_CLOSE(flight.ship().feltAcceleration.length(), standardGravity, 0.01);
    }

    void aParachuteFallsAtItsTerminalSpeed()
    {
        Firing flight = craftAt("capsule", "meadow", {.altitude = 400});
        flight.set("parachute.open", 1);
        QVERIFY(runUntil(flight, 200, [&] { return flight.ship().body.position.y < 100; }));
        const double dragArea =
            std::numbers::pi / 4 * (1.3 * 20 * 20 + 1.2 * 3 * 3) + dragAreas(flight.ship()).y;
        const double density = 1.225 * std::exp(-100 / 8500.0);
        VERIFY_CLOSE(-flight.ship().body.velocity.y,
                     std::sqrt(2 * flight.ship().mass() * standardGravity / (density * dragArea)),
                     0.005);
    }

    void stillAirNeverGivesEnergy()
    {
        QRandomGenerator random(11);
        for (const char *name :
             {"capsule", "simple-plane", "twin-plane", "two-stage", "helicopter"}) {
            Firing flight = craftAt(name, "meadow",
                                    {.altitude = 20000,
                                     .velocity = Vec2{300, 0}.rotated(random.bounded(6.3)),
                                     .heading = random.bounded(6.3)});
            const auto energy = [&] {
                const RigidBody &body = flight.ship().body;
                return dot(body.velocity, body.velocity) / 2 + standardGravity * body.position.y +
                       body.spin * body.spin * body.mass.inertia() / (2 * body.mass.mass);
            };
            for (int second = 0; second < 30; ++second) {
                const double before = energy();
                flight.run(1);
                QVERIFY2(energy() < before, name);
            }
        }
    }

    void aWingLiftsInProportionUntilItStalls()
    {
        const auto liftAt = [](double attack) {
            Firing flight = craftAt("simple-plane", "meadow",
                                    {.altitude = 850,
                                     .velocity = {40, 0},
                                     .heading = attack - 0.04 - std::numbers::pi / 2});
            flight.run(tickLength);
            return flight["wing.lift_n"] / (0.5 * 1.225 * std::exp(-0.1) * 40 * 40 * 9);
        };
        VERIFY_CLOSE(liftAt(0.1), 0.5, 1e-6);
        VERIFY_CLOSE(liftAt(-0.2), -1, 1e-6);
        QVERIFY(liftAt(0.45) < 0.6 * liftAt(0.27));
    }

    void anAirEngineFadesWithHeightAndARocketDoesNot()
    {
        const auto thrustOf = [](const QString &name, const QString &group, double altitude) {
            Firing flight = craftAt(name, "meadow", {.altitude = altitude});
            flight.game.apply(SetGroup{0, group, 1});
            return flight.run(1.5).ship().thrust();
        };
        QVERIFY(thrustOf("helicopter", "Rotor", 17000) < thrustOf("helicopter", "Rotor", 100) / 4);
        QCOMPARE(thrustOf("helicopter", "Rotor", 130000), 0);
        QVERIFY(thrustOf("lander", "Engines", 130000) > thrustOf("lander", "Engines", 100));
    }

    void gearTakesAGentleLandingAndCarriesTheWeight()
    {
        Firing flight = touchingDown({0, -4});
        QVERIFY2(runUntil(flight, 30, [&] { return situationOf(flight) == Situation::Parked; }),
                 qPrintable(story(flight)));
        VERIFY_MENTIONS(story(flight), "Landed");
        VERIFY_MENTIONS(story(flight), "Parked: Base pad");
        flight.run(10);
        VERIFY_CLOSE(flight["left-leg.load_n"] + flight["right-leg.load_n"],
                     flight.ship().mass() * 1.624, 1e-3);
        const Vec2 parked = flight.ship().body.position;
        flight.run(60);
        runUntil(flight, 86400, [] { return false; }, true);
        VERIFY_WITHIN((flight.ship().body.position - parked).length(), 0, 1e-3);
        QVERIFY(flight.game.state().ticks < 20000);
    }

    void fallingOnGearTooFastIsACrashFromAnyDirection()
    {
        for (const double slant : {-1.4, -0.8, 0.0, 0.8, 1.4}) {
            for (const double speed : {6.0, 40.0, 3000.0}) {
                Firing flight = touchingDown(Vec2{0, -speed}.rotated(slant));
                flight.run(1);
                QCOMPARE(situationOf(flight), Situation::Crashed);
                QVERIFY(clearance(flight.ship(), flight.game.state().here()) > -1);
                QVERIFY(flight.massError() < 1e-12);
            }
        }
        for (const double heading : {1.6, 3.1, -2.0}) {
            Firing flight = touchingDown({0, -4}, heading);
            QCOMPARE(situationOf(flight.run(1)), Situation::Crashed);
        }
    }

    void wheelsRollUntilTheyAreBraked()
    {
        Firing flight = altered(craft("simple-plane").run(2),
                                [](GameState &game) { game.ships[0].body.velocity.x = 5; });
        flight.run(2);
        QVERIFY(flight.ship().body.velocity.x > 4);
        QCOMPARE(situationOf(flight), Situation::Moving);
        flight.game.apply(SetGroup{0, "Brakes", 1});
        QCOMPARE(situationOf(flight.run(4)), Situation::Parked);
    }

    void onlyAShipParkedOnASiteIsServiced()
    {
        Firing flight = craft("helicopter");
        const double full = flight["tank.liquid_kg"];
        flight.game.apply(SetGroup{0, "Rotor", 0.1});
        flight.run(20);
        QVERIFY(flight["tank.liquid_kg"] < full - 0.005);
        flight.game.apply(Service{});
        VERIFY_CLOSE(flight["tank.liquid_kg"], full, 1e-12);
        QVERIFY(flight.massError() < 1e-12);
        flight.game.apply(Relocate{"meadow", {.along = -900, .landed = true}});
        VERIFY_REFUSED(flight.game.apply(Service{}), "pad or a runway");
        flight.game.apply(Relocate{"meadow", {.along = -200, .altitude = 50}});
        VERIFY_REFUSED(flight.game.apply(Service{}), "pad or a runway");
    }

    void theTwinFliesOnOneTankThroughItsCrossfeed()
    {
        Firing flight = craft("twin-plane");
        flight.game.apply(SetGroup{0, "Engines", 1});
        QVERIFY(runUntil(flight, 60, [&] { return flight.ship().body.velocity.x > 35; }));
        flight.game.apply(Engage{0, Autopilot::Mode::Heading, -1.42});
        flight.run(20).game.apply(SetGroup{0, "Left fuel", 0});
        QVERIFY2(flight.ship().body.position.y > 60, qPrintable(story(flight)));
        QVERIFY(flight.run(30)["left-jet.thrust_n"] < flight["right-jet.thrust_n"] / 10);
        flight.game.apply(SetGroup{0, "Crossfeed", 1});
        VERIFY_CLOSE(flight.run(15)["left-jet.thrust_n"], flight["right-jet.thrust_n"], 0.01);
        VERIFY_WITHIN(Instruments::of(flight.game.state(), flight.ship()).heading, -1.42, 0.01);
    }
};

HARDSTART_TEST(AirAndGroundTest)
#include "air_and_ground_test.moc"
