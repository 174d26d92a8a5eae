#include "core/piloting/autopilot.h"

#include "core/base/input_error.h"
#include "core/motion/ground.h"
#include "core/piloting/allocator.h"
#include "core/piloting/cockpit.h"
#include "core/piloting/instruments.h"
#include "core/piloting/rating.h"
#include "core/piloting/throttle_rating.h"
#include "core/ship/stages.h"

namespace hardstart {
namespace {

struct AutopilotText {
    Q_DECLARE_TR_FUNCTIONS(Autopilot)
};

using Mode = Autopilot::Mode;

bool worksEngines(Mode mode)
{
    return mode >= Mode::Burn;
}

bool hasEnginesToCome(const Ship &ship)
{
    const RocketStage *next = ship.plan->stages().next();
    return next && next->leavesEngines;
}

/// Follows a direction that is changing at `rate`.
SteeringDemand pointAlong(Vec2 direction, Vec2 rate)
{
    constexpr double fastestFollow = 0.1; // rad/s
    if (direction.length() < 0.01)
        return {.spin = 0.0};
    const double spin = cross(direction, rate) / dot(direction, direction);
    return {direction.heading(), std::clamp(spin, -fastestFollow, fastestFollow)};
}

SteeringDemand holdHeading(const Cockpit &cockpit)
{
    const Planet &planet = cockpit.planet();
    const RigidBody &body = cockpit.ship.body;
    const double vertical = planet.up(body.position).heading();
    if (cockpit.ship.flight.helm.turn != 0) // the keys move what is held
        cockpit.autopilot().heading = wrapAngle(body.heading + body.spin / 4 - vertical);
    const double spin =
        planet.isRound() ? pointAlong(body.position, body.velocity).spin.value_or(0) : 0;
    return {vertical + cockpit.autopilot().heading, spin};
}

SteeringDemand wishOf(const Cockpit &cockpit)
{
    const WorldState &world = cockpit.world;
    Ship &ship = cockpit.ship;
    const Mode mode = cockpit.autopilot().mode;
    if (worksEngines(mode) && !ship.flight.rating.known)
        ship.flight.rating = rateEngines(world, ship);
    if (worksEngines(mode) && cockpit.throttle() > 0 && ship.flight.staging.isSpent &&
        hasEnginesToCome(ship))
        dropStage(ship, cockpit.retune);
    if (worksEngines(mode) && !ship.flight.staging.lighting.isEmpty()) {
        cockpit.autopilot().inStage = 0;
        return {.spin = 0.0};
    }
    switch (mode) {
    case Mode::Off:
        return {};
    case Mode::KillSpin:
        return {.spin = 0.0};
    case Mode::Heading:
        return holdHeading(cockpit);
    case Mode::Prograde:
    case Mode::Retrograde: {
        const double way = mode == Mode::Prograde ? 1 : -1;
        return pointAlong(referenceVelocity(world, ship) * way,
                          world.around(ship).gravity().at(ship.body.position) * way);
    }
    case Mode::Target:
        if (const std::optional<Motion> target = targetOf(world, ship))
            return pointAlong(target->position - ship.body.position,
                              target->velocity - ship.body.velocity);
        return {.spin = 0.0};
    case Mode::Burn:
        if (ship.flight.course.burns.empty())
            return cockpit.finish(Event::Kind::Notice,
                                  AutopilotText::tr("The planned burns are done."));
        return flyBurn(cockpit);
    case Mode::Approach:
    case Mode::Dock:
        return flyApproach(cockpit);
    case Mode::Hover:
    case Mode::Land:
        return flyOnThrust(cockpit);
    case Mode::Ascend:
        return flyAscent(cockpit);
    }
    return {};
}

void checkBurns(const Ship &ship)
{
    const std::vector<Burn> &burns = ship.flight.course.burns;
    if (burns.empty())
        throw InputError(AutopilotText::tr("Plan a burn on the spacemap first"));
    const double needed = costOf(ship, burns).deltaV;
    const double left = deltaVAvailable(ship);
    if (needed > left && !hasEnginesToCome(ship)) {
        throw InputError(
            AutopilotText::tr("The plan needs %1, and the ship has %2 left")
                .arg(formatValue(needed, Quantity::Speed), formatValue(left, Quantity::Speed)));
    }
}

void checkHover(const WorldState &world, const Ship &ship)
{
    constexpr double leastThrustToWeight = 1.05;
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    if (!world.around(ship).hasGround())
        throw InputError(AutopilotText::tr("There is no ground here"));
    if (!main || (main->group.sequenced && !main->throttles))
        throw InputError(AutopilotText::tr("That needs a main engine that can be throttled"));
    const double weight =
        world.around(ship).gravity().at(ship.body.position).length() * ship.mass();
    if (ship.flight.rating.thrust.length() < leastThrustToWeight * weight) {
        throw InputError(AutopilotText::tr("The main engines give %1, and the ship weighs %2")
                             .arg(formatValue(ship.flight.rating.thrust.length(), Quantity::Force),
                                  formatValue(weight, Quantity::Force)));
    }
    if (!main->group.sequenced)
        return;
    ThrottleRater rater(world.catalogue, ship);
    double lowest = 0;
    for (const Engine &engine : ship.plan->engines())
        lowest = std::max(lowest, rater.scheduleOf(engine).lowest());
    if (const double least = lowest * ship.flight.rating.thrust.length();
        ship.plan->engines().empty() || least > weight) {
        throw InputError(
            AutopilotText::tr(
                "The main engines cannot be throttled below %1, and the ship weighs %2")
                .arg(formatValue(lowest > 0 ? least : ship.flight.rating.thrust.length(),
                                 Quantity::Force),
                     formatValue(weight, Quantity::Force)));
    }
}

void checkAscent(const WorldState &world, const Ship &ship, double altitude)
{
    const Planet &planet = world.around(ship);
    if (!planet.isRound())
        throw InputError(AutopilotText::tr("There is no orbit to climb to here"));
    const double least = std::max(planet.airTop, planet.hillHeight);
    if (altitude != 0 && (altitude <= least || planet.radius + altitude >= planet.influence))
        throw InputError(AutopilotText::tr("No orbit is as low or as high as that"));
    const double thrust = ship.flight.rating.thrust.length();
    const double weight = planet.gravity().at(ship.body.position).length() * ship.mass();
    if (thrust == 0 || (thrust < weight && ship.flight.situation != Situation::Flying)) {
        throw InputError(
            AutopilotText::tr("The main engines give %1, and the ship weighs %2")
                .arg(formatValue(thrust, Quantity::Force), formatValue(weight, Quantity::Force)));
    }
}

void check(const WorldState &world, const Ship &ship, Mode mode, double value)
{
    if (world.surroundings != Surroundings::Space)
        throw InputError(AutopilotText::tr("The ship is held on the stand. Let it fly free first"));
    if (ship.flight.situation == Situation::Crashed)
        throw InputError(AutopilotText::tr("The ship has crashed. Repair it or restart"));
    const auto steers = [&](const Rigging::Actuator &actuator) {
        const Tunable gimbal = ship.capabilities(actuator.part).actuator.gimbal;
        return !gimbal || ship.parts[actuator.part][gimbal] != 0;
    };
    if (std::ranges::none_of(ship.plan->rigging().actuators, steers))
        throw InputError(
            AutopilotText::tr("The ship has nothing to steer with. Fit thrusters, a reaction "
                              "wheel, a gimballed engine or a control surface"));
    if (mode == Mode::Target && !targetOf(world, ship))
        throw InputError(AutopilotText::tr("Pick a target on the spacemap first"));
    if (mode == Mode::Burn)
        checkBurns(ship);
    else if (mode == Mode::Approach || mode == Mode::Dock)
        checkApproach(world, ship, mode == Mode::Dock, value);
    else if (mode == Mode::Hover || mode == Mode::Land)
        checkHover(world, ship);
    else if (mode == Mode::Ascend)
        checkAscent(world, ship, value);
}

} // namespace

void Cockpit::enter(Autopilot::Stage stage) const
{
    autopilot().stage = stage;
    autopilot().inStage = 0;
}

double Cockpit::throttle() const
{
    return mainLevelOf(ship);
}

void Cockpit::setThrottle(double level) const
{
    if (const Rigging::Control *main = ship.plan->rigging().mainControl())
        setLevel(ship, *main, level, retune);
}

double Cockpit::headingToPush(Vec2 direction) const
{
    return direction.heading() - ship.flight.rating.thrust.heading();
}

SteeringDemand Cockpit::finish(Event::Kind kind, const QString &message) const
{
    setThrottle(0);
    ship.flight.course.burns.clear();
    autopilot() = {Mode::KillSpin};
    world.log(ship.id, {}, kind, message);
    return {.spin = 0.0};
}

void engage(WorldState &world, Ship &ship, Mode mode, std::optional<double> value,
            const Retune &retune)
{
    Ship rated = ship;
    if (worksEngines(mode) && !rated.flight.rating.known)
        rated.flight.rating = rateEngines(world, ship);
    if (mode != Mode::Off)
        check(world, rated, mode, value.value_or(0));
    ship.flight.rating = rated.flight.rating;

    // A burn is not left running, but a pilot who takes over a hover keeps its throttle.
    const auto burns = [](Mode which) { return worksEngines(which) && which < Mode::Hover; };
    if (burns(ship.flight.autopilot.mode) || burns(mode))
        Cockpit{world, ship, 0, retune}.setThrottle(0);
    if (mode == Mode::Approach || mode == Mode::Dock)
        ship.flight.course.burns.clear();

    const Planet &planet = world.around(ship);
    Autopilot &autopilot = ship.flight.autopilot;
    autopilot = {mode};
    if (mode == Mode::Heading) {
        autopilot.heading =
            wrapAngle(value.value_or(ship.body.heading - planet.up(ship.body.position).heading()));
    } else if (mode == Mode::Hover) {
        constexpr double leastHeight = 10; // m
        autopilot.height = value.value_or(std::max(leastHeight, clearance(ship, planet)));
    } else if (mode == Mode::Approach || mode == Mode::Dock) {
        autopilot.duration = std::max(0.0, value.value_or(0));
    } else if (mode == Mode::Ascend) {
        autopilot.height = value.value_or(0) > 0 ? value.value_or(0) : planet.lowOrbit();
        autopilot.stage = Autopilot::Stage::Settling;
    }
}

void fly(WorldState &world, Ship &ship, double dt, const Retune &retune)
{
    const Cockpit cockpit{world, ship, dt, retune};
    SteeringDemand demand = wishOf(cockpit);
    demand.acceleration += tendStages(cockpit);
    steer(world, ship, demand, dt);
    if (ship.flight.autopilot.mode != Mode::Off)
        ship.flight.autopilot.inStage += dt;
}

} // namespace hardstart
