// How the autopilot comes alongside another ship, and docks with it.
#include "core/base/input_error.h"
#include "core/motion/couplings.h"
#include "core/piloting/allocator.h"
#include "core/piloting/cockpit.h"
#include "core/piloting/navigation.h"
#include "core/piloting/rating.h"

#include <algorithm>

namespace hardstart {
namespace {

struct ApproachText {
    Q_DECLARE_TR_FUNCTIONS(Approach)
};

constexpr double thrusterRange = 400; // m
constexpr double thrusterSpeed = 1.5; // m/s
constexpr double latchingSpeed = 0.2; // m/s

QString speedText(double speed)
{
    return formatValue(speed, Quantity::Speed);
}

/// m/s² that thrusters can give, whichever way is weakest.
double agilityOf(const Ship &ship)
{
    double least = never;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}})
        least = std::min(least, mostForce(ship, way));
    return least / ship.mass();
}

bool isNear(const Ship &ship, const Ship &target)
{
    const double range = (target.body.position - ship.body.position).length();
    const double speed = (target.body.velocity - ship.body.velocity).length();
    return range < thrusterRange + ship.reach() + target.reach() && speed < 2 * thrusterSpeed;
}

const Ship &targetShip(const WorldState &world, const Ship &ship)
{
    const Ship *target = world.findShip(ship.flight.course.ship);
    if (!target)
        throw InputError(ApproachText::tr("There is no target ship. Pick one on the spacemap"));
    if (!target->sharesFrame(ship) ||
        (target->body.position - ship.body.position).length() > sensorRange)
        throw InputError(ApproachText::tr("%1 is out of range").arg(target->design().name));
    return *target;
}

/// Both burns must be affordable before the first is made.
std::vector<Burn> affordablePlan(const WorldState &world, const Ship &ship, const Ship &target,
                                 double duration)
{
    constexpr double margin = 1.1;
    std::vector<Burn> burns = planIntercept(world, ship, target, duration);
    const double needed = margin * costOf(ship, burns).deltaV;
    const double left = deltaVAvailable(ship);
    if (needed > left) {
        throw InputError(
            ApproachText::tr("Reaching %1 and stopping there needs %2 with a margin, and the "
                             "ship has %3 left")
                .arg(target.design().name, speedText(needed), speedText(left)));
    }
    return burns;
}

/// Flies toward a point `offset` away that moves with the target, slowly enough to stop there.
Vec2 accelerationToward(const Ship &ship, const Ship &target, Vec2 offset, Vec2 extraVelocity = {})
{
    constexpr double brakingEffort = 0.3; // of what the thrusters can give
    const double fastest = std::min(thrusterSpeed, thrusterDeltaVLeft(ship) / 8);
    const double speed =
        std::min({fastest, offset.length() / 4,
                  std::sqrt(2 * brakingEffort * agilityOf(ship) * offset.length())});
    return offset.unit() * speed + extraVelocity + target.body.velocity - ship.body.velocity;
}

SteeringDemand dock(const Cockpit &cockpit, const Ship &target, int port, int targetPort)
{
    const Ship &ship = cockpit.ship;
    const PortFace own(ship, port);
    const PortFace theirs(target, targetPort);
    const double askew = wrapAngle((-theirs.outward).heading() - own.outward.heading());
    SteeringDemand demand{ship.body.heading + askew, target.body.spin};

    // Where its centre will be when docked, and a gate straight out from there.
    const Vec2 berth = theirs.point - (own.point - ship.body.position).rotated(askew);
    const Vec2 fromBerth = ship.body.position - berth;
    const double out = dot(fromBerth, theirs.outward);
    const Vec2 aside = fromBerth - theirs.outward * out;
    const Vec2 carried = target.body.velocityAt(ship.body.position) - target.body.velocity;
    const double keepOut = ship.reach() + target.reach() + 1;
    if (out > -0.3 && aside.length() < 0.12 + 0.15 * std::max(0.0, out) && std::abs(askew) < 0.05) {
        const Vec2 inward = -theirs.outward;
        demand.acceleration = accelerationToward(
            ship, target, inward * std::max(0.0, out - 1) / 3 - aside,
            inward * latchingSpeed + carried * std::min(1.0, keepOut / std::max(out, 0.1)));
        return demand;
    }
    const Vec2 gate = berth + theirs.outward * keepOut - target.body.position;
    const Vec2 here = ship.body.position - target.body.position;
    constexpr double stride = 0.7; // rad round the target, which a straight line can take safely
    const double round = wrapAngle(gate.heading() - here.heading());
    const Vec2 next = std::abs(round) < stride
                          ? gate
                          : here.unit().rotated(std::copysign(stride, round)) * (1.5 * keepOut);
    demand.acceleration = accelerationToward(ship, target, next - here);
    return demand;
}

SteeringDemand close(const Cockpit &cockpit, const Ship &target)
{
    constexpr double restingSpeed = 0.005; // m/s
    constexpr double longestClosing = 600; // s, were all of its gas spent on speed
    const Ship &ship = cockpit.ship;
    const QString &name = target.design().name;
    const Vec2 offset = target.body.position - ship.body.position;
    const double speed = (target.body.velocity - ship.body.velocity).length();
    const double standOff = ship.reach() + target.reach() + 8;
    const bool docks = cockpit.autopilot().mode == Autopilot::Mode::Dock;
    if (agilityOf(ship) == 0) {
        return cockpit.finish(
            docks ? Event::Kind::Warning : Event::Kind::Notice,
            ApproachText::tr("Stopped %1 from %2. Coming closer needs fed thrusters that "
                             "can push every way.")
                .arg(formatValue(offset.length(), Quantity::Length), name));
    }
    if (docks) {
        const std::vector<int> own = readyPorts(ship);
        const std::vector<int> theirs = readyPorts(target);
        if (own.empty() || theirs.empty())
            throw InputError(ApproachText::tr("Both ships need a free docking port, armed"));
        return dock(cockpit, target, own.front(), theirs.front());
    }
    if (offset.length() < standOff + 1 && speed < restingSpeed)
        return cockpit.finish(Event::Kind::Notice, ApproachText::tr("Alongside %1.").arg(name));
    if (const double gas = thrusterDeltaVLeft(ship);
        gas < std::max(speed, (offset.length() - standOff) / longestClosing)) {
        return cockpit.finish(
            Event::Kind::Warning,
            ApproachText::tr(
                "Stopped %1 from %2, as the thrusters have only %3 left. Give them more gas.")
                .arg(formatValue(offset.length(), Quantity::Length), name, speedText(gas)));
    }
    const Vec2 toGo = offset.length() < standOff + 0.5 ? Vec2{} : offset - offset.unit() * standOff;
    return {.spin = 0.0,
            .acceleration =
                accelerationToward(ship, target, toGo) / std::max(1.0, 1.5 * cockpit.dt)};
}

/// On a long coast in deep space, what drains from the engines after a burn is enough to miss by.
bool needsCorrecting(const Cockpit &cockpit, const Ship &target)
{
    constexpr double drainingTime = 900; // s
    const Ship &ship = cockpit.ship;
    const Autopilot &autopilot = cockpit.autopilot();
    const double left = untilBurn(cockpit.world, ship, ship.flight.course.burns.front());
    if (cockpit.planet().hasGround() || autopilot.stage != Autopilot::Stage::Waiting ||
        autopilot.inStage < drainingTime || left < drainingTime)
        return false;
    const double miss = closestApproach(cockpit.world, ship, {}, target).distance();
    const double offLine = miss < 2 * (ship.reach() + target.reach()) ? thrusterRange : miss;
    return offLine >= thrusterRange && offLine / left < thrusterDeltaVLeft(ship) / 8;
}

SteeringDemand approach(const Cockpit &cockpit)
{
    Ship &ship = cockpit.ship;
    const Ship &target = targetShip(cockpit.world, ship);
    std::vector<Burn> &burns = ship.flight.course.burns;
    if (burns.empty() && isNear(ship, target)) {
        if (cockpit.autopilot().stage != Autopilot::Stage::Closing)
            cockpit.enter(Autopilot::Stage::Closing);
        return close(cockpit, target);
    }
    if (burns.empty()) {
        burns = affordablePlan(cockpit.world, ship, target,
                               std::exchange(cockpit.autopilot().duration, 0));
        cockpit.enter(Autopilot::Stage::Waiting);
    }
    if (burns.size() == 1 && needsCorrecting(cockpit, target)) {
        burns = planIntercept(cockpit.world, ship, target, burns.front().time - cockpit.world.time);
        cockpit.enter(Autopilot::Stage::Waiting);
    }
    // It stops where it will really be closest, whatever has nudged it on the way.
    if (burns.size() == 1 && cockpit.autopilot().stage == Autopilot::Stage::Waiting &&
        untilBurn(cockpit.world, ship, burns.front()) > 0)
        burns = {planMatch(cockpit.world, ship, target)};
    return flyBurn(cockpit);
}

} // namespace

void checkApproach(const WorldState &world, const Ship &ship, bool docks, double duration)
{
    const Ship &target = targetShip(world, ship);
    if (world.isDocked(ship.id))
        throw InputError(ApproachText::tr("Undock first"));
    if (docks && (readyPorts(ship).empty() || readyPorts(target).empty()))
        throw InputError(ApproachText::tr("Both ships need a free docking port, armed"));
    const double speed = (target.body.velocity - ship.body.velocity).length();
    if (!isNear(ship, target)) {
        affordablePlan(world, ship, target, duration);
    } else if (speed > thrusterDeltaVLeft(ship) / 2) {
        throw InputError(
            ApproachText::tr("Stopping beside %1 needs %2 with a margin, and the thrusters have "
                             "%3 left")
                .arg(target.design().name, speedText(2 * speed),
                     speedText(thrusterDeltaVLeft(ship))));
    }
}

double untilClosingNeedsCare(const WorldState &world, const Ship &ship)
{
    constexpr double carefulSpeed = 80; // m/s: the gap over this is the time allowed
    const Ship *target = world.findShip(ship.flight.course.ship);
    const double gap = target ? (target->body.position - ship.body.position).length() : 0;
    return std::clamp(gap / carefulSpeed, 0.2, 3.0);
}

SteeringDemand flyApproach(const Cockpit &cockpit)
{
    if (cockpit.world.isDocked(cockpit.ship.id)) {
        cockpit.autopilot() = {};
        return {};
    }
    try {
        return approach(cockpit);
    } catch (const InputError &error) {
        return cockpit.finish(Event::Kind::Warning,
                              ApproachText::tr("The approach has ended. %1.").arg(error.message()));
    }
}

} // namespace hardstart
