#include "core/piloting/navigation.h"

#include "core/base/input_error.h"
#include "core/piloting/allocator.h"
#include "core/piloting/rating.h"

#include <algorithm>

namespace hardstart {
namespace {

struct NavigationText {
    Q_DECLARE_TR_FUNCTIONS(Navigation)
};

double lastTime(const WorldState &world, const std::vector<Burn> &burns)
{
    return burns.empty() ? world.time : std::max(world.time, burns.back().time);
}

/// The velocity with which a fall from `start` ends at `aim`, by shooting.
std::optional<Vec2> velocityToReach(const Gravity &gravity, Motion start, Vec2 aim, double seconds)
{
    constexpr double nearEnough = 0.05; // m
    constexpr double nudge = 1e-3;      // m/s
    constexpr double longestStep = 300; // m/s, where orbits make the problem far from linear
    for (int i = 0; i < 40; ++i) {
        const auto endWith = [&](Vec2 extra) {
            return gravity.fall({start.position, start.velocity + extra}, seconds).position;
        };
        const Vec2 end = endWith({});
        const Vec2 miss = aim - end;
        if (miss.length() < nearEnough)
            return start.velocity;
        const Vec2 byX = (endWith({nudge, 0}) - end) / nudge;
        const Vec2 byY = (endWith({0, nudge}) - end) / nudge;
        const Vec2 step = Vec2{cross(miss, byY), cross(byX, miss)} / cross(byX, byY);
        start.velocity += gravity.mu > 0 ? step * std::min(1.0, longestStep / step.length()) : step;
    }
    return {};
}

/// Aims to one side of the target, so that a late or weak second burn cannot hit it.
std::vector<Burn> transfer(const WorldState &world, const Ship &ship, const Ship &target,
                           double departure, double duration)
{
    const Planet &planet = world.around(ship);
    const Gravity gravity = planet.gravity();
    const Motion start = predictMotion(world, ship, {}, departure);
    const Motion goal = predictMotion(world, target, {}, departure + duration);
    const double range = (target.body.position - ship.body.position).length();
    const double aside = ship.reach() + target.reach() + 30 + std::min(range / 3000, 200.0);

    Motion leaving = start;
    Vec2 aim = goal.position;
    Vec2 passing;
    for (int pass = 0; pass < 2; ++pass) {
        const std::optional<Vec2> velocity = velocityToReach(gravity, leaving, aim, duration);
        if (!velocity)
            return {};
        leaving.velocity = *velocity;
        passing = gravity.fall(leaving, duration).velocity - goal.velocity;
        aim = goal.position + passing.unit().perpendicular() * aside;
    }
    if (planet.isRound() && Orbit(leaving, gravity.mu).periapsis <
                                planet.radius + std::max(planet.airTop, 5 * planet.hillHeight))
        return {};
    return {{departure, leaving.velocity - start.velocity}, {departure + duration, -passing}};
}

/// When to set off after `soonest`, and the s of flight, if both orbits were round.
std::pair<double, double> hohmannWindow(const WorldState &world, const Ship &ship,
                                        const Ship &target, double soonest)
{
    constexpr double turn = 2 * std::numbers::pi;
    const Motion own = predictMotion(world, ship, {}, soonest);
    const Motion other = predictMotion(world, target, {}, soonest);
    const auto rateOf = [](const Motion &motion) {
        return cross(motion.position, motion.velocity) / dot(motion.position, motion.position);
    };
    const double axis = (own.position.length() + other.position.length()) / 2;
    const double seconds =
        turn / 2 * std::sqrt(std::pow(axis, 3) / world.around(ship).gravity().mu);
    const double lacking =
        other.position.heading() + rateOf(other) * seconds - own.position.heading() - turn / 2;
    const double gaining = rateOf(own) - rateOf(other);
    const double wait = wrapAngle(lacking) / gaining;
    return {soonest + (wait < 0 ? wait + turn / std::abs(gaining) : wait), seconds};
}

std::vector<Burn> cheapestTransfer(const WorldState &world, const Ship &ship, const Ship &target,
                                   double duration)
{
    const double period = lookAhead(world, ship, {});
    const double soonest = world.time + leadTime(ship, 200);
    const double range = (target.body.position - ship.body.position).length();
    std::vector<Burn> best;
    double least = never;
    const auto consider = [&](double departure, double seconds) {
        std::vector<Burn> burns = transfer(world, ship, target, departure, seconds);
        // Time counts too, and more so for a short hop.
        const double cost = costOf(ship, burns).deltaV +
                            (departure + seconds - world.time) / period * (range < 2e4 ? 20 : 5);
        if (!burns.empty() && cost < least)
            std::tie(best, least) = std::pair(std::move(burns), cost);
    };
    if (const auto [departure, seconds] = hohmannWindow(world, ship, target, soonest);
        duration <= 0 && std::isfinite(departure))
        consider(departure, seconds);
    for (int wait = 0; wait < 36; ++wait) {
        for (int length = 1; length <= (duration > 0 ? 1 : 9); ++length)
            consider(soonest + period * wait / 12, duration > 0 ? duration : period * length / 10);
    }
    return best;
}

std::vector<Burn> straightTransfer(const WorldState &world, const Ship &ship, const Ship &target,
                                   double duration)
{
    const double range = (target.body.position - ship.body.position).length();
    const double drift = (target.body.velocity - ship.body.velocity).length();
    const double acceleration = ship.flight.rating.thrust.length() / ship.mass();
    // About a quarter of an hour, if that leaves most of the propellant and time to coast.
    const double affordable = std::max(0.2, (deltaVLeft(ship) - drift) / 4);
    const double cruise = std::min({std::max(range / 900, 1.0), affordable,
                                    std::max(0.2, std::sqrt(range * acceleration) / 3)});
    if (duration <= 0)
        duration = std::max(range / cruise, 2 * leadTime(ship, cruise + drift));
    const double departure = world.time + leadTime(ship, range / duration + drift);
    return transfer(world, ship, target, departure, duration);
}

} // namespace

double leadTime(const Ship &ship, double deltaV)
{
    const double turning = mostTorque(ship, 1) / ship.body.mass.inertia();
    const double duration = costOf(ship, deltaV).duration;
    return 20 + ship.flight.rating.lag + (std::isfinite(duration) ? duration / 2 : 0) +
           (turning > 0 ? std::min(600.0, 3 * std::sqrt(std::numbers::pi / turning)) : 0);
}

std::vector<Arc> arcsOf(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                        double time)
{
    std::vector<Arc> arcs;
    Arc next{&world.around(ship), world.time, time, ship.body.motion()};
    const auto coastUntil = [&](double end) {
        next.end = end;
        std::ranges::copy(world.sky().coast(next), std::back_inserter(arcs));
    };
    for (const Burn &burn : burns) {
        if (burn.time > time)
            break;
        coastUntil(std::max(next.start, burn.time));
        const Arc &last = arcs.back();
        next = {last.body, last.end, time, last.at(last.end)};
        next.from.velocity += burn.deltaV;
    }
    coastUntil(time);
    return arcs;
}

Motion predictMotion(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                     double time)
{
    if (ship.flight.isResting())
        return ship.body.motion();
    const Arc last = arcsOf(world, ship, burns, time).back();
    return world.sky().seenFrom(world.around(ship), *last.body, last.at(time), time);
}

double lookAhead(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns)
{
    constexpr double farthest = 2e6; // s, which covers a trip to the Moon and back
    constexpr double escaping = 2e5; // s
    constexpr int mostCrossings = 2;
    const Planet &planet = world.around(ship);
    const double last = lastTime(world, burns);
    if (!planet.isRound())
        return last - world.time + (planet.hasGround() ? 300 : 3600);
    Arc arc = arcsOf(world, ship, burns, last).back();
    arc = {arc.body, last, never, arc.at(last)};
    for (int crossings = 0;; ++crossings) {
        const Orbit orbit = arc.orbit();
        arc.end = arc.start + std::min(orbit.period, farthest);
        const bool hitsFirst =
            orbit.periapsis < arc.body->radius && dot(arc.from.position, arc.from.velocity) < 0;
        const std::optional<Arc> next = hitsFirst ? std::nullopt : world.sky().cutAtBoundary(arc);
        if (!next && orbit.period == never)
            return arc.start + std::min(escaping, 2 * orbit.untilPeriapsis) - world.time;
        if (!next || crossings == mostCrossings)
            return arc.end - world.time;
        arc = *next;
    }
}

Encounter closestApproach(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                          const Ship &target)
{
    const auto at = [&](double time) {
        return Encounter{time, predictMotion(world, ship, burns, time),
                         predictMotion(world, target, {}, time)};
    };
    // How long until they would be nearest, if both went straight on.
    const auto straightOn = [](const Encounter &now) {
        const Vec2 velocity = now.other.velocity - now.own.velocity;
        return now.speed() > 1e-6
                   ? -dot(now.other.position - now.own.position, velocity) / dot(velocity, velocity)
                   : 0;
    };
    const double start = lastTime(world, burns);
    Encounter best = at(start);
    if (!world.around(ship).isRound())
        return at(start + std::max(0.0, straightOn(best)));

    constexpr int samples = 120;
    const double spacing = (world.time + lookAhead(world, ship, burns) - start) / samples;
    for (int i = 1; i <= samples; ++i) {
        if (const Encounter next = at(start + i * spacing); next.distance() < best.distance())
            best = next;
    }
    for (int i = 0; i < 8; ++i) {
        const double shift = std::clamp(straightOn(best), -spacing, spacing);
        if (const Encounter next = at(std::max(start, best.time + shift));
            next.distance() < best.distance())
            best = next;
    }
    return best;
}

std::vector<Burn> planIntercept(const WorldState &world, const Ship &ship, const Ship &target,
                                double duration)
{
    const Planet &planet = world.around(ship);
    if (!ship.sharesFrame(target))
        throw InputError(NavigationText::tr("The target is near another body. Go there first"));
    if (planet.hasGround() && (!planet.isRound() || ship.flight.situation != Situation::Flying ||
                               target.flight.situation != Situation::Flying))
        throw InputError(NavigationText::tr("Both ships must be in orbit to plan an intercept"));
    std::vector<Burn> burns = planet.isRound() ? cheapestTransfer(world, ship, target, duration)
                                               : straightTransfer(world, ship, target, duration);
    if (burns.empty())
        throw InputError(NavigationText::tr(
            "No path to the target stays clear of the planet. Raise the orbit first"));
    return burns;
}

Burn planMatch(const WorldState &world, const Ship &ship, const Ship &target)
{
    if (!ship.sharesFrame(target))
        throw InputError(NavigationText::tr("The target is near another body. Go there first"));
    const Encounter closest = closestApproach(world, ship, {}, target);
    const double time =
        std::max(closest.time, world.time + costOf(ship, closest.speed()).duration / 2);
    const double when = std::isfinite(time) ? time : closest.time;
    return {when, predictMotion(world, target, {}, when).velocity -
                      predictMotion(world, ship, {}, when).velocity};
}

Burn planCircle(const WorldState &world, const Ship &ship)
{
    const double mu = world.around(ship).gravity().mu;
    if (mu == 0 || ship.flight.situation != Situation::Flying)
        throw InputError(NavigationText::tr("There is no orbit to round off"));
    const Orbit orbit(ship.body.motion(), mu);
    if (orbit.apoapsis >= world.around(ship).influence)
        throw InputError(
            NavigationText::tr("The ship is escaping, and has no highest point. Slow down first"));
    const double time = world.time + orbit.untilApoapsis;
    const Motion top = predictMotion(world, ship, {}, time);
    const double way = cross(top.position, top.velocity) > 0 ? 1 : -1;
    const Vec2 circling =
        top.position.unit().perpendicular() * std::sqrt(mu / top.position.length());
    return {time, circling * way - top.velocity};
}

} // namespace hardstart
