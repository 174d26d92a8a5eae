#include "core/analysis/burnout.h"

#include "core/ship/stages.h"
#include "core/state/control_groups.h"

namespace hardstart {
namespace {

constexpr double spentShare = 2e-4;
constexpr double century = 3e9;          // s; a burn this long never ends
constexpr double startingTime = 120;     // s in which a ship must have made some thrust
constexpr double lullTime = 5;           // s without thrust that ends a burn
constexpr qint64 mostBurnSteps = 60'000; // in a stage, after which a burn is given up
/// A turbopump's start and a flame's last seconds turn on small differences, so a short burn is
/// ticked throughout, unless the ship is very large.
qint64 exactTicksFor(const Ship &ship)
{
    constexpr qint64 mostWork = 1'333'333; // ticks times parts and junctions
    return std::min<qint64>(7200,
                            mostWork / (20 + std::ssize(ship.parts) + std::ssize(ship.lines)));
}

BurnSample sampleOf(const Ship &ship, double dt, double gravity)
{
    BurnSample sample{dt, ship.force, 0, ship.expelledFlow, ship.mass() * gravity};
    forThrusters(ship, [&](const PartDesign &part, Vec2 force) {
        sample.torque += cross(part.placement.at.centre() - ship.body.mass.centre(), force);
    });
    return sample;
}

/// Of all its sequences together, for telling when one has moved on.
int stepsTaken(const Ship &ship)
{
    int steps = 0;
    for (const RunningSequence &each : runningSequences(ship))
        steps += each.progress.kind == SequenceKind::Start ? each.progress.next : 0;
    return steps;
}

/// Whether the copy must be lit as a pilot would, and not left to its start sequence.
bool needsItsLever(const WorldState &state, const Ship &ship)
{
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    const ShipDesign &design = ship.design();
    if (!main || !design.controls.empty())
        return main && (main->group.sequenced || design.startSequence.empty());
    const bool isHeldBack = main->group.sequenced && state.ticks == 0 && mainLevelOf(ship) == 0;
    const Stages &stages = ship.plan->stages();
    return isHeldBack || (stages.next() && !stages.isSequenced &&
                          (main->group.sequenced || design.startSequence.empty()));
}

} // namespace

Burnout::Burnout(const WorldState &state, const Ship &ship)
    : m_ascent(state, ship), m_trial(trialOf(state, ship)), m_symptoms(m_trial.state()),
      m_mass(ship.mass()), m_exactTicks(exactTicksFor(ship)), m_stepper(m_exactTicks)
{
    m_trial.setAmbient(state.surroundings == Surroundings::SeaLevel ? atmosphere
                                                                    : m_ascent.pressure());
    if (needsItsLever(state, ship))
        m_trial.setGroup(ship.plan->rigging().mainControl()->group.name, 1);
    m_stages.emplace_back(m_trial.state());
}

std::optional<DesignReport::Ending> Burnout::step()
{
    constexpr double stepInAir = 0.2; // s
    const double before = ship().deltaV;
    const bool wasInAir = m_ascent.isInAir();
    const double dt =
        m_stepper.step(m_trial, wasInAir && ship().thrust() > 0 ? stepInAir : century);
    m_time += dt;
    ++m_steps;
    m_ascent.advance(ship(), std::min(dt, stepInAir));
    if (wasInAir)
        m_trial.setAmbient(m_ascent.pressure());
    StageBurn &stage = m_stages.back();
    stage.samples.push_back(sampleOf(ship(), dt, m_ascent.gravity()));
    stage.figures.deltaV += ship().deltaV - before;
    m_symptoms.observe(m_trial.state(), dt);
    if (ship().plan != stage.strongest.plan) {
        m_stages.emplace_back(m_trial.state()).strongest.force = {};
        m_lull = 0;
        return {};
    }
    follow(stage, dt);
    if (const RocketStage *next = ship().plan->stages().next();
        next && next->leavesEngines && ship().flight.staging.isSpent) {
        dropStage(m_trial.ship(), m_trial.controls());
        m_stepper = AdaptiveStepper(m_exactTicks / 4);
        return {};
    }
    return ending(stage.strongest.thrust());
}

void Burnout::follow(StageBurn &stage, double dt)
{
    constexpr double noticeableGain = 1.05;
    stage.figures.finalMass = ship().mass();
    if (ship().thrust() > noticeableGain * stage.strongest.thrust())
        stage.strongest = ship();
    const bool hasCues = hasCuesLeft(ship()) || !ship().flight.staging.lighting.isEmpty();
    const bool hasActed =
        (m_hadCues && !hasCues) || stepsTaken(ship()) != stepsTaken(stage.started.ships.front());
    m_hadCues = hasCues;
    if (hasActed && !m_symptoms.isOver())
        stage.started = m_trial.state();
    const double strongest = stage.strongest.thrust();
    m_hasBurnt |= strongest > leastThrust;
    m_lull = ship().thrust() > std::max(leastThrust, spentShare * strongest) ? 0 : m_lull + dt;
}

std::optional<DesignReport::Ending> Burnout::ending(double strongest) const
{
    using enum DesignReport::Ending;
    // Only a supply can give a ship so many times its own mass.
    constexpr double endlessMasses = 1000;
    if (!m_hadCues && m_lull > (m_hasBurnt ? lullTime : startingTime))
        return Spent;
    if (m_time < century && m_steps < mostBurnSteps * std::ssize(m_stages))
        return {};
    if (ship().thrust() <= burningShare * strongest)
        return Spent;
    return m_time >= century || m_trial.state().ledger.mass.expelled > endlessMasses * m_mass
               ? Endless
               : Unknown;
}

} // namespace hardstart
