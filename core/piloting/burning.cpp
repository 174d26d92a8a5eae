// How the autopilot flies one planned burn.
#include "core/piloting/allocator.h"
#include "core/piloting/cockpit.h"
#include "core/piloting/rating.h"

namespace hardstart {
namespace {

struct BurningText {
    Q_DECLARE_TR_FUNCTIONS(Burning)
};

using Stage = Autopilot::Stage;

constexpr double ullageTime = 25;   // s allowed before ignition
constexpr double coolingTime = 200; // s
constexpr double longestTurn = 600; // s
constexpr double trimmed = 0.005;   // m/s
constexpr double aligned = 0.03;    // rad

bool isSettled(const Ship &ship)
{
    constexpr double calmEnough = 0.6;
    return std::ranges::all_of(ship.flight.rating.draws, [&](const EngineRating::Draw &draw) {
        const int tank = ship.plan->map.partIndex(draw.tank);
        return tank < 0 ||
               ship.parts[tank].valueOr(ship.capabilities(tank).tank.calm, 1) > calmEnough;
    });
}

double accelerationOf(const Ship &ship)
{
    return ship.flight.rating.thrust.length() / ship.mass();
}

/// Too small for the main engines to meter or beyond their fuel, and within the thrusters' means.
bool suitsThrusters(const Ship &ship, const Burn &burn)
{
    constexpr double shortestBurn = 0.15; // s at full thrust
    const EngineRating &rating = ship.flight.rating;
    const double least = accelerationOf(ship) * (rating.lag + rating.tail + shortestBurn);
    const double size = burn.deltaV.length();
    return accelerationOf(ship) == 0 ||
           ((size < least || size > deltaVLeft(ship)) && size < thrusterDeltaVLeft(ship) / 4);
}

double ignitionTime(const Ship &ship, const Burn &burn)
{
    if (suitsThrusters(ship, burn))
        return burn.time;
    // A ship gains speed faster as it lightens, so half the gain takes over half the time.
    return burn.time - costOf(ship, burn.deltaV.length() / 2).duration - ship.flight.rating.lag;
}

bool isFacing(const Ship &ship, double heading)
{
    return std::abs(wrapAngle(heading - ship.body.heading)) < aligned &&
           std::abs(ship.body.spin) < aligned;
}

/// A ship close by that the burn would run into.
const Ship *obstacle(const WorldState &world, const Ship &ship, const Burn &burn)
{
    constexpr double farthest = 300; // m
    constexpr double berth = 4;      // m
    const Vec2 way = burn.deltaV.unit();
    for (const Ship &other : world.ships) {
        const Vec2 offset = other.body.position - ship.body.position;
        if (offset.length() < farthest && dot(offset, way) > 0 && !world.isDocked(other.id) &&
            (other.body.velocity - ship.body.velocity).length() < 2 &&
            std::abs(cross(way, offset)) < ship.reach() + other.reach() + berth)
            return &other;
    }
    return nullptr;
}

SteeringDemand sidestep(const Cockpit &cockpit, const Burn &burn, const Ship &other)
{
    constexpr double speed = 0.4; // m/s
    const Ship &ship = cockpit.ship;
    const Vec2 left = burn.deltaV.unit().perpendicular();
    const Vec2 side = dot(left, other.body.position - ship.body.position) > 0 ? -left : left;
    if (mostForce(ship, side.rotated(-ship.body.heading)) == 0) {
        return cockpit.finish(
            Event::Kind::Warning,
            BurningText::tr("%1 is in the way of the burn, and no thrusters can push the "
                            "ship aside. Move clear first.")
                .arg(other.design().name));
    }
    return {.heading = cockpit.autopilot().heading,
            .acceleration = side * speed + other.body.velocity - ship.body.velocity};
}

SteeringDemand fire(const Cockpit &cockpit, const Burn &burn)
{
    const Ship &ship = cockpit.ship;
    const EngineRating &rating = ship.flight.rating;
    Autopilot &autopilot = cockpit.autopilot();
    // The direction is fixed for the end of the burn, because that of a shrinking remainder swings
    // about. A ship that lags behind it would chase it in circles, so its end begins sooner.
    constexpr double mostLag = 0.3; // rad
    const double wanted = cockpit.headingToPush(burn.deltaV);
    const double lastSeconds = std::abs(wrapAngle(wanted - ship.body.heading)) > mostLag ? 30 : 1.5;
    if (burn.deltaV.length() > lastSeconds * accelerationOf(ship))
        autopilot.heading = wanted;
    const double left = dot(burn.deltaV, rating.thrust.unit().rotated(autopilot.heading));
    if (left <= ship.thrust() / ship.mass() * (rating.tail + cockpit.dt / 2)) {
        cockpit.setThrottle(0);
        cockpit.enter(Stage::Tailing);
    } else if (autopilot.inStage > 2 * rating.lag + 10 &&
               ship.thrust() < rating.thrust.length() / 50) {
        return cockpit.finish(
            Event::Kind::Warning,
            BurningText::tr("The engines stopped with %1 still to gain, so the plan has "
                            "ended. Check their propellant.")
                .arg(formatValue(left, Quantity::Speed)));
    }
    return {autopilot.heading};
}

SteeringDemand trim(const Cockpit &cockpit, const Burn &burn)
{
    Ship &ship = cockpit.ship;
    Autopilot &autopilot = cockpit.autopilot();
    const Vec2 left = burn.deltaV;
    const bool canTrim =
        left.length() < thrusterDeltaVLeft(ship) * (accelerationOf(ship) > 0 ? 0.25 : 1);
    const bool canPush = mostForce(ship, left.unit().rotated(-ship.body.heading)) > 0;
    if (accelerationOf(ship) == 0 && left.length() >= trimmed && (!canTrim || !canPush)) {
        return cockpit.finish(
            Event::Kind::Warning,
            BurningText::tr("Nothing can give the %1 still to gain, so the plan has ended.")
                .arg(formatValue(left.length(), Quantity::Speed)));
    }
    if (left.length() < trimmed || !canTrim || !canPush) {
        ship.flight.course.burns.erase(ship.flight.course.burns.begin());
        cockpit.enter(Stage::Waiting);
        return {.spin = 0.0};
    }
    return {.heading = autopilot.heading, .acceleration = left / std::max(0.3, 2 * cockpit.dt)};
}

} // namespace

double untilBurn(const WorldState &world, const Ship &ship, const Burn &burn)
{
    return std::max(0.0, ignitionTime(ship, burn) - ullageTime - world.time);
}

double untilBurnNeedsCare(const WorldState &world, const Ship &ship)
{
    constexpr double onThrusters = 0.2; // s, within which steering is as brisk as in ticks
    const Burn &burn = ship.flight.course.burns.front();
    switch (ship.flight.autopilot.stage) {
    case Stage::Waiting:
        if (isFacing(ship, ship.flight.autopilot.heading))
            return std::max(untilBurn(world, ship, burn), onThrusters);
        // A ship that has not turned by now is hardly able to.
        return ship.flight.autopilot.inStage > longestTurn
                   ? std::max(untilBurn(world, ship, burn), 5.0)
                   : onThrusters;
    case Stage::Settling: {
        const double wait = ignitionTime(ship, burn) - world.time;
        return wait > 0 ? std::min(wait, onThrusters) : onThrusters;
    }
    case Stage::Firing: {
        // The last step's gain is taken off the burn only in the next.
        const double left = (burn.deltaV - ship.flight.gained).length();
        return ship.thrust() > 0 && ship.flight.autopilot.inStage > 0.5
                   ? std::max(0.0, left * ship.mass() / ship.thrust() - 3)
                   : 0;
    }
    case Stage::Trimming:
        return onThrusters;
    default:
        return 0;
    }
}

SteeringDemand flyBurn(const Cockpit &cockpit)
{
    Ship &ship = cockpit.ship;
    Autopilot &autopilot = cockpit.autopilot();
    Burn &burn = ship.flight.course.burns.front();
    if (autopilot.stage != Stage::Waiting)
        burn.deltaV -= ship.flight.gained;

    switch (autopilot.stage) {
    case Stage::Waiting:
    case Stage::Closing:
        // The last burn has left the tanks at other pressures, and by now the engines have cooled.
        if (autopilot.inStage < coolingTime && autopilot.inStage + cockpit.dt >= coolingTime)
            ship.flight.rating.known = false;
        autopilot.heading = cockpit.headingToPush(burn.deltaV);
        if (untilBurn(cockpit.world, ship, burn) == 0 && isFacing(ship, autopilot.heading))
            cockpit.enter(Stage::Settling);
        else if (autopilot.inStage > longestTurn && cockpit.world.time > burn.time + longestTurn)
            return cockpit.finish(
                Event::Kind::Warning,
                BurningText::tr("The ship could not turn to the burn, so the plan has "
                                "ended. Check the thrusters' gas and the battery."));
        break;
    case Stage::Settling: {
        if (const Ship *other = obstacle(cockpit.world, ship, burn))
            return sidestep(cockpit, burn, *other);
        const bool isSmall = suitsThrusters(ship, burn);
        const Vec2 forward = ship.flight.rating.thrust.unit();
        const double nudge =
            isSmall || isSettled(ship) ? 0 : mostForce(ship, forward) / ship.mass();
        if (nudge > 0 && autopilot.inStage < 4 * ullageTime)
            return {.heading = autopilot.heading,
                    .acceleration = forward.rotated(ship.body.heading) * nudge};
        if (cockpit.world.time + cockpit.dt / 2 < ignitionTime(ship, burn))
            break;
        // An engine is lit in a tick, so a long step only gets ready for that.
        if (!isSmall && cockpit.dt > tickLength) {
            cockpit.enter(Stage::Firing);
            break;
        }
        cockpit.enter(isSmall ? Stage::Trimming : Stage::Firing);
        cockpit.setThrottle(isSmall ? 0 : 1);
        break;
    }
    case Stage::Firing:
        if (cockpit.throttle() == 0 && autopilot.inStage < 1)
            cockpit.setThrottle(1);
        return fire(cockpit, burn);
    case Stage::Tailing:
        if (autopilot.inStage > 15 || ship.thrust() < ship.flight.rating.thrust.length() / 500)
            cockpit.enter(Stage::Trimming);
        break;
    case Stage::Trimming:
        return trim(cockpit, burn);
    }
    return {autopilot.heading};
}

} // namespace hardstart
