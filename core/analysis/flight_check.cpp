#include "core/analysis/flight_check.h"

#include "core/base/names.h"
#include "core/piloting/allocator.h"
#include "core/piloting/trial.h"
#include "core/ship/rigging.h"
#include "core/ship/stages.h"

namespace hardstart {
namespace {

struct FlightCheckText {
    Q_DECLARE_TR_FUNCTIONS(FlightCheck)
};

QString ratioText(double ratio)
{
    return QLocale().toString(ratio, 'f', 2);
}

Prospect liftOff(const StageFigures &first, const Planet &planet)
{
    constexpr double briskEnough = 1.15;
    const QString ratio = ratioText(first.thrustToWeight);
    if (first.thrustToWeight <= 1)
        return {false, FlightCheckText::tr(
                           "It will not lift off from %1: its thrust is %2 times its weight.")
                           .arg(planet.label, ratio)};
    if (first.thrustToWeight < briskEnough)
        return {false, FlightCheckText::tr(
                           "It will barely lift off from %1: its thrust is %2 times its weight.")
                           .arg(planet.label, ratio)};
    return {true,
            FlightCheckText::tr("It will lift off from %1: its thrust is %2 times its weight.")
                .arg(planet.label, ratio)};
}

Prospect steering(const std::vector<StageFigures> &stages)
{
    const auto helpless =
        std::ranges::find_if(stages, [](const StageFigures &stage) { return stage.steering <= 0; });
    if (helpless == stages.end())
        return {true, FlightCheckText::tr("Every stage can steer while it burns.")};
    return {false, FlightCheckText::tr("Stage %1 cannot steer while it burns. Give its nozzle a "
                                       "gimbal, or add thrusters or a reaction wheel.")
                       .arg(helpless->number + 1)};
}

/// What the air does to a ship that meets it a little askew, for each radian and each pascal of
/// dynamic pressure.
struct SideLoad {
    double area = 0;     // m²
    double arm = 0;      // m ahead of the centre of mass
    double steering = 0; // N·m that its control surfaces give, for each pascal
};

/// A wind tunnel: a copy flies for a tick through the flight model's own air, slipping each way.
SideLoad sideLoadOn(const WorldState &state, const Ship &ship)
{
    constexpr double speed = 100; // m/s
    constexpr double slip = 0.02; // rad
    const Planet &planet = state.around(ship);
    const Vec2 position = planet.place(0, planet.hillHeight + 3 * ship.reach() + 100);
    double force = 0;
    double torque = 0;
    double steering = 0;
    for (const double way : {-1.0, 1.0}) {
        WorldState tunnel = trialOf(state, ship);
        tunnel.surroundings = Surroundings::Space;
        tunnel.planet = planet.name;
        Ship &copy = tunnel.ships.front();
        copy.holdSequence();
        copy.body.position = position;
        copy.body.velocity = {-way * slip * speed, speed};
        Trial trial(std::move(tunnel));
        const double before = trial.subject().body.angularMomentum;
        trial.stepUnpiloted(tickLength);
        steering = mostTorque(trial.subject(), 1) - mostTorque(ship, 1);
        force += way * trial.subject().feltAcceleration.x * ship.mass() / 2;
        torque += way * (trial.subject().body.angularMomentum - before) / tickLength / 2;
    }
    const double pressure = planet.air(position).density * speed * speed / 2;
    return {force / (pressure * slip), force > 0 ? -torque / force : 0,
            std::max(0.0, steering) / pressure};
}

Prospect stability(const SideLoad &load, const DesignReport &report)
{
    constexpr double gust = 0.1; // rad
    const QString distance = formatValue(std::abs(load.arm), Quantity::Length);
    if (load.arm <= 0)
        return {true,
                FlightCheckText::tr(
                    "It is stable in air: the centre of pressure is %1 behind the centre of mass.")
                    .arg(distance)};
    if (report.mostDynamicPressure * (gust * load.area * load.arm - load.steering) <
        report.stages.front().steering)
        return {true,
                FlightCheckText::tr(
                    "It is unstable in air, with the centre of pressure %1 ahead of the centre of "
                    "mass, but its steering can hold it. Fly it with the autopilot on.")
                    .arg(distance)};
    return {false,
            FlightCheckText::tr(
                "It will flip in air: the centre of pressure is %1 ahead of the centre of mass, "
                "which its steering cannot hold. Add fins at the tail, or move mass forward.")
                .arg(distance)};
}

} // namespace

void checkExhausts(const Ship &burning, Problems &problems)
{
    const ShipPlan &plan = *burning.plan;
    for (const Engine &engine : plan.engines()) {
        for (const int nozzle : engine.nozzles) {
            const QString &id = plan.design.parts[nozzle].id;
            if (burning.thrustOf(nozzle) == 0 ||
                plan.design.parts[nozzle].type->role != Role::Engine ||
                std::ranges::count(problems, id, &Problem::part) > 0)
                continue;
            for (const Tile tile : exhaustPath(plan, nozzle)) {
                // A decoupler is a ring, which the exhaust passes through.
                if (const int struck = plan.map.partAt(tile);
                    struck >= 0 && !burning.capabilities(struck).decoupler) {
                    problems.push_back(
                        {id,
                         FlightCheckText::tr(
                             "It fires into %1. Clear the way, or put a decoupler between them.")
                             .arg(inQuotes(plan.design.parts[struck].id))});
                    break;
                }
            }
        }
    }
}

void checkDecouplers(const Ship &ship, Problems &problems)
{
    const ShipPlan &plan = *ship.plan;
    for (const int part : plan.rigging().decouplers) {
        const auto fires = [part](const RocketStage &stage) {
            return std::ranges::count(stage.decouplers, part) > 0;
        };
        if (ship.parts[part][ship.capabilities(part).decoupler.fired] == 0 &&
            std::ranges::none_of(plan.stages().list, fires))
            problems.push_back(
                {plan.design.parts[part].id,
                 FlightCheckText::tr("It would free nothing. Give it the span to cut all the hull "
                                     "that holds what is below it, with any that pipes rest on.")});
    }
}

void checkFlight(const WorldState &state, const Ship &ship, DesignReport &report)
{
    const Planet &planet = state.around(ship);
    if (!planet.hasGround() || ship.flight.situation != Situation::Parked ||
        ship.plan->rigging().breathes || report.stages.empty())
        return;
    report.prospects = {liftOff(report.stages.front(), planet), steering(report.stages)};
    if (!report.climbs)
        return;
    const SideLoad load = sideLoadOn(state, ship);
    report.centreOfPressure = report.centreOfMass + Vec2{0, load.arm};
    report.prospects.push_back(stability(load, report));
}

} // namespace hardstart
