#include "core/piloting/horizon.h"

#include "core/piloting/cockpit.h"

#include <algorithm>

namespace hardstart {
namespace {

using Mode = Autopilot::Mode;
using Stage = Autopilot::Stage;

/// s, at least, in which a ship cannot fall as low as an altitude.
double untilBelow(const Planet &planet, const Ship &ship, double altitude)
{
    const RigidBody &body = ship.body;
    if (planet.isRound() && ship.thrust() == 0 &&
        Orbit(body.motion(), planet.gravity().mu).periapsis > planet.radius + altitude)
        return never;
    const double drop = std::max(0.0, planet.altitude(body.position) - altitude);
    const double climb = dot(body.velocity, planet.up(body.position));
    const double pull = planet.surfaceGravity + ship.thrust() / ship.mass();
    return drop > 0 ? (climb + std::sqrt(climb * climb + 2 * pull * drop)) / pull : 0;
}

/// s, at least, in which two ships cannot touch.
double untilTouching(const WorldState &world, const Ship &one, const Ship &other)
{
    if (!one.sharesFrame(other) || (one.flight.isResting() && other.flight.isResting()))
        return never;
    const Vec2 offset = other.body.position - one.body.position;
    const Vec2 velocity = other.body.velocity - one.body.velocity;
    const double gap = offset.length() - one.reach() - other.reach();
    if (gap <= 0)
        return 0;
    const Gravity gravity = world.around(one).gravity();
    const auto pullOn = [&](const Ship &ship) {
        return ship.flight.isResting() ? Vec2{} : gravity.at(ship.body.position);
    };
    // Twice the tide, which may grow as they move.
    const double pull = one.thrust() / one.mass() + other.thrust() / other.mass() +
                        2 * (pullOn(one) - pullOn(other)).length();
    const double closing = -dot(offset.unit(), velocity);
    if (pull < 1e-12)
        return closing > 0 ? gap / closing : never;
    return (std::sqrt(closing * closing + 2 * pull * gap) - closing) / pull;
}

double untilAnyTouch(const WorldState &world, const Ship &ship)
{
    double least = never;
    for (const Ship &other : world.ships) {
        const bool areJoined = world.isDocked(ship.id) && world.isDocked(other.id) &&
                               (other.body.position - ship.body.position).length() < 500;
        if (other.id != ship.id && !areJoined && ship.mass() > 0 && other.mass() > 0)
            least = std::min(least, untilTouching(world, ship, other));
    }
    return least;
}

/// s for which the autopilot has nothing to decide.
double untilPilotActs(const WorldState &world, const Ship &ship)
{
    const Autopilot &autopilot = ship.flight.autopilot;
    const std::vector<Burn> &burns = ship.flight.course.burns;
    if (autopilot.mode < Mode::Burn)
        return never;
    if (autopilot.mode == Mode::Land)
        return untilBraking(world, ship);
    if (autopilot.mode == Mode::Approach && autopilot.stage == Stage::Closing)
        return untilClosingNeedsCare(world, ship);
    if (autopilot.mode == Mode::Hover || autopilot.mode == Mode::Ascend || burns.empty())
        return 0;
    return untilBurnNeedsCare(world, ship);
}

double longestStepFor(const WorldState &world, const Ship &ship)
{
    const Planet &planet = world.around(ship);
    const RigidBody &body = ship.body;
    if (ship.flight.dormant)
        return never;
    if (ship.flight.helm != Helm{} || !ship.flight.staging.lighting.isEmpty())
        return 0;
    double longest = std::min(untilPilotActs(world, ship), untilAnyTouch(world, ship)) / 2;
    if (ship.flight.isResting())
        return ship.thrust() > 0 ? 0 : longest;
    if (planet.hasGround() && ship.mass() > 0) {
        const double rough = std::max(planet.airTop, planet.hillHeight + ship.reach() + 10);
        longest = std::min(longest, untilBelow(planet, ship, rough) / 2);
    }
    // A step may cross a boundary, but must not pass right through a moon's sphere.
    constexpr double acrossBoundary = 30; // s
    const double clear = world.sky().timeClear({&planet, world.time, never, body.motion()});
    longest = std::min(longest, std::max(clear, acrossBoundary));
    if (ship.thrust() > 0) { // a step takes thrust as fixed in direction, and gravity as apart
        constexpr double widestTurn = 0.02; // rad
        const double orbiting =
            std::sqrt(planet.gravity().mu / std::pow(body.position.length() + 1, 3));
        longest = std::min(longest, widestTurn / (std::abs(body.spin) + orbiting + 1e-12));
    }
    return longest;
}

} // namespace

double longestFlightStep(const WorldState &world)
{
    double longest = never;
    for (size_t i = 0; i < world.ships.size() && world.surroundings == Surroundings::Space; ++i)
        longest = std::min(longest, longestStepFor(world, world.ships[i]));
    return longest;
}

double untilEvent(const WorldState &world, const Ship &ship)
{
    if (world.surroundings != Surroundings::Space || ship.mass() <= 0)
        return never;
    const Planet &planet = world.around(ship);
    double soonest = untilAnyTouch(world, ship);
    if (planet.hasGround() && !ship.flight.isResting()) {
        const double ground =
            planet.groundAltitude(planet.along(ship.body.position)) + ship.reach();
        const bool isAboveAir =
            planet.airTop > 0 && planet.altitude(ship.body.position) > planet.airTop;
        soonest = std::min(soonest, untilBelow(planet, ship, isAboveAir ? planet.airTop : ground));
    }
    const Autopilot &autopilot = ship.flight.autopilot;
    if (autopilot.mode == Mode::Land && autopilot.stage == Stage::Waiting)
        soonest = std::min(soonest, untilBraking(world, ship));
    // A burn that a pilot has let slip by holds nothing up.
    if (const std::vector<Burn> &burns = ship.flight.course.burns;
        !burns.empty() && autopilot.stage == Stage::Waiting && burns.front().time > world.time)
        soonest = std::min(soonest, untilBurn(world, ship, burns.front()));
    return soonest;
}

} // namespace hardstart
