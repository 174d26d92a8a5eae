// How the autopilot climbs to an orbit.
#include "core/piloting/ascent.h"

#include "core/piloting/cockpit.h"
#include "core/piloting/navigation.h"
#include "core/piloting/rating.h"

#include <algorithm>

namespace hardstart {
namespace {

struct AscentText {
    Q_DECLARE_TR_FUNCTIONS(Ascent)
};

constexpr double rightAngle = std::numbers::pi / 2;

/// A motion in the frame of the ground beneath, with x the way that the orbit is to go.
struct Climb {
    Climb(const Planet &planet, const Motion &motion)
        : up(planet.up(motion.position)), ahead(planet.level(motion.position)),
          altitude(planet.altitude(motion.position))
    {
        constexpr double undecided = 100; // m/s
        ahead = dot(motion.velocity, ahead) < -undecided ? -ahead : ahead;
        velocity = {dot(motion.velocity, ahead), dot(motion.velocity, up)};
        weight = planet.gravity().at(motion.position).length();
        if (planet.isRound()) {
            weight -= velocity.x * velocity.x / motion.position.length();
            top = Orbit(motion, planet.gravity().mu).apoapsis - planet.radius;
        }
    }

    Vec2 toward(double elevation) const
    {
        return ahead * std::cos(elevation) + up * std::sin(elevation);
    }

    Vec2 up;
    Vec2 ahead;
    double altitude = 0; // m
    Vec2 velocity;       // m/s
    double weight = 0;   // m/s², less what going round takes off
    double top = 0;      // m over the datum
};

double accelerationNow(const Ship &ship)
{
    const double rated = ship.flight.rating.thrust.length();
    return std::max(ship.thrust(), rated / 2) / ship.mass();
}

/// s of burning that an orbit at this altitude still takes.
double timeToOrbit(const Cockpit &cockpit, const Climb &now, double altitude)
{
    const Planet &planet = cockpit.planet();
    const double speed = std::sqrt(planet.gravity().mu / (planet.radius + altitude));
    return costOf(cockpit.ship, std::max(0.0, speed - now.velocity.x)).duration;
}

/// For engines too weak to coast: comes level at the orbit's altitude just as it has the speed.
SteeringDemand insert(const Cockpit &cockpit, const Climb &now)
{
    constexpr double leastTime = 15;   // s, so that the end does not swing about
    constexpr Range lifts{-0.35, 0.8}; // shares of the thrust
    const Ship &ship = cockpit.ship;
    const double altitude = cockpit.autopilot().height;
    const double circling = std::sqrt(cockpit.planet().gravity().mu / ship.body.position.length());
    if (now.velocity.x + ship.thrust() / ship.mass() * ship.flight.rating.tail >= circling)
        return cockpit.finish(Event::Kind::Notice, AscentText::tr("In orbit."));
    const double left = timeToOrbit(cockpit, now, now.altitude);
    const double rise = left > 4 * leastTime ? 6 * (altitude - now.altitude) / (left * left) -
                                                   4 * now.velocity.y / left
                                             : -now.velocity.y / std::max(left, leastTime / 3);
    const double lift =
        std::clamp((rise + now.weight) / accelerationNow(ship), lifts.least, lifts.most);
    return {cockpit.headingToPush(now.toward(std::asin(lift)))};
}

} // namespace

Vec2 climbDirection(const Planet &planet, const Motion &motion, double altitude,
                    double acceleration)
{
    constexpr double towerHeight = 60; // m
    constexpr double turnPower = 0.45; // lower leans over sooner
    constexpr double mostLoad = 2500;  // Pa·rad of dynamic pressure times the angle of attack
    constexpr double leastClimb = 60;  // m/s that it works toward, while it is low
    constexpr double response = 20;    // s
    const Climb now(planet, motion);
    if (!planet.isRound() || planet.height(motion.position) < towerHeight)
        return now.up;
    const double share = std::clamp(now.top / altitude, 0.0, 1.0);
    const double lift = now.weight + (leastClimb - now.velocity.y) / response;
    double elevation = std::max(rightAngle * (1 - std::pow(share, turnPower)),
                                std::asin(std::clamp(lift / acceleration, 0.0, 1.0)));
    const double pressure =
        planet.air(motion.position).density * dot(now.velocity, now.velocity) / 2;
    if (const double most = mostLoad / (pressure + 1); most < rightAngle && now.velocity.y > 0) {
        const double path = std::atan2(now.velocity.y, now.velocity.x);
        elevation = std::clamp(elevation, path - most, path + most);
    }
    return now.toward(elevation);
}

/// It climbs in Stage::Settling, and then either coasts in Stage::Waiting to a burn that it plans,
/// or burns on in Stage::Firing.
SteeringDemand flyAscent(const Cockpit &cockpit)
{
    using enum Autopilot::Stage;
    constexpr double leastCoast = 60;   // s that is worth a relight
    constexpr double startingTime = 30; // s
    Ship &ship = cockpit.ship;
    Autopilot &autopilot = cockpit.autopilot();
    const Planet &planet = cockpit.planet();
    const Climb now(planet, ship.body.motion());
    if (autopilot.stage == Waiting) {
        const double clear = std::max(planet.airTop, planet.hillHeight);
        if (now.top < (clear + autopilot.height) / 2 || now.velocity.y < 0) {
            cockpit.enter(Settling);
        } else if (now.altitude > clear &&
                   ship.thrust() < ship.flight.rating.thrust.length() / 100) {
            ship.flight.course.burns = {planCircle(cockpit.world, ship)};
            autopilot = {Autopilot::Mode::Burn};
        }
        return {
            cockpit.headingToPush(ship.body.velocity.length() > 1 ? ship.body.velocity : now.up)};
    }

    if (cockpit.throttle() < 1)
        cockpit.setThrottle(1);
    if (ship.thrust() > ship.flight.rating.thrust.length() / 20)
        autopilot.inStage = 0;
    if (autopilot.inStage > startingTime)
        return cockpit.finish(
            Event::Kind::Warning,
            AscentText::tr("The engines stopped short of orbit. The ship needs more delta-v."));
    if (autopilot.stage == Firing)
        return insert(cockpit, now);
    if (now.top >= autopilot.height) {
        const double toTop =
            now.velocity.y > 0 ? Orbit(ship.body.motion(), planet.gravity().mu).untilApoapsis : 0;
        const bool coasts = toTop > timeToOrbit(cockpit, now, autopilot.height) / 2 + leastCoast;
        cockpit.enter(coasts ? Waiting : Firing);
        cockpit.setThrottle(coasts ? 0 : 1);
    }
    return {cockpit.headingToPush(
        climbDirection(planet, ship.body.motion(), autopilot.height, accelerationNow(ship)))};
}

} // namespace hardstart
