#include "core/motion/gauges.h"

#include "core/base/names.h"
#include "core/flight/orbit.h"
#include "core/motion/ground.h"

#include <algorithm>

namespace hardstart {
namespace {

struct Viewpoint {
    const WorldState &world;
    const Ship &ship;
    const Planet &planet;
    const QString &to;

    double is(Situation situation) const { return ship.flight.situation == situation ? 1 : 0; }
    Orbit orbit() const { return {ship.body.motion(), planet.gravity().mu}; }
};

double distanceTo(const Viewpoint &from)
{
    const Vec2 position = from.ship.body.position;
    if (const Planet::Site *site = from.planet.site(from.to))
        return std::abs(from.planet.between(from.planet.along(position), site->along));
    for (const Ship &other : from.world.ships) {
        if (other.id != from.ship.id && other.sharesFrame(from.ship) &&
            sameName(other.design().name, from.to))
            return (other.body.position - position).length();
    }
    return unread;
}

double dryMassOf(const Viewpoint &from)
{
    double mass = 0;
    for (const PartState &part : from.ship.parts)
        mass += part.fluidMass();
    return from.ship.mass() - mass;
}

/// A setting, summed over the sound parts that have it.
double totalOf(const Ship &ship, Tunable Capabilities::*setting)
{
    double total = 0;
    for (int part = 0; part < std::ssize(ship.parts); ++part)
        total += ship.parts[part].broken
                     ? 0
                     : ship.parts[part].valueOr(ship.capabilities(part).*setting, 0);
    return total;
}

struct Gauge {
    QString name;
    double (*read)(const Viewpoint &);
};

const std::vector<Gauge> &gauges()
{
    using From = const Viewpoint &;
    static const std::vector<Gauge> all{
        {"time_s", [](From from) { return from.world.time; }},
        {"mass_kg", [](From from) { return from.ship.mass(); }},
        {"thrust_n", [](From from) { return from.ship.thrust(); }},
        {"dry_mass_kg", dryMassOf},
        {"isp_s", [](From from) { return from.ship.specificImpulse(); }},
        {"delta_v_m_s", [](From from) { return from.ship.deltaV; }},
        {"spin_rad_s", [](From from) { return std::abs(from.ship.body.spin); }},
        {"broken_parts",
         [](From from) {
             return static_cast<double>(
                 std::ranges::count(from.ship.parts, true, &PartState::broken));
         }},
        {"speed_m_s", [](From from) { return referenceVelocity(from.world, from.ship).length(); }},
        {"altitude_m", [](From from) { return from.planet.altitude(from.ship.body.position); }},
        {"height_m", [](From from) { return clearance(from.ship, from.planet); }},
        {"along_m", [](From from) { return from.planet.along(from.ship.body.position); }},
        {"climb_m_s",
         [](From from) {
             return dot(from.ship.body.velocity, from.planet.up(from.ship.body.position));
         }},
        {"periapsis_m",
         [](From from) {
             return from.planet.isRound() ? from.orbit().periapsis - from.planet.radius : unread;
         }},
        {"apoapsis_m",
         [](From from) {
             return from.planet.isRound() ? from.orbit().apoapsis - from.planet.radius : unread;
         }},
        {"skin_temperature_k", [](From from) { return from.ship.flight.skinTemperature; }},
        {"distance_m", distanceTo},
        {"near", [](From from) { return from.planet.name == from.to ? 1.0 : 0.0; }},
        {"dynamic_pressure_pa",
         [](From from) {
             const Vec2 velocity = from.ship.body.velocity;
             return from.planet.air(from.ship.body.position).density * dot(velocity, velocity) / 2;
         }},
        {"launch_mass_kg", [](From from) { return from.ship.flight.launchMass; }},
        {"payload_kg", [](From from) { return totalOf(from.ship, &Capabilities::payload); }},
        {"crew", [](From from) { return totalOf(from.ship, &Capabilities::seats); }},
        {"stage_spent", [](From from) { return from.ship.flight.staging.isSpent ? 1.0 : 0.0; }},
        {"autopilot_busy",
         [](From from) {
             return from.ship.flight.autopilot.mode >= Autopilot::Mode::Burn ? 1.0 : 0.0;
         }},
        {"flying", [](From from) { return from.is(Situation::Flying); }},
        {"moving", [](From from) { return from.is(Situation::Moving); }},
        {"parked", [](From from) { return from.is(Situation::Parked); }},
        {"docked", [](From from) { return from.world.isDocked(from.ship.id) ? 1.0 : 0.0; }},
    };
    return all;
}

} // namespace

QStringList gaugeNames()
{
    return namesOf(gauges());
}

std::optional<double> gaugeReading(const QString &name, const WorldState &world, const Ship &ship,
                                   const QString &to)
{
    const auto gauge = std::ranges::find(gauges(), name, &Gauge::name);
    if (gauge == gauges().end())
        return {};
    return gauge->read({world, ship, world.around(ship), to});
}

Vec2 referenceVelocity(const WorldState &world, const Ship &ship)
{
    const Ship *target =
        world.around(ship).hasGround() ? nullptr : world.findShip(ship.flight.course.ship);
    return ship.body.velocity - (target ? target->body.velocity : Vec2{});
}

} // namespace hardstart
