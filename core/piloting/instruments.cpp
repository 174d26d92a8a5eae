#include "core/piloting/instruments.h"

#include "core/motion/airflow.h"
#include "core/motion/ground.h"
#include "core/piloting/rating.h"

#include <algorithm>

namespace hardstart {
namespace {

struct InstrumentsText {
    Q_DECLARE_TR_FUNCTIONS(Instruments)
};

void readParts(const Ship &ship, Instruments &shown)
{
    constexpr double lowShare = 0.1;
    const std::vector<EngineRating::Draw> &draws = ship.flight.rating.draws;
    std::optional<double> emptiest;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const PartDesign &design = ship.design().parts[part];
        const PartState &state = ship.parts[part];
        shown.propellant += ship.liquidIn(part) + ship.gasIn(part);
        const Capabilities::Battery &battery = design.type->capabilities.battery;
        if (battery && state[battery.connected] > 0) {
            shown.charge += state[battery.charge];
            shown.capacity += state[battery.capacity];
        }
        const Capabilities::Tank &tank = design.type->capabilities.tank;
        if (tank && state[tank.level] > 0)
            shown.settled = std::min(shown.settled.value_or(1), state[tank.settled]);
        if (tank && std::ranges::count(draws, design.id, &EngineRating::Draw::tank) > 0) {
            const double share = state[tank.liquid] > 0
                                     ? state[tank.level] / std::max(state[tank.fill], 0.01)
                                     : state[tank.pressureShare];
            emptiest = std::min(emptiest.value_or(1), share);
        }
        if (const PartStatus status = ship.parts[part].status;
            isWarning(status) && status != PartStatus::Unsettled)
            shown.troubledParts.emplace_back(design.id, status);
    }
    shown.propellantShare = emptiest.value_or(0);
    if (emptiest && *emptiest < lowShare)
        shown.warnings.prepend(InstrumentsText::tr("Propellant low"));
}

Instruments::NearPlanet readPlanet(const Planet &planet, const Ship &ship)
{
    const RigidBody &body = ship.body;
    const double speed = body.velocity.length();
    const double skin = ship.flight.skinTemperature;
    Instruments::NearPlanet figures{
        .altitude = planet.altitude(body.position),
        .height = std::max(0.0, clearance(ship, planet)),
        .climb = dot(body.velocity, planet.up(body.position)),
        .groundSpeed = dot(body.velocity, planet.level(body.position)),
        .dynamicPressure = planet.air(body.position).density * speed * speed / 2,
        .attack = speed > 1 ? wrapAngle(body.heading - body.velocity.heading()) : 0,
        .skinTemperature = skin,
        .skinShare = (skin - roomTemperature) / (skinLimit - roomTemperature)};
    if (planet.isRound()) {
        const Orbit orbit(body.motion(), planet.gravity().mu);
        figures.periapsis = orbit.periapsis - planet.radius;
        if (orbit.apoapsis < planet.influence)
            figures.apoapsis = orbit.apoapsis - planet.radius;
        figures.untilApoapsis = orbit.untilApoapsis;
        figures.untilPeriapsis = orbit.untilPeriapsis;
    }
    return figures;
}

} // namespace

Instruments Instruments::of(const WorldState &world, const Ship &ship)
{
    constexpr double lowCharge = 0.1;   // of the capacity
    constexpr double leastSpeed = 0.05; // m/s, below which it has no direction
    const Planet &planet = world.around(ship);
    const RigidBody &body = ship.body;
    const double vertical = planet.up(body.position).heading();
    const Vec2 velocity = referenceVelocity(world, ship);
    Instruments shown{.heading = wrapAngle(body.heading - vertical),
                      .speed = velocity.length(),
                      .spin = body.spin,
                      .felt = ship.feltAcceleration.length()};
    if (shown.speed > leastSpeed)
        shown.prograde = wrapAngle(velocity.heading() - vertical);
    if (ship.flight.rating.known)
        shown.deltaV = deltaVLeft(ship);
    readParts(ship, shown);
    if (planet.hasGround())
        shown.nearPlanet = readPlanet(planet, ship);
    if (const std::optional<Motion> target = targetOf(world, ship)) {
        const Ship *other = world.findShip(ship.flight.course.ship);
        const Vec2 offset = target->position - body.position;
        const Vec2 passing = body.velocity - target->velocity;
        shown.target = {other ? other->design().name : planet.site(ship.flight.course.site)->label,
                        wrapAngle(offset.heading() - vertical), offset.length(),
                        dot(passing, offset.unit()), passing};
    }

    if (shown.settled && *shown.settled < 1)
        shown.warnings.prepend(InstrumentsText::tr("Propellant unsettled"));
    if (shown.capacity > 0 && shown.charge < lowCharge * shown.capacity)
        shown.warnings.prepend(InstrumentsText::tr("Charge low"));
    if (ship.flight.staging.isSpent)
        shown.warnings.prepend(InstrumentsText::tr("Stage spent: drop it"));
    if (ship.flight.steering.unable)
        shown.warnings.prepend(InstrumentsText::tr("Cannot steer that way"));
    if (ship.flight.skinTemperature > skinWarning)
        shown.warnings.prepend(InstrumentsText::tr("Hull overheating"));
    return shown;
}

std::optional<Motion> targetOf(const WorldState &world, const Ship &ship)
{
    if (const Ship *target = world.findShip(ship.flight.course.ship))
        return world.sky().seenFrom(world.around(ship), world.around(*target),
                                    target->body.motion(), world.time);
    if (const Planet::Site *site = world.around(ship).site(ship.flight.course.site))
        return Motion{world.around(ship).place(site->along, 0)};
    return {};
}

QString labelOf(Situation situation)
{
    return QStringList{InstrumentsText::tr("Flying"), InstrumentsText::tr("On the ground"),
                       InstrumentsText::tr("Parked"), InstrumentsText::tr("Crashed")}
        .at(static_cast<int>(situation));
}

QString labelOf(Autopilot::Mode mode)
{
    return QStringList{InstrumentsText::tr("Off"),          InstrumentsText::tr("Kill spin"),
                       InstrumentsText::tr("Hold heading"), InstrumentsText::tr("Prograde"),
                       InstrumentsText::tr("Retrograde"),   InstrumentsText::tr("Face target"),
                       InstrumentsText::tr("Fly plan"),     InstrumentsText::tr("Approach"),
                       InstrumentsText::tr("Dock"),         InstrumentsText::tr("Hover"),
                       InstrumentsText::tr("Land"),         InstrumentsText::tr("Ascend")}
        .at(static_cast<int>(mode));
}

QString activityOf(const Ship &ship)
{
    const Autopilot &autopilot = ship.flight.autopilot;
    if (!ship.flight.staging.lighting.isEmpty())
        return InstrumentsText::tr("Staging");
    if (autopilot.mode < Autopilot::Mode::Burn || autopilot.mode == Autopilot::Mode::Hover)
        return {};
    if (autopilot.mode == Autopilot::Mode::Ascend && autopilot.stage != Autopilot::Stage::Waiting)
        return InstrumentsText::tr("Climbing to orbit");
    const bool lands = autopilot.mode == Autopilot::Mode::Land;
    return QStringList{InstrumentsText::tr("Coasting to the burn"),
                       InstrumentsText::tr("Settling propellant"),
                       lands ? InstrumentsText::tr("Braking") : InstrumentsText::tr("Burning"),
                       InstrumentsText::tr("Shutting down"),
                       InstrumentsText::tr("Trimming on thrusters"),
                       lands ? InstrumentsText::tr("Coming down")
                             : InstrumentsText::tr("Closing on thrusters")}
        .at(static_cast<int>(autopilot.stage));
}

} // namespace hardstart
