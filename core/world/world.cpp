#include "core/world/world.h"

#include "core/explorer/referee.h"
#include "core/piloting/autopilot.h"
#include "core/world/couplings.h"
#include "core/world/plumbing.h"
#include "core/world/splitting.h"
#include "core/world/staging.h"

#include <QElapsedTimer>

namespace hardstart {

World::World(WorldState state) : m_state(std::make_unique<WorldState>(std::move(state))) {}
World::World(World &&) noexcept = default;
World &World::operator=(World &&) noexcept = default;
World::~World() = default;

void World::restore(const WorldState &earlier)
{
    m_plumbing.reset();
    *m_state = earlier;
}

Plumbing &World::plumbing()
{
    if (std::exchange(m_rewire, false) || !m_plumbing) {
        m_plumbing.reset();
        m_plumbing = std::make_unique<Plumbing>(*m_state);
    }
    return *m_plumbing;
}

RunningShip &World::running(int shipId)
{
    m_rewire |= std::exchange(shipWithId(shipId).flight.dormant, false);
    return plumbing().ships()[m_state->shipIndex(shipId)];
}

void World::finishStep(double dt)
{
    WorldState &state = *m_state;
    std::vector<Push> pushes(state.ships.size());
    std::vector<int> damaged;
    for (size_t index = 0; index < pushes.size(); ++index) {
        if (const Ship &ship = state.ships[index]; ship.flight.dormant)
            pushes[index].weight = {ship.body.mass};
        else if (m_plumbing->ships()[index].finishStep(dt, pushes[index]))
            damaged.push_back(state.ships[index].id);
    }
    m_rewire = moveShips(state, pushes, dt) || !damaged.empty();
    for (const int id : damaged)
        shipWithId(id).flight.rating = {};

    if (!isHeld(state.surroundings)) {
        // From here on the plumbing may point at ships and hoses that have moved.
        bool changed = fireDecouplers(state);
        for (const int id : damaged)
            changed |= shedWreckage(state, id);
        changed |= sweepDebris(state);
        if (state.surroundings == Surroundings::Space) {
            changed |= updateCouplings(state);
            changed |= explorer::advance(state, dt);
        }
        if (changed)
            m_plumbing.reset();
    }
    advanceMission(state, dt);
}

void World::step(double dt)
{
    QElapsedTimer timer;
    timer.start();
    double elapsed = 0; // s
    const auto finish = [&](WorldProfile::Stage stage) {
        const double began =
            std::exchange(elapsed, static_cast<double>(timer.nsecsElapsed()) / 1e9);
        m_profile.stageSeconds[stage] += elapsed - began;
    };

    Plumbing &all = plumbing();
    finish(WorldProfile::Wiring);
    for (size_t index = 0; index < m_state->ships.size(); ++index) {
        RunningShip &ship = all.ships()[index];
        if (ship.ship().flight.dormant)
            continue;
        fly(*m_state, m_state->ships[index], dt,
            [&ship](ValueRef tunable, double value) { ship.retune(tunable, value); });
        ship.beginStep(dt);
    }
    finish(WorldProfile::Sequences);

    const double solveStart = elapsed;
    all.prepare(dt);
    finish(WorldProfile::Elements);
    const circuit::SolveReport report = all.solve(dt);
    finish(WorldProfile::Newton);
    m_profile.solveSeconds += elapsed - solveStart;
    m_profile.unknowns = report.unknowns;
    all.transport(dt);
    finish(WorldProfile::Transport);

    ++m_state->ticks;
    m_state->unconvergedTicks += report.converged ? 0 : 1;
    m_state->time += dt;
    finishStep(dt);
    finish(WorldProfile::Parts);
    m_profile.tickSeconds += elapsed;
    ++m_profile.steps;
}

const Plumbing *World::solvedPlumbing() const
{
    return m_plumbing && m_plumbing->wired().circuit.lastStep() > 0 ? m_plumbing.get() : nullptr;
}

bool World::hasRing() const
{
    return m_plumbing && m_plumbing->hasRing();
}

QMap<QString, double> World::solvedNodes() const
{
    QMap<QString, double> nodes;
    if (!m_plumbing)
        return nodes;
    const circuit::Circuit &circuit = m_plumbing->wired().circuit;
    for (const circuit::Network &network : circuit.networks()) {
        for (const circuit::NodeId node : network.nodes())
            nodes.insert(m_plumbing->nodeName(node), circuit.pressure(node));
    }
    return nodes;
}

} // namespace hardstart
