#include "core/world/world.h"

#include "core/circuit/network.h"
#include "core/motion/blasts.h"
#include "core/motion/couplings.h"
#include "core/motion/splitting.h"
#include "core/motion/staging.h"
#include "core/plumbing/plumbing.h"

namespace hardstart {

World::World(WorldState &state) : m_state(&state) {}
World::World(World &&) noexcept = default;
World &World::operator=(World &&) noexcept = default;
World::~World() = default;

void World::disconnect()
{
    m_plumbing.reset();
}

Plumbing &World::plumbing()
{
    if (m_isOutOfDate || !m_plumbing) {
        const StageTimer timer(m_profile, WorldProfile::Wiring);
        m_plumbing.reset();
        m_plumbing = std::make_unique<Plumbing>(*m_state);
        m_isOutOfDate = false;
    }
    return *m_plumbing;
}

RunningShip &World::running(int shipId)
{
    if (Flight &flight = m_state->ship(shipId).flight; flight.dormant) {
        flight.dormant = false;
        m_isOutOfDate = true;
    }
    return plumbing().ships()[m_state->shipIndex(shipId)];
}

Retune World::controlsOf(int shipId)
{
    return
        [&ship = running(shipId)](ValueRef tunable, double value) { ship.retune(tunable, value); };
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
    m_isOutOfDate = moveShips(state, pushes, dt) || !damaged.empty();
    const std::vector<Tear> tears = setOffRuptures(state);
    m_isOutOfDate |= !tears.empty();
    for (const int id : damaged)
        state.ship(id).flight.rating = {};
    if (isHeld(state.surroundings))
        return;

    // Regrouping moves the ships that the plumbing points to. It comes back only if none has moved,
    // and so not after an exception.
    std::unique_ptr<Plumbing> aside = std::move(m_plumbing);
    if (!regroup(damaged, tears))
        m_plumbing = std::move(aside);
}

bool World::regroup(const std::vector<int> &damaged, const std::vector<Tear> &tears)
{
    WorldState &state = *m_state;
    bool changed = fireDecouplers(state);
    for (const Tear &tear : tears)
        changed |= shatter(state, tear);
    for (const int id : damaged)
        changed |= shedWreckage(state, id);
    if (state.surroundings == Surroundings::Guided)
        changed |= removeDebris(state, [](const Ship &) { return true; });
    else
        changed |= updateCouplings(state);
    return changed;
}

void World::step(double dt)
{
    const auto timed = [this](WorldProfile::Stage stage, const auto &work) {
        const StageTimer timer(m_profile, stage);
        return work();
    };
    Plumbing &all = plumbing();
    timed(WorldProfile::Sequences, [&] {
        for (RunningShip &ship : all.ships()) {
            if (!ship.ship().flight.dormant)
                ship.beginStep(dt);
        }
    });
    timed(WorldProfile::Elements, [&] { all.prepare(dt); });
    const circuit::SolveReport report = timed(WorldProfile::Newton, [&] { return all.solve(dt); });
    timed(WorldProfile::Transport, [&] { all.transport(dt); });

    ++m_state->ticks;
    m_state->unconvergedTicks += report.converged ? 0 : 1;
    m_state->time += dt;
    timed(WorldProfile::Parts, [&] { finishStep(dt); });
    m_profile.unknowns = report.unknowns;
    m_profile.solves += report.solves;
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
