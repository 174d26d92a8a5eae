#include "core/world/plumbing.h"

#include <algorithm>
#include <ranges>

namespace hardstart {

using circuit::ElementId;
using circuit::NodeId;

Plumbing::Plumbing(WorldState &world) : m_transport(m_wired, world.catalogue->fluids)
{
    circuit::FrictionCurves curves;
    for (Ship &ship : world.ships)
        m_ships.emplace_back(ship, world, m_wired, curves);
    for (Hose &hose : world.hoses)
        addHose(hose, world, curves);
    std::vector<bool> isStorage(m_wired.elements.size());
    for (NodeId node = 1; node < m_wired.circuit.nodeCount(); ++node) {
        if (m_wired.nodes[node].storage < 0)
            continue;
        isStorage[m_wired.nodes[node].storage] = true;
        m_unfilled.push_back(node);
    }
    for (ElementId id = 0; id < std::ssize(isStorage); ++id) {
        if (!isStorage[id] && !m_wired.elements[id].isRun)
            m_keptFlows.emplace_back(id, m_wired.elements[id].flow);
    }
}

void Plumbing::addHose(Hose &hose, const WorldState &world, circuit::FrictionCurves &curves)
{
    constexpr double roughness = 1e-5; // m
    const auto nodeOf = [&](const Hose::End &end) {
        return m_ships[world.shipIndex(end.ship)].portNode(end.part, end.port);
    };
    const std::optional<NodeId> from = nodeOf(hose.from);
    const std::optional<NodeId> to = nodeOf(hose.to);
    if (!from || !to)
        return;
    auto friction = std::make_shared<circuit::PipeFriction>();
    friction->addSection(hose.bore, roughness, hose.length, curves);
    m_wired.add(*from, *to, circuit::Pipe{std::move(friction)}, {.flow = &hose.flow});
}

void Plumbing::setElements()
{
    circuit::Circuit &circuit = m_wired.circuit;
    // A full junction needs nothing, once its storage has been shut.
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
    for (Part *part : m_wired.expectFluids(m_unfilled))
        setElementsOf(*part);

    for (const NodeId node : m_attended) {
        const WiredCircuit::Node &here = m_wired.nodes[node];
        if (here.storage >= 0) {
            const circuit::Capacitance storage = here.junction.storage(*m_wired.fluidAt[node]);
            if (storage.value > 0 || !circuit.isShut(here.storage))
                circuit.set(here.storage, storage);
        }
        if (m_wired.fluidAt[node]->isVacuum() && here.junction.volume > 0)
            circuit.setPressure(node, 0);
    }
}

/// Only for the nodes and elements that pruning kept.
void Plumbing::setMedia()
{
    circuit::Circuit &circuit = m_wired.circuit;
    const auto entering = [&](ElementId id, NodeId end) {
        return m_wired.nodes[end].junction.line ? circuit.mediumAt(end)
                                                : mediumOf(m_wired.entering(id, end));
    };
    for (const circuit::Network &network : circuit.networks()) {
        for (const NodeId node : network.nodes()) {
            if (const WiredCircuit::Summary &line = m_wired.summaries[node]; line.isFull())
                circuit.setMediumAt(node,
                                    {.liquid = 2 * line.density, .viscosity = line.viscosity});
            else
                circuit.setMediumAt(node, mediumOf(*m_wired.fluidAt[node]));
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

void Plumbing::prepare()
{
    setElements();
    if (m_wired.circuit.prepare())
        m_wired.findFedNodes();
    setMedia();
}

circuit::SolveReport Plumbing::solve(double dt)
{
    return m_wired.circuit.solve(dt);
}

void Plumbing::transport(double dt)
{
    const circuit::Circuit &circuit = m_wired.circuit;
    for (NodeId node = 1; node < circuit.nodeCount(); ++node)
        m_wired.heldPressure[node] =
            std::min(m_wired.summaries[node].pressure, circuit.pressure(node));
    m_transport.run(dt);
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
