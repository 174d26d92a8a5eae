#include "core/motion/launch.h"
#include "core/piloting/navigation.h"
#include "core/piloting/transfers.h"
#include "core/storage/ship_file.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr double pi = std::numbers::pi;

const Planet &planetNamed(const QString &name)
{
    return *std::ranges::find(builtInCatalogue()->planets, name, &Planet::name);
}

/// A ship with nothing in it that flows.
Firing inOrbit(const QString &planet)
{
    Firing flight(Rig().part("battery", "battery"), Surroundings::Space);
    flight.game.apply(
        Relocate{planet, {.altitude = planetNamed(planet).lowOrbit(), .orbiting = true}});
    return flight;
}

/// The same ship, just after a burn that takes no time.
Firing after(const Firing &flight, const Burn &burn)
{
    return altered(flight, [&](GameState &game) {
        Ship &ship = game.player();
        const Arc last = arcsOf(game, ship, {}, burn.time).back();
        const Motion there = last.at(burn.time);
        game.time = burn.time;
        ship.flight.body = last.body->name == game.planet ? QString() : last.body->name;
        ship.body.position = there.position;
        ship.body.velocity = there.velocity + burn.deltaV;
    });
}

Motion motionFrom(const Planet &frame, const Firing &flight)
{
    const GameState &game = flight.game.state();
    return game.sky().seenFrom(frame, game.here(), flight.ship().body.motion(), game.time);
}

std::vector<Arc> pathOf(const Firing &flight)
{
    const GameState &game = flight.game.state();
    return arcsOf(game, flight.ship(), {}, game.time + lookAhead(game, flight.ship(), {}));
}

void addPairs()
{
    QTest::addColumn<QString>("home");
    QTest::addColumn<QString>("away");
    QTest::newRow("Haven") << "haven" << "tern";
    QTest::newRow("Earth") << "earth" << "moon";
}

} // namespace

class SkyTest : public QObject
{
    Q_OBJECT

private slots:
    /// The sidereal month is 27.32 days, and Laplace's sphere 66,100 km.
    void theMoonHasItsMonthAndItsSphere()
    {
        VERIFY_CLOSE(2 * pi / planetNamed("moon").orbitRate / 86400, 27.32, 0.01);
        VERIFY_CLOSE(planetNamed("moon").influence, 66.1e6, 0.01);
    }

    void aTransferIsHohmanns_data() { addPairs(); }
    void aTransferIsHohmanns()
    {
        QFETCH(QString, home);
        QFETCH(QString, away);
        const Firing parked = inOrbit(home);
        const Burn burn = planTransfer(parked.game.state(), parked.ship());
        const double mu = planetNamed(home).gravity().mu;
        const double low = parked.ship().body.position.length();
        const double high = planetNamed(away).orbitRadius;
        VERIFY_CLOSE(burn.deltaV.length(),
                     std::sqrt(mu / low) * (std::sqrt(2 * high / (low + high)) - 1), 0.01);

        // Hohmann's moon does not pull, so it is put out of the way for his time.
        Firing missing = altered(after(parked, burn), [&](GameState &game) {
            game.time += pi / planetNamed(away).orbitRate;
        });
        const double start = missing.game.state().time;
        const double time = pi * std::sqrt(std::pow((low + high) / 2, 3) / mu);
        while (dot(missing.run(time / 500, time / 500).ship().body.velocity,
                   missing.ship().body.position) > 0) {
        }
        VERIFY_CLOSE(missing.game.state().time - start, time, 0.01);
        VERIFY_CLOSE(missing.ship().body.position.length(), high, 0.01);
    }

    void plansLeadThereAndBack_data() { addPairs(); }
    void plansLeadThereAndBack()
    {
        QFETCH(QString, home);
        QFETCH(QString, away);
        const Planet &moon = planetNamed(away);
        const auto flown = [](const Firing &flight, Manoeuvre manoeuvre) {
            return after(flight, planManoeuvre(manoeuvre, flight.game.state(), flight.ship())[0]);
        };
        const Firing captured =
            flown(flown(inOrbit(home), Manoeuvre::Transfer), Manoeuvre::Capture);
        QCOMPARE(captured.game.state().here().name, away);
        const Orbit orbit(captured.ship().body.motion(), moon.gravity().mu);
        VERIFY_WITHIN(orbit.periapsis, moon.radius + moon.lowOrbit(), 100);
        VERIFY_WITHIN(orbit.apoapsis, orbit.periapsis, 10);

        const Arc last = pathOf(flown(captured, Manoeuvre::Return)).at(1);
        QCOMPARE(last.body->name, home);
        QVERIFY(last.orbit().periapsis > last.body->radius);
        QVERIFY(last.orbit().periapsis < last.body->radius + last.body->airTop / 2);
    }

    void aBoundaryIsCrossedAlikeAtAnyWarp_data() { addPairs(); }
    void aBoundaryIsCrossedAlikeAtAnyWarp()
    {
        QFETCH(QString, home);
        const Firing parked = inOrbit(home);
        const Firing leaving = after(parked, planTransfer(parked.game.state(), parked.ship()));
        const std::vector<Arc> path = pathOf(leaving);
        QVERIFY(path.size() >= 3);
        const Planet &planet = planetNamed(home);
        QRandomGenerator random(19);
        for (const Arc &beyond : {path[1], path[2]}) {
            // In ticks, no step is more than the speed and the pull allow.
            Firing ticked = after(leaving, {beyond.start - 1});
            const QString before = ticked.game.state().here().name;
            for (int tick = 0; tick < 120; ++tick) {
                const Motion was = motionFrom(planet, ticked);
                const Motion now = motionFrom(planet, ticked.run(tickLength));
                VERIFY_WITHIN((now.position - was.position - was.velocity * tickLength).length(), 0,
                              1e-3);
                VERIFY_WITHIN((now.velocity - was.velocity).length(), 0, 1e-2);
            }
            QVERIFY(ticked.game.state().here().name != before);

            for (const double step : {7.0, 300.0, 3000.0}) {
                const double lead = step * (0.05 + 0.9 * random.generateDouble());
                Firing warped = after(leaving, {beyond.start - lead});
                warped.run(step, step);
                QCOMPARE(warped.game.state().here().name, beyond.body->name);
                const Motion wanted = beyond.at(warped.game.state().time);
                VERIFY_WITHIN((warped.ship().body.position - wanted.position).length(), 0, 0.1);
                VERIFY_WITHIN((warped.ship().body.velocity - wanted.velocity).length(), 0, 1e-4);
            }
        }
    }

    void aShipNearAMoonIsSavedThere()
    {
        const Firing parked = inOrbit("haven");
        Firing flight = after(parked, planTransfer(parked.game.state(), parked.ship()));
        QVERIFY(
            runUntil(flight, 1e5, [&] { return flight.game.state().here().name == "tern"; }, true));
        Firing loaded(
            parseShip(writeShip(flight.game.state()), builtInCatalogue(), Surroundings::Space));
        QCOMPARE(loaded.game.state().here().name, "tern");
        QCOMPARE(writeShip(loaded.run(1).game.state()), writeShip(flight.run(1).game.state()));
    }

    void aPlanThatCannotBeMadeSaysWhy()
    {
        const Firing low = inOrbit("tern");
        VERIFY_REFUSED(planTransfer(low.game.state(), low.ship()), "no moon");
        const Firing standing = craft("two-stage");
        VERIFY_REFUSED(planTransfer(standing.game.state(), standing.ship()), "orbit first");
        VERIFY_REFUSED(planReturn(standing.game.state(), standing.ship()), "no orbit");
    }
};

HARDSTART_TEST(SkyTest)
#include "sky_test.moc"
