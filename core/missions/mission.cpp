#include "core/missions/mission.h"

#include "core/missions/gauges.h"
#include "core/piloting/instruments.h"
#include "core/units/names.h"
#include "core/world/ground.h"

#include <algorithm>

namespace hardstart {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Mission)
};

struct Scene {
    const WorldState &world;
    const Ship &ship;
    const Planet &planet;
    const QString &to;

    double is(Situation situation) const { return ship.flight.situation == situation ? 1 : 0; }
    Orbit orbit() const { return {ship.body.motion(), planet.gravity().mu}; }
};

/// A gauge that has nothing to read gives this, which meets no condition.
constexpr double unread = std::numeric_limits<double>::quiet_NaN();

double distanceTo(const Scene &scene)
{
    const Vec2 position = scene.ship.body.position;
    if (const Planet::Site *site = scene.planet.site(scene.to))
        return std::abs(scene.planet.between(scene.planet.along(position), site->along));
    for (const Ship &other : scene.world.ships) {
        if (other.id != scene.ship.id && sameName(other.design().name, scene.to))
            return (other.body.position - position).length();
    }
    return unread;
}

double dryMassOf(const Scene &scene)
{
    double mass = 0;
    for (const PartState &part : scene.ship.parts)
        mass += part.fluidMass();
    return scene.ship.mass() - mass;
}

struct Gauge {
    QString name;
    double (*read)(const Scene &);
};

const std::vector<Gauge> &gauges()
{
    using S = const Scene &;
    static const std::vector<Gauge> all{
        {"time_s", [](S s) { return s.world.time; }},
        {"mass_kg", [](S s) { return s.ship.mass(); }},
        {"thrust_n", [](S s) { return s.ship.thrust(); }},
        {"dry_mass_kg", dryMassOf},
        {"isp_s", [](S s) { return s.ship.specificImpulse(); }},
        {"delta_v_m_s", [](S s) { return s.ship.deltaV; }},
        {"spin_rad_s", [](S s) { return std::abs(s.ship.body.spin); }},
        {"broken_parts",
         [](S s) {
             return static_cast<double>(std::ranges::count(s.ship.parts, true, &PartState::broken));
         }},
        {"speed_m_s", [](S s) { return referenceVelocity(s.world, s.ship).length(); }},
        {"altitude_m", [](S s) { return s.planet.altitude(s.ship.body.position); }},
        {"height_m", [](S s) { return clearance(s.ship, s.planet); }},
        {"along_m", [](S s) { return s.planet.along(s.ship.body.position); }},
        {"climb_m_s",
         [](S s) { return dot(s.ship.body.velocity, s.planet.up(s.ship.body.position)); }},
        {"periapsis_m",
         [](S s) { return s.planet.isRound() ? s.orbit().periapsis - s.planet.radius : unread; }},
        {"apoapsis_m",
         [](S s) { return s.planet.isRound() ? s.orbit().apoapsis - s.planet.radius : unread; }},
        {"skin_temperature_k", [](S s) { return s.ship.flight.skinTemperature; }},
        {"distance_m", distanceTo},
        {"flying", [](S s) { return s.is(Situation::Flying); }},
        {"moving", [](S s) { return s.is(Situation::Moving); }},
        {"parked", [](S s) { return s.is(Situation::Parked); }},
        {"docked", [](S s) { return s.world.isDocked(s.ship.id) ? 1.0 : 0.0; }},
    };
    return all;
}

} // namespace

std::optional<double> gaugeReading(const QString &name, const WorldState &world, const Ship &ship)
{
    const Ship *target = world.findShip(ship.flight.course.ship);
    const QString &to = target ? target->design().name : ship.flight.course.site;
    const auto gauge = std::ranges::find(gauges(), name, &Gauge::name);
    return gauge == gauges().end() ? std::nullopt
                                   : std::optional(gauge->read({world, ship, world.here(), to}));
}

double readingOf(const Condition &condition, const WorldState &world)
{
    const Ship &ship = world.ships.front();
    const auto gauge = std::ranges::find(gauges(), condition.reading, &Gauge::name);
    if (gauge != gauges().end())
        return gauge->read({world, ship, world.here(), condition.to});
    const std::optional<ValueRef> value = ship.plan->findValue(condition.reading);
    return value ? ship.value(*value) : unread;
}

QStringList gaugeNames()
{
    return namesOf(gauges());
}

bool areMet(const std::vector<Condition> &conditions, const WorldState &world)
{
    return std::ranges::all_of(conditions, [&](const Condition &condition) {
        const double value = readingOf(condition, world);
        return condition.above ? value > condition.threshold : value < condition.threshold;
    });
}

void advanceMission(WorldState &world, double dt)
{
    Mission &mission = world.mission;
    const Ship &ship = world.ships.front();
    if (mission.met >= std::ssize(mission.goals) || world.surroundings != Surroundings::Space ||
        ship.flight.situation == Situation::Crashed)
        return;
    const Goal &goal = mission.goals[mission.met];
    mission.held = areMet(goal.when, world) ? mission.held + dt : 0;
    if (mission.held <= goal.hold)
        return;
    mission.held = 0;
    ++mission.met;
    world.log(ship.id, {}, Event::Kind::Notice, Text::tr("Goal met: %1").arg(goal.text));
    if (mission.isWon())
        world.log(ship.id, {}, Event::Kind::Notice, Text::tr("%1 is complete.").arg(mission.title));
}

} // namespace hardstart
