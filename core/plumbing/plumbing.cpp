#include "core/plumbing/plumbing.h"

#include "core/circuit/network.h"

#include <algorithm>
#include <ranges>

#include <QVarLengthArray>

namespace hardstart {
namespace {

using circuit::ElementId;
using circuit::NodeId;

constexpr int mostSolves = 4; ///< in a step
/// Fluids whose kilograms take the same room to within this share balance by mass.
constexpr double likeBulk = 0.02;

} // namespace

Plumbing::Plumbing(WorldState &world)
    : m_ledger(world.ledger), m_order(m_wired),
      m_forecast(m_wired, m_order, world.catalogue->fluids),
      m_transport(m_wired, m_order, m_forecast, world.catalogue->fluids)
{
    for (Ship &ship : world.ships)
        m_ships.emplace_back(ship, world, m_wired);
    for (Hose &hose : world.hoses) {
        m_hoses.emplace_back(hose, m_ships[world.shipIndex(hose.from.ship)],
                             m_ships[world.shipIndex(hose.to.ship)], m_wired);
    }
    std::vector<bool> isStorage(m_wired.elements.size());
    for (NodeId node = 1; node < m_wired.circuit.nodeCount(); ++node) {
        if (m_wired.nodes[node].part && m_wired.nodes[node].passesOn)
            m_volumes.push_back(node);
        if (m_wired.nodes[node].storage < 0 || m_wired.nodes[node].part)
            continue;
        isStorage[m_wired.nodes[node].storage] = true;
        m_unfilled.push_back(node);
    }
    for (ElementId id = 0; id < std::ssize(isStorage); ++id) {
        if (!isStorage[id] && !m_wired.elements[id].isRun)
            m_keptFlows.emplace_back(id, m_wired.elements[id].flow);
        const circuit::Element &element = m_wired.circuit.elements()[id];
        if (m_wired.elements[id].carriesFluid && !m_wired.nodes[element.from].passesOn)
            m_sources.push_back(id);
    }
    m_balancedIn.resize(m_wired.nodes.size());
}

void Plumbing::setElements()
{
    circuit::Circuit &circuit = m_wired.circuit;
    // A junction that has just filled is visited once more, to shut its storage element.
    std::swap(m_unfilled, m_attended);
    m_unfilled.clear();
    for (NodeId node = 1; node < circuit.nodeCount(); ++node) {
        if (!m_wired.summaries[node].isFull() && m_wired.nodes[node].junction.line)
            m_unfilled.push_back(node);
    }
    std::erase_if(m_attended, [this](NodeId node) { return !m_wired.summaries[node].isFull(); });
    m_attended.insert(m_attended.end(), m_unfilled.begin(), m_unfilled.end());

    for (const NodeId node : m_attended)
        m_wired.fluidAt[node] = &m_wired.nodes[node].junction.line->fluid;
    const auto setElementsOf = [](Part &part) {
        if (!part.state().broken)
            part.behaviour().setElements(part);
    };
    for (RunningShip &ship : m_ships)
        std::ranges::for_each(ship.parts(), setElementsOf);
    std::ranges::for_each(m_hoses, &WiredHose::setElements);
    for (Part *part : m_wired.expectFluids(m_unfilled))
        setElementsOf(*part);
    for (const NodeId node : m_unfilled) {
        if (m_wired.fluidAt[node]->isVacuum() && m_wired.nodes[node].junction.volume > 0)
            circuit.setPressure(node, 0);
    }
}

/// Those that are not full of one liquid, or that will not stay so.
template <typename Visit>
void Plumbing::forWatchedJunctions(const Visit &visit) const
{
    std::ranges::for_each(m_unfilled, visit);
    for (const NodeId node : m_forecast.junctions()) {
        if (m_wired.summaries[node].isFull())
            visit(node);
    }
}

void Plumbing::setCushions(const std::vector<NodeId> &junctions, double dt)
{
    for (const NodeId node : junctions) {
        if (const WiredCircuit::Node &here = m_wired.nodes[node]; here.storage >= 0)
            m_wired.circuit.set(here.storage, here.junction.cushion(m_forecast.unitAt(node), dt));
    }
}

/// For every junction that is not simply full of liquid, or else for those just revised.
void Plumbing::applyForecast(double dt, bool isRevision)
{
    setCushions(isRevision ? m_forecast.revised() : m_attended, dt);
    const bool hasPruned = m_wired.circuit.prepare();
    if (hasPruned)
        m_wired.findFedNodes();
    setMedia();
    setBalances(isRevision && !hasPruned);
}

/// Only for the nodes and elements that pruning kept.
void Plumbing::setMedia()
{
    circuit::Circuit &circuit = m_wired.circuit;
    const auto entering = [&](ElementId id, NodeId end) {
        return mediumOf(m_forecast.entering(id, end));
    };
    for (const circuit::Network &network : circuit.networks()) {
        for (const NodeId node : network.nodes()) {
            if (const WiredCircuit::Summary &line = m_wired.summaries[node];
                line.isFull() && !m_forecast.follows(node))
                circuit.setMediumAt(node,
                                    {.liquid = 2 * line.density, .viscosity = line.viscosity});
            else
                circuit.setMediumAt(node, mediumOf(m_forecast.leaving(node)));
        }
        for (const ElementId id : network.devices()) {
            const circuit::Element &element = circuit.elements()[id];
            if (!std::holds_alternative<circuit::Restriction>(element.law) ||
                !m_wired.elements[id].carriesFluid)
                continue;
            const circuit::Medium forward = entering(id, element.from);
            circuit.setMedia(id, forward,
                             element.to == circuit::ground ? forward : entering(id, element.to));
        }
    }
}

/// Where a junction and its neighbours are all full of liquid, a balance of mass is also one of
/// volume. So only the other junctions, and their neighbours, need weights.
void Plumbing::setBalances(bool onlyRevised)
{
    circuit::Circuit &circuit = m_wired.circuit;
    const std::vector<NodeId> before =
        onlyRevised ? std::vector<NodeId>() : std::exchange(m_balanced, {});
    m_balanced.reserve(before.size());
    ++m_balancing;
    const auto balance = [&](NodeId node) {
        if (std::exchange(m_balancedIn[node], m_balancing) != m_balancing &&
            m_wired.nodes[node].storage >= 0) {
            m_balanced.push_back(node);
            setBalance(node);
        }
    };
    const auto balanceEnds = [&](ElementId id) {
        if (circuit.fate(id) == circuit::Fate::Solved) {
            balance(circuit.elements()[id].from);
            balance(circuit.elements()[id].to);
        }
    };
    const auto balanceRound = [&](NodeId node) {
        std::ranges::for_each(circuit.incidence().at(node), balanceEnds);
    };
    for (const ElementId id : m_sources) {
        if (!m_forecast.suppliesMoreOfTheSame(id))
            balanceEnds(id);
    }
    if (onlyRevised)
        std::ranges::for_each(m_forecast.revised(), balanceRound);
    else
        forWatchedJunctions(balanceRound);
    for (const NodeId node : before) {
        if (m_balancedIn[node] != m_balancing)
            circuit.setUnit(node, {});
    }
    for (const NodeId node : m_volumes) {
        bool isWeighed = false;
        for (const ElementId id : circuit.incidence().at(node)) {
            const double weight = circuit.elements()[id].to == node ? m_forecast.weightOf(id) : 1;
            circuit.setDisplacement(id, node, {.arriving{.spring = weight == 1 ? 0 : weight}});
            isWeighed |= weight != 1;
        }
        circuit.setUnit(node, {.spring = isWeighed ? 1.0 : 0.0});
    }
}

void Plumbing::setBalance(NodeId node)
{
    circuit::Circuit &circuit = m_wired.circuit;
    const WiredCircuit::Node &here = m_wired.nodes[node];
    const auto *cushion = std::get_if<circuit::Cushion>(&circuit.elements()[here.storage].law);
    const circuit::Bulk unit =
        here.part ? (cushion ? cushion->unit : circuit::Bulk{}) : m_forecast.unitAt(node);
    const double pressure = circuit.pressure(node);
    const double usual = unit.at(pressure);
    const auto differs = [&](const circuit::Bulk &bulk) {
        return bulk.exists() && (std::abs(bulk.at(pressure) - usual) > likeBulk * usual ||
                                 std::abs(bulk.rigid - unit.rigid) > likeBulk * usual);
    };

    // An error in one inflow's weight is offset by the others', so either all of them are applied
    // or none is.
    QVarLengthArray<std::pair<ElementId, circuit::Displacement>, 8> ends;
    bool mixes = false;
    for (const ElementId id : circuit.incidence().at(node)) {
        if (!m_wired.elements[id].carriesFluid || circuit.fate(id) != circuit::Fate::Solved)
            continue;
        ends.push_back({id,
                        {m_forecast.arriving(id, node),
                         here.part ? bulkOf(m_forecast.entering(id, node)) : unit}});
        mixes = mixes || (m_order.flowsInto(id, node) && differs(ends.back().second.arriving));
    }
    mixes &= here.part || m_forecast.follows(node); // or else more of its own liquid comes
    bool isWeighed = !circuit.isShut(here.storage);
    for (auto &[id, end] : ends) {
        if (m_order.flowsInto(id, node) ? !mixes : !differs(end.arriving))
            end.arriving = {};
        if (end.leaving == unit)
            end.leaving = {};
        isWeighed |= end != circuit::Displacement{};
        circuit.setDisplacement(id, node, end);
    }
    circuit.setUnit(node, isWeighed ? unit : circuit::Bulk{});
}

void Plumbing::prepare(double dt)
{
    setElements();
    if (m_orderedFor != dt) { // or else it has the last solve's flows already
        m_orderedFor = dt;
        m_order.update(dt);
    }
    m_forecast.begin(dt);
    applyForecast(dt, false);
}

/// Whether any solved flow is far from what the forecast assumed. Pipes between junctions full of
/// one liquid are not checked, as the forecast does not depend on their flows.
bool Plumbing::compareFlows()
{
    bool differs = false;
    const auto compare = [&](ElementId id) { differs |= m_forecast.compareFlow(id); };
    std::ranges::for_each(m_keptFlows | std::views::keys, compare);
    forWatchedJunctions(
        [&](NodeId node) { std::ranges::for_each(m_wired.circuit.incidence().at(node), compare); });
    return differs;
}

circuit::SolveReport Plumbing::solve(double dt)
{
    for (int solves = 1;; ++solves) {
        circuit::SolveReport report = m_wired.circuit.solve(dt);
        report.solves = solves;
        if (solves == mostSolves || !compareFlows())
            return report;
        m_order.update(dt);
        if (!m_forecast.revise())
            return report;
        applyForecast(dt, true);
        m_wired.circuit.rewind();
    }
}

void Plumbing::transport(double dt)
{
    const circuit::Circuit &circuit = m_wired.circuit;
    m_order.update(dt);
    m_transport.run(dt);
    for (WiredHose &hose : m_hoses)
        hose.finishStep(m_ledger);
    for (const auto &[id, flow] : m_keptFlows)
        *flow = circuit.flow(id);
    for (const NodeId node : m_attended) {
        if (const WiredCircuit::Node &here = m_wired.nodes[node]; here.storage >= 0)
            here.junction.line->storing = circuit.flow(here.storage);
    }
}

QString Plumbing::nodeName(NodeId node) const
{
    for (const RunningShip &ship : m_ships | std::views::reverse) {
        if (node >= ship.firstNode())
            return ship.nodeName(node);
    }
    return "0";
}

} // namespace hardstart
