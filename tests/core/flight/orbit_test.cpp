#include "core/piloting/adaptive_stepper.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr double earthMu = 3.986004e14; // m³/s²
constexpr double pi = std::numbers::pi;

/// Newton's law, integrated the plain way by fourth-order Runge-Kutta.
Motion integrated(Motion now, double seconds)
{
    constexpr int steps = 20000;
    const double dt = seconds / steps;
    const auto slope = [](const Motion &at, const Motion &by, double ahead) {
        const Vec2 position = at.position + by.position * ahead;
        return Motion{at.velocity + by.velocity * ahead,
                      position * (-earthMu / std::pow(position.length(), 3))};
    };
    for (int step = 0; step < steps; ++step) {
        const Motion a = slope(now, {}, 0);
        const Motion b = slope(now, a, dt / 2);
        const Motion c = slope(now, b, dt / 2);
        const Motion d = slope(now, c, dt);
        now.position += (a.position + (b.position + c.position) * 2 + d.position) * (dt / 6);
        now.velocity += (a.velocity + (b.velocity + c.velocity) * 2 + d.velocity) * (dt / 6);
    }
    return now;
}

} // namespace

class OrbitTest : public QObject
{
    Q_OBJECT

private slots:
    void aFallFollowsNewtonsLawOnEveryConic()
    {
        QRandomGenerator random(5);
        for (int i = 0; i < 40; ++i) {
            const double speed = 6000 + random.bounded(9000.0); // escape is at 10,672 m/s
            const Motion start{{0, 7e6}, Vec2{speed, 0}.rotated(random.bounded(0.8) - 0.4)};
            const double seconds = random.bounded(20000.0) - 5000;
            const Motion fallen = Gravity{earthMu}.fall(start, seconds);
            const Motion expected = integrated(start, seconds);
            VERIFY_WITHIN((fallen.position - expected.position).length(), 0, 1);
            VERIFY_WITHIN((fallen.velocity - expected.velocity).length(), 0, 1e-3);
        }
    }

    void aTransferToGeostationaryHeightTakesTheTextbookTime()
    {
        const double low = 6.678e6;
        const double high = 4.2164e7;
        const double speed = std::sqrt(2 * earthMu * high / (low * (low + high)));
        const Orbit orbit({{0, low}, {speed, 0}}, earthMu);
        VERIFY_CLOSE(orbit.periapsis, low, 1e-9);
        VERIFY_CLOSE(orbit.apoapsis, high, 1e-9);
        VERIFY_CLOSE(orbit.untilApoapsis, 5.275 * 3600, 1e-3);
    }

    void anOrbitKeepsItsEnergyForAHundredTurns_data()
    {
        QTest::addColumn<double>("longestStep");
        QTest::newRow("1,000 times") << 1000 * tickLength;
        QTest::newRow("10,000 times") << 10'000 * tickLength;
        QTest::newRow("100,000 times") << 100'000 * tickLength;
    }

    void anOrbitKeepsItsEnergyForAHundredTurns()
    {
        QFETCH(double, longestStep);
        Firing flight =
            craftAt("tug", "haven", {.altitude = 9e4, .velocity = {300, 50}, .orbiting = true});
        const double mu = flight.game.state().here().gravity().mu;
        const RigidBody start = flight.ship().body;
        const auto energyOf = [mu](const RigidBody &body) {
            return dot(body.velocity, body.velocity) / 2 - mu / body.position.length();
        };
        const double period = 2 * pi * mu / std::pow(-2 * energyOf(start), 1.5);
        AdaptiveStepper stepper;
        for (double left = 100 * period; left > 1e-6;)
            left -= stepper.step(flight.game, std::min(left, longestStep));
        VERIFY_CLOSE(energyOf(flight.ship().body), energyOf(start), 1e-6);
        VERIFY_WITHIN((flight.ship().body.position - start.position).length(), 0, 100);
        QVERIFY(flight.game.state().ticks < 3 * 100 * period / longestStep + 3000);
    }

    void tickByTickItKeepsItsEnergyToo()
    {
        const Gravity gravity{earthMu};
        RigidBody body{.position = {0, 1e5}, .velocity = {7e4, 0}, .mass = {1, {}, 1}};
        const Orbit before(body.motion(), earthMu);
        for (long tick = std::lround(100 * before.period / tickLength); tick > 0; --tick)
            body.advance(tickLength, {}, body.mass, 0, gravity);
        VERIFY_CLOSE(Orbit(body.motion(), earthMu).energy, before.energy, 1e-9);
    }

    void placesOnAPlanetComeBackAsGiven()
    {
        for (const Planet &planet : craft("tug").game.state().catalogue->planets) {
            for (const double along : {-2e6, -5.0, 0.0, 1234.5, 2e6}) {
                const Vec2 place = planet.place(along, 321);
                VERIFY_WITHIN(planet.between(planet.along(place), along), 0, 1e-6);
                VERIFY_WITHIN(planet.altitude(place), 321, 1e-6);
                QVERIFY(std::abs(planet.groundAltitude(along)) <= planet.hillHeight);
            }
            for (const Planet::Site &site : planet.sites)
                QCOMPARE(planet.groundAltitude(site.along + site.length / 2), 0);
        }
    }
};

HARDSTART_TEST(OrbitTest)
#include "orbit_test.moc"
