#include "core/plumbing/running_ship.h"

#include "core/motion/airflow.h"
#include "core/motion/splitting.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/limits.h"
#include "core/plumbing/root_cause.h"
#include "core/ship/rigging.h"
#include "core/state/ship_mass.h"
#include "core/state/throttle.h"

namespace hardstart {
namespace {

Vec2 toPartFrame(const Placement &placement, Vec2 vector)
{
    return {dot(vector, placement.mapDirection({1, 0})),
            dot(vector, placement.mapDirection({0, 1}))};
}

/// A wreck does nothing but cool.
void advanceWreck(Part &part)
{
    const std::vector<ReadingSpec> &specs = part.type().readings;
    for (size_t index = 0; index < specs.size(); ++index) {
        if (!specs[index].outlastsWreck)
            part.state().readings[index] = specs[index].initial;
    }
    if (part.capabilities().wallTemperature)
        radiate(part, part.built().wallCapacity / 2000);
    part.state().status = PartStatus::Broken;
}

} // namespace

void RunningShip::retune(ValueRef tunable, double value)
{
    Part &part = m_parts[tunable.part];
    if (m_ship.flight.debris && tunable.index == cutOffSetting(part.type()))
        return;
    value = m_ship.withinLimits(tunable, value);
    if (part.state().tuning[tunable.index] == value)
        return;
    part.state().tuning[tunable.index] = value;
    m_world.ledger.energy.supplied += part.energyToRebuild(part.behaviour().build(part));
    part.rebuild();
}

void RunningShip::beginStep(double dt)
{
    m_services.dt = dt;
    m_services.climate = m_world.climate;
    m_services.unbreakable = m_world.unbreakable;
    const Air air = m_world.airAround(m_ship);
    const bool hasWind = air.density > 0 && m_world.surroundings == Surroundings::Space;
    m_services.ambientPressure = air.pressure;
    m_services.airDensity = air.density;
    m_services.heatFlux = hasWind ? heatFluxOn(m_ship.body, air.density) : 0;
    m_standRock = {.left = never, .iceShare = 0.5};
    Deposit *const nearbyRock = m_ship.deposit ? &*m_ship.deposit : nullptr;
    m_services.deposit = isHeld(m_world.surroundings) ? &m_standRock : nearbyRock;
    m_services.bus.clear();
    const Retune controls = [this](ValueRef tunable, double value) { retune(tunable, value); };
    advanceThrottles(m_ship, dt, controls);
    advanceSequences(m_world, m_ship, dt, controls);

    if (isHeld(m_world.surroundings))
        m_ship.feltAcceleration = {0, standardGravity};
    const double spin = m_world.surroundings == Surroundings::Space ? m_ship.body.spin : 0;
    const Vec2 centre = m_ship.body.mass.centre();
    for (size_t index = 0; index < m_parts.size(); ++index) {
        const Placement &placement = m_ship.design().parts[index].placement;
        m_parts[index].acceleration = toPartFrame(
            placement, m_ship.feltAcceleration - (placement.at.centre() - centre) * (spin * spin));
        m_parts[index].wind =
            hasWind ? toPartFrame(placement, windAt(m_ship.body, placement.at.centre())) : Vec2{};
    }
    runScripts();
    forLongStepsWalls(&Part::beginWall);
    std::ranges::for_each(m_shafts, &Shaft::begin);
}

void RunningShip::runScripts()
{
    for (Part &part : m_parts) {
        if (!part.state().script || part.state().broken)
            continue;
        // The fluid forecast for an empty port is not saved. Scripts are shown what is really
        // there, so that a loaded game goes on the same.
        for (const circuit::NodeId port : part.hookup.ports)
            m_wired.fluidAt[port] = &m_wired.nodes[port].junction.line->fluid;
        part.behaviour().runScript(part);
    }
    m_scriptedPipes.runScripts();
}

/// Applies to each part with a wall, in a long step only. Tanks are left out, because their walls
/// are integrated implicitly and are stable at any step.
void RunningShip::forLongStepsWalls(void (Part::*action)())
{
    if (m_services.dt <= tickLength)
        return;
    for (Part &part : m_parts) {
        const Capabilities &can = part.capabilities();
        if (can.wallTemperature && !part.behaviour().wiring.hasReservoir())
            (part.*action)();
    }
}

void RunningShip::advanceParts()
{
    for (Part &part : m_parts) {
        if (!part.state().broken)
            part.behaviour().declarePower(part);
    }
    m_services.bus.settle();
    for (Part &part : m_parts) {
        if (!part.state().broken)
            part.behaviour().advance(part);
    }
    for (Shaft &shaft : m_shafts)
        shaft.end();
    forLongStepsWalls(&Part::endWall);
    for (Part &part : m_parts) {
        if (!part.state().broken)
            checkLimits(part);
        if (part.state().broken)
            advanceWreck(part);
        part.behaviour().observe(part);
    }
}

void RunningShip::collectEffects(int index, Push &push, double dt)
{
    const PartDesign &design = m_ship.design().parts[index];
    const Effects effects = std::exchange(m_parts[index].effects, {});
    const Vec2 at = design.placement.at.centre();
    push.thrust.push(design.placement.mapDirection(effects.thrust), at);
    const bool isCovered = design.type->role == Role::Shield &&
                           std::ranges::count(m_ship.plan->rigging().shields, index) == 0;
    if (effects.surface && m_services.airDensity > 0 && !isCovered) {
        const Placement &placement = design.placement;
        push.surfaces.push_back({effects.surface->shape, placement.mapPoint(effects.surface->at),
                                 placement.mapDirection({1, 0}), placement.mapDirection({0, 1})});
    }
    push.thrust.departed.add(effects.expelledMass - effects.suppliedMass, at);
    m_ship.expelledFlow += effects.expelledMass / dt;
    m_lag = std::max(m_lag, effects.lag);

    Ledger &ledger = m_world.ledger;
    ledger.mass.expelled += effects.expelledMass;
    ledger.mass.supplied += effects.suppliedMass;
    ledger.energy.expelled += effects.expelledEnergy;
    ledger.energy.supplied += effects.suppliedEnergy;
    for (const Effects::Message &message : effects.messages)
        m_world.log(m_ship.id, design.id, static_cast<Event::Kind>(message.alarm),
                    withRootCause(m_ship, index, message));

    if (effects.spill)
        m_world.ruptures.push_back({m_ship.id, design.id, at, *effects.spill});

    for (const auto &[link, value] : effects.outputs) {
        const QString &name = design.type->links[link].name;
        if (const auto target = m_ship.plan->findTunable(design.links.value(name)))
            retune(*target, value);
    }
}

bool RunningShip::checkPipes()
{
    const double perSecond = 1 / m_services.dt;
    for (int index = 0; index < std::ssize(m_runStarts); ++index) {
        RunFlow &run = m_ship.runs[index];
        const double solved = m_wired.circuit.flow(m_firstRun + index);
        run.trend = (solved - std::exchange(run.solved, solved)) * perSecond;
        m_wired.circuit.setTrend(m_firstRun + index, run.trend);
        run.moved = m_wired.moved[m_firstRun + index];
        if (run.status != PartStatus::Stopped)
            run.status = flowStatus(run.moved, m_wired.isFed[m_runStarts[index]]);
    }
    bool burst = false;
    for (int index = 0; index < std::ssize(m_places); ++index) {
        if (m_wired.circuit.pressure(m_firstNode + index) >= m_places[index].watchedAbove)
            burst |= checkJunction(index);
    }
    return burst;
}

/// Says whether it has just burst.
bool RunningShip::checkJunction(int index)
{
    const PipeLayout::Junction &junction = m_ship.plan->layout.junctions[index];
    LineContents &line = m_ship.lines[index];
    const double rating = junction.rating > 0 ? junction.rating : line.autoRating;
    const double pressure = m_wired.circuit.pressure(m_firstNode + index);
    m_places[index].watchedAbove = pressure > rating ? 0 : rating;
    line.warned &= pressure > rating;
    if (pressure < warningFactor * rating || m_widestBore[index] == 0 || line.burst)
        return false;
    const auto filled = [&](const QString &text) {
        return text.arg(toText(junction.corner), formatValue(pressure, Quantity::Pressure),
                        formatValue(burstFactor * rating, Quantity::Pressure));
    };
    if (pressure >= burstFactor * rating && !m_world.unbreakable) {
        line.burst = true;
        line.hole = 0;
        m_world.log(
            m_ship.id, {}, Event::Kind::Failure,
            filled(tr("The pipe at %1 burst at %2; it could hold %3, twice its rating. Raise that, "
                      "or lower the pressure with a regulator or a relief valve.")),
            junction.corner.position());
    } else if (!line.warned) {
        line.warned = true;
        m_world.log(m_ship.id, {}, Event::Kind::Warning,
                    filled(tr("The pipe at %1 holds %2, and bursts at %3. Lower the pressure, "
                              "or raise its rating.")),
                    junction.corner.position());
    }
    return line.burst;
}

MassSum RunningShip::frameWithFluid() const
{
    MassSum fluid;
    for (size_t index = 0; index < m_places.size(); ++index)
        fluid.add(m_wired.summaries[m_firstNode + index].mass, m_places[index].at);
    return {m_frame.mass + fluid.mass, m_frame.moment + fluid.moment,
            m_frame.second + fluid.second};
}

bool RunningShip::finishStep(double dt, Push &push)
{
    advanceParts();

    bool broke = false;
    m_ship.expelledFlow = m_lag = 0;
    for (int index = 0; index < std::ssize(m_parts); ++index) {
        for (const Effects::Message &message : m_parts[index].effects.messages)
            broke |= message.alarm == Effects::Alarm::Failure;
        collectEffects(index, push, dt);
    }
    for (Leak &leak : m_leaks) {
        const Parcel lost = leak.lost.takeAll();
        push.thrust.departed.add(lost.mass(), leak.at);
        m_ship.expelledFlow += lost.mass() / dt;
        m_world.ledger.mass.expelled += lost.mass();
        m_world.ledger.energy.expelled += lost.energy;
    }
    m_scriptedPipes.finishStep(dt);
    broke |= checkPipes();
    if (m_services.airDensity > 0)
        std::ranges::copy(hullSurfaces(m_ship, {m_services.airDensity, m_services.ambientPressure}),
                          std::back_inserter(push.surfaces));
    push.weight = weigh(m_ship, frameWithFluid(), m_parts);
    return broke;
}

} // namespace hardstart
