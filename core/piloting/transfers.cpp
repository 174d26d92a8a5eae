#include "core/piloting/transfers.h"

#include "core/base/input_error.h"
#include "core/piloting/navigation.h"

#include <algorithm>

namespace hardstart {
namespace {

struct TransfersText {
    Q_DECLARE_TR_FUNCTIONS(Transfers)
};

/// The side of its body on which an arc passes is its sign: clockwise is positive.
double signedPeriapsis(const Arc &arc)
{
    return std::copysign(arc.orbit().periapsis, cross(arc.from.velocity, arc.from.position));
}

/// The first arc round a body, after a burn.
std::optional<Arc> arcRound(const Planet &body, const WorldState &world, const Ship &ship,
                            const std::vector<Burn> &burns)
{
    const double from = burns.empty() ? world.time : burns.back().time;
    for (const Arc &arc : arcsOf(world, ship, burns, world.time + lookAhead(world, ship, burns))) {
        if (arc.body == &body && arc.start >= from)
            return arc;
    }
    return {};
}

/// Where a function that has unlike signs at two values is zero.
double halveTo(const std::function<double(double)> &function, double low, double high)
{
    constexpr int halvings = 32;
    const bool rises = function(low) < 0;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        ((function(middle) < 0) == rises ? low : high) = middle;
    }
    return (low + high) / 2;
}

/// m by which the path after a burn misses a signed periapsis at a body; NaN if it never gets
/// there.
using Miss = std::function<double(const Burn &)>;

Miss missing(const Planet &body, double periapsis, const WorldState &world, const Ship &ship)
{
    return [&body, periapsis, &world, &ship](const Burn &burn) {
        const std::optional<Arc> arc = arcRound(body, world, ship, {burn});
        return arc ? signedPeriapsis(*arc) - periapsis : std::nan("");
    };
}

/// The least burn that is made soon and misses by nothing, by Newton's method along the gradient.
Burn correction(const Miss &miss, const WorldState &world, const Ship &ship)
{
    constexpr double nudge = 1e-3;     // m/s
    constexpr double nearEnough = 1;   // m
    constexpr double longestStep = 40; // m/s
    constexpr double usualSize = 100;  // m/s
    Burn burn{world.time + leadTime(ship, usualSize) + 30};
    for (int pass = 0; pass < 80; ++pass) {
        const double now = miss(burn);
        if (std::abs(now) < nearEnough)
            return burn;
        const Vec2 slope = Vec2{miss({burn.time, burn.deltaV + Vec2{nudge, 0}}) - now,
                                miss({burn.time, burn.deltaV + Vec2{0, nudge}}) - now} /
                           nudge;
        if (!std::isfinite(slope.length()) || slope == Vec2{})
            break;
        burn.deltaV -= slope.unit() * std::clamp(now / slope.length(), -longestStep, longestStep);
    }
    throw InputError(TransfersText::tr("No small burn puts the path right. Shape one by hand"));
}

Orbit closedOrbitOf(const WorldState &world, const Ship &ship)
{
    const Planet &planet = world.around(ship);
    const Orbit orbit(ship.body.motion(), planet.gravity().mu);
    if (!planet.isRound() || orbit.apoapsis >= planet.influence ||
        orbit.periapsis < planet.radius + std::max(planet.airTop, planet.hillHeight))
        throw InputError(
            TransfersText::tr("Get into an orbit first, clear of the air and the ground"));
    return orbit;
}

/// Straight ahead, by as much as puts the apoapsis at a radius.
Burn raising(const WorldState &world, const Ship &ship, double time, double apoapsis)
{
    const double mu = world.around(ship).gravity().mu;
    const auto [position, velocity] = predictMotion(world, ship, {}, time);
    // Energy and angular momentum are kept between here and there.
    const double lever = cross(position, velocity.unit()) / apoapsis;
    const double speed =
        std::sqrt(2 * mu * (1 / position.length() - 1 / apoapsis) / (1 - lever * lever));
    return {time, velocity.unit() * speed - velocity};
}

/// m over the datum at which a path should be lowest, for the air to take its speed off gently.
double entryAltitude(const Planet &planet)
{
    constexpr double density = 0.02; // kg/m³
    return planet.airTop > 0 ? planet.scaleHeight * std::log(planet.surfaceAir.density / density)
                             : 0;
}

} // namespace

std::vector<Burn> planManoeuvre(Manoeuvre manoeuvre, const WorldState &world, const Ship &ship)
{
    const Ship *target = world.findShip(ship.flight.course.ship);
    switch (manoeuvre) {
    case Manoeuvre::Circle:
        return {planCircle(world, ship)};
    case Manoeuvre::Transfer:
        return {planTransfer(world, ship)};
    case Manoeuvre::Capture:
        return {planCapture(world, ship)};
    case Manoeuvre::Return:
        return {planReturn(world, ship)};
    default:
        if (!target)
            throw InputError(
                TransfersText::tr("Click a ship on the spacemap first, to make it the target"));
        return manoeuvre == Manoeuvre::Match ? std::vector{planMatch(world, ship, *target)}
                                             : planIntercept(world, ship, *target);
    }
}

Burn planTransfer(const WorldState &world, const Ship &ship)
{
    constexpr int samples = 720;
    const Planet &planet = world.around(ship);
    const std::vector<const Planet *> moons = world.sky().moonsOf(planet);
    if (moons.empty())
        throw InputError(TransfersText::tr("There is no moon to go to from here"));
    const Planet &moon = *moons.front();
    const double low = moon.radius + moon.lowOrbit();
    if (const std::optional<Arc> pass = arcRound(moon, world, ship, {}))
        return correction(missing(moon, std::copysign(low, signedPeriapsis(*pass)), world, ship),
                          world, ship);

    const Orbit orbit = closedOrbitOf(world, ship);
    const Miss miss = missing(moon, low, world, ship);
    const auto leavingAt = [&](double time) {
        return raising(world, ship, time, moon.orbitRadius);
    };
    const auto missAt = [&](double time) { return miss(leavingAt(time)); };
    const double soonest = world.time + leadTime(ship, leavingAt(world.time).deltaV.length()) + 30;
    // The ship gains a whole turn on the moon in less than two of its own.
    const double spacing = 2 * orbit.period / samples;
    double before = missAt(soonest);
    for (int sample = 1; sample <= samples; ++sample) {
        const double time = soonest + sample * spacing;
        const double now = missAt(time);
        if (std::exchange(before, now) * now < 0)
            return leavingAt(halveTo(missAt, time - spacing, time));
    }
    throw InputError(
        TransfersText::tr("No transfer from this orbit meets %1. Round it off lower first")
            .arg(moon.label));
}

Burn planCapture(const WorldState &world, const Ship &ship)
{
    const Planet &planet = world.around(ship);
    if (!planet.isRound() || ship.flight.situation != Situation::Flying)
        throw InputError(TransfersText::tr("There is no orbit to round off"));
    Arc arc{&planet, world.time, never, ship.body.motion()};
    for (const Planet *moon : world.sky().moonsOf(planet))
        arc = arcRound(*moon, world, ship, {}).value_or(arc);
    const Orbit orbit = arc.orbit();
    if (orbit.periapsis < arc.body->radius + std::max(arc.body->airTop, arc.body->hillHeight))
        throw InputError(TransfersText::tr("The path runs into %1. Raise its lowest point first")
                             .arg(arc.body->label));
    const double time = std::isfinite(orbit.untilPeriapsis)
                            ? arc.start + orbit.untilPeriapsis
                            : world.time + leadTime(ship, ship.body.velocity.length());
    const auto [position, velocity] = arc.at(time);
    const double speed = std::sqrt(arc.body->gravity().mu / position.length());
    return {time,
            position.unit().perpendicular() * std::copysign(speed, cross(position, velocity)) -
                velocity};
}

Burn planReturn(const WorldState &world, const Ship &ship)
{
    constexpr int samples = 90;
    constexpr int sizes = 12;
    const Planet &here = world.around(ship);
    const Planet *parent = world.sky().parentOf(here);
    const Planet &home = parent ? *parent : here;
    if (!home.isRound() || ship.flight.situation != Situation::Flying)
        throw InputError(TransfersText::tr("There is no orbit to come back from"));
    const double low = home.radius + entryAltitude(home);
    if (const std::optional<Arc> fall = arcRound(home, world, ship, {}))
        return correction(missing(home, std::copysign(low, signedPeriapsis(*fall)), world, ship),
                          world, ship);

    const Orbit orbit = closedOrbitOf(world, ship);
    const Miss miss = missing(home, low, world, ship);
    const double moonSpeed = here.orbitRadius * here.orbitRate;
    const double soonest = world.time + leadTime(ship, moonSpeed) + 30;
    std::optional<Burn> best;
    for (int sample = 0; sample < samples; ++sample) {
        const double time = soonest + orbit.period * sample / samples;
        const Burn leaving = raising(world, ship, time, 2 * here.influence);
        const auto ahead = [&](double size) { return Burn{time, leaving.deltaV.unit() * size}; };
        const auto missWith = [&](double size) { return miss(ahead(size)); };
        const double stride = moonSpeed / sizes;
        for (int step = 0; step < sizes; ++step) {
            const double size = leaving.deltaV.length() + step * stride;
            if (best && size > best->deltaV.length())
                break;
            if (missWith(size) > 0 && missWith(size + stride) < 0) {
                const Burn burn = ahead(halveTo(missWith, size, size + stride));
                best = best && best->deltaV.length() < burn.deltaV.length() ? best : burn;
                break;
            }
        }
    }
    if (!best)
        throw InputError(TransfersText::tr("No burn from this orbit reaches %1. Round it off first")
                             .arg(home.label));
    return *best;
}

} // namespace hardstart
