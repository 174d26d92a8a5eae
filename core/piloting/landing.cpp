// How the autopilot hovers and lands: it leans the main engines' thrust, and throttles it.
#include "core/motion/airflow.h"
#include "core/motion/ground.h"
#include "core/piloting/cockpit.h"
#include "core/state/throttle.h"

#include <algorithm>

namespace hardstart {
namespace {

using Stage = Autopilot::Stage;

constexpr double steepestLean = 0.35; // rad, once it is slow
constexpr double fastestDrift = 35;   // m/s
constexpr double gateHeight = 250;    // m over the datum, where braking ends
constexpr double brakingShare = 0.8;  // of the engines' thrust, which leaves some to correct with

/// In the frame of the ground beneath: x along and y up.
struct Descent {
    explicit Descent(const Cockpit &cockpit)
    {
        const Planet &planet = cockpit.planet();
        const Ship &ship = cockpit.ship;
        const Vec2 position = ship.body.position;
        vertical = planet.up(position).heading();
        velocity = ship.body.velocity.rotated(-vertical);
        height = clearance(ship, planet);
        altitude = planet.altitude(position);
        weight = planet.gravity().at(position).length();
        lightening = planet.isRound() ? velocity.x * velocity.x / position.length() : 0;
        most = ship.flight.rating.thrust.length() / ship.mass();
        const Planet::Site *site = planet.site(ship.flight.course.site);
        if (site && cockpit.autopilot().mode == Autopilot::Mode::Land) {
            toGo = planet.between(planet.along(position), site->along);
            // From orbit it goes on round, if the site is behind or too near to stop at.
            if (planet.isRound() && lightening > weight / 2 &&
                cockpit.autopilot().stage == Stage::Waiting &&
                *toGo / velocity.x < std::abs(velocity.x) / (2 * most))
                *toGo += std::copysign(2 * std::numbers::pi * planet.radius, velocity.x);
        }
    }

    double vertical = 0; // rad
    Vec2 velocity;       // m/s
    double height = 0;   // m over the ground
    double altitude = 0; // m
    // Accelerations, in m/s².
    double weight = 0;
    double lightening = 0; ///< by going round
    double most = 0;
    std::optional<double> toGo; // m along to the site
};

/// Slows steadily so as to stop over the site, and sinks so as to be at the gate by then.
Vec2 brake(const Descent &now, const Planet &planet)
{
    const double speed = std::abs(now.velocity.x);
    const double ahead = now.toGo.value_or(0) * now.velocity.x / speed;
    const double gate = gateHeight + (now.toGo ? 0 : planet.hillHeight);
    // With no site, a strong engine must not stop it before it has had time to fall.
    const double falling = std::sqrt(6 * std::max(1.0, now.altitude - gate) / now.weight); // s
    const double slowing = ahead > 0 ? std::min(now.most, speed * speed / (2 * ahead))
                                     : std::min(brakingShare * now.most, speed / falling);
    const double left = speed / slowing + 8; // s
    const double lift = 6 * (gate - now.altitude) / (left * left) - 4 * now.velocity.y / left;
    return {-std::copysign(slowing, now.velocity.x), lift + now.weight - now.lightening};
}

/// Follows a wanted velocity, leaning only a little.
Vec2 drift(const Descent &now, Vec2 wanted)
{
    constexpr double driftGain = 0.4; // 1/s
    constexpr double climbGain = 0.8; // 1/s
    const double lift =
        std::max(now.weight + climbGain * (wanted.y - now.velocity.y), now.weight / 3);
    const double most = lift * std::tan(steepestLean) * std::clamp(now.height / 4, 0.15, 1.0);
    return {std::clamp(driftGain * (wanted.x - now.velocity.x), -most, most), lift};
}

/// m/s from which `spare` m/s² can stop within a distance, easing off near its end.
double safeSpeed(double distance, double spare, double easingTime)
{
    const double size = std::abs(distance);
    return std::copysign(std::min(std::sqrt(2 * spare * size), size / easingTime), distance);
}

double climbTo(const Descent &now, double height)
{
    const double spare = std::max(0.05, std::min(now.most - now.weight, now.weight) / 4);
    return std::min(safeSpeed(height - now.height, spare, 4), 6.0);
}

Vec2 landingVelocity(const Descent &now)
{
    constexpr double touchdown = 0.7; // m/s
    const double away = now.toGo.value_or(0);
    const double along = safeSpeed(away, now.weight * std::tan(steepestLean) / 2.5, 6);
    // It stays clear of the hills until it is over the site, and has stopped.
    const double off = std::abs(away) + 3 * std::abs(now.velocity.x);
    const double floor = std::min(std::max(0.0, off - 5), 60.0);
    return {std::clamp(along, -fastestDrift, fastestDrift),
            climbTo(now, floor) - (floor == 0 ? touchdown : 0)};
}

void lowerGear(const Cockpit &cockpit)
{
    const ControlGroup gear{.types = {"gear"}};
    setLevel(cockpit.ship, {gear, membersOf(gear, *cockpit.ship.plan)}, 1, cockpit.retune);
}

/// The throttle is moved until the thrust is right, since the two need not be in proportion.
SteeringDemand push(const Cockpit &cockpit, const Descent &now, Vec2 acceleration)
{
    const Ship &ship = cockpit.ship;
    // The cosine of its error in heading. In air it may need its gimbal to turn at all.
    const double leastFacing = cockpit.world.airAround(ship).density > 0 ? 0.2 : 0.8;
    const double heading = cockpit.headingToPush(acceleration.rotated(now.vertical));
    const double facing = std::cos(heading - ship.body.heading);
    const double wanted = facing > leastFacing ? acceleration.length() * facing : 0;
    const double missing = (wanted - ship.thrust() / ship.mass()) / now.most;
    const double rate = 1 / (0.3 + 2 * ship.flight.rating.lag);
    // An engine that takes a sequence to start is kept alight.
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    const bool staysLit = main && main->group.sequenced && cockpit.throttle() > 0;
    cockpit.setThrottle(std::clamp(cockpit.throttle() + missing * rate * cockpit.dt,
                                   staysLit ? lowestThrottle(ship) : 0, 1.0));
    return {heading};
}

/// m over the ground at which a fall would end, were the engines lit now at a share of their
/// thrust.
double stoppingHeight(const Cockpit &cockpit, const Descent &now, double share)
{
    constexpr double step = 0.25; // s
    const Planet &planet = cockpit.planet();
    const Ship &ship = cockpit.ship;
    const double dragPerDensity = dragAreas(ship).y / (2 * ship.mass());
    double sinking = -now.velocity.y;
    double fallen = sinking * ship.flight.rating.lag;
    while (sinking > 0 && fallen < now.height) {
        const double density = planet.air(planet.place(0, now.altitude - fallen)).density;
        sinking +=
            (now.weight - share * now.most - density * dragPerDensity * sinking * sinking) * step;
        fallen += sinking * step;
    }
    return now.height - fallen;
}

/// Falls tail first with its engines off, and lights them as late as leaves thrust to correct with.
SteeringDemand fall(const Cockpit &cockpit, const Descent &now)
{
    constexpr double lateShare = 0.65; // of the engines' thrust
    constexpr double lowGate = 60;     // m
    constexpr double gateSpeed = 10;   // m/s
    const Ship &ship = cockpit.ship;
    if (cockpit.autopilot().stage == Stage::Waiting) {
        if (now.velocity.y < 0 && stoppingHeight(cockpit, now, lateShare) < 2 * lowGate)
            cockpit.enter(Stage::Firing);
        cockpit.setThrottle(0);
        const Vec2 way = Vec2{-now.velocity.x, std::abs(now.velocity.y) + 50};
        return {cockpit.headingToPush(way.rotated(now.vertical))};
    }
    const double sinking = std::max(gateSpeed, -now.velocity.y);
    const double room = std::max(now.height - lowGate, gateSpeed);
    const double slowing = (sinking * sinking - gateSpeed * gateSpeed) / (2 * room);
    const double drag = std::max(0.0, ship.feltAcceleration.length() - ship.thrust() / ship.mass());
    const double lift = std::max(now.weight / 3, now.weight + slowing - drag);
    const double most = lift * std::tan(steepestLean);
    return push(cockpit, now, {std::clamp(-now.velocity.x * sinking / room, -most, most), lift});
}

} // namespace

SteeringDemand flyOnThrust(const Cockpit &cockpit)
{
    constexpr double orbitalShare = 0.9;
    Autopilot &autopilot = cockpit.autopilot();
    const Ship &ship = cockpit.ship;
    const Descent now(cockpit);
    if (now.most <= 0)
        return cockpit.finish(
            Event::Kind::Warning,
            QCoreApplication::translate("Landing", "The main engines give no thrust."));
    if (autopilot.mode == Autopilot::Mode::Hover) {
        const Vec2 nudge = ship.flight.helm.slide;
        autopilot.height = std::max(0.0, autopilot.height + 4 * nudge.y * cockpit.dt);
        return push(cockpit, now, drift(now, {15 * nudge.x, climbTo(now, autopilot.height)}));
    }

    const double speed = std::abs(now.velocity.x);
    const bool isSlow =
        speed < 6 || (speed < 1.5 * fastestDrift && autopilot.stage != Stage::Firing);
    const double flattest = cockpit.world.airAround(ship).density > 0 ? 3 : 1; // run over drop
    const bool isSteep =
        (isSlow || speed < flattest * std::abs(now.velocity.y)) && now.lightening < now.weight / 4;
    const bool isFalling =
        now.height > 4 * gateHeight || now.velocity.y < 1.3 * climbTo(now, 0) - 5;
    if (isSteep && isFalling && autopilot.stage != Stage::Closing) {
        if (now.height < 4 * gateHeight)
            lowerGear(cockpit);
        return fall(cockpit, now);
    }
    if (isSlow && autopilot.stage != Stage::Closing) {
        cockpit.enter(Stage::Closing);
        lowerGear(cockpit);
    }
    if (autopilot.stage == Stage::Closing) {
        const Vec2 wanted = landingVelocity(now);
        if (now.height > 0 || std::abs(now.toGo.value_or(0)) > 10)
            return push(cockpit, now, drift(now, wanted));
        cockpit.setThrottle(0);
        autopilot = {};
        return {};
    }

    const Vec2 braking = brake(now, cockpit.planet());
    // Part of the thrust must hold the ship's weight, and only the rest can brake.
    const double usable =
        std::sqrt(std::max(0.1, std::pow(brakingShare * now.most, 2) - now.weight * now.weight));
    const bool isInOrbit = now.lightening > orbitalShare * now.weight;
    if (autopilot.stage == Stage::Waiting && std::abs(braking.x) < usable && isInOrbit &&
        now.toGo) {
        cockpit.setThrottle(0);
        const double spin = -now.velocity.x / ship.body.position.length();
        return {cockpit.headingToPush(Vec2{-now.velocity.x, 0}.rotated(now.vertical)), spin};
    }
    if (autopilot.stage == Stage::Waiting)
        cockpit.enter(Stage::Firing);
    return push(cockpit, now, braking);
}

double untilBraking(const WorldState &world, const Ship &ship)
{
    const Planet &planet = world.around(ship);
    const Planet::Site *site = planet.site(ship.flight.course.site);
    const double speed = dot(ship.body.velocity, planet.level(ship.body.position));
    const double most = ship.flight.rating.thrust.length() / ship.mass();
    if (!site || !planet.isRound() || ship.flight.autopilot.stage != Stage::Waiting || speed == 0)
        return 0;
    const double toSite = planet.between(planet.along(ship.body.position), site->along) / speed;
    const double stopping = std::abs(speed) / (2 * most); // s at this speed, at the very least
    const double turn = 2 * std::numbers::pi * planet.radius / std::abs(speed);
    return std::max(0.0, toSite + (toSite < stopping ? turn : 0) - 2 * stopping - 20);
}

} // namespace hardstart
