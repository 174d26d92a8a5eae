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
    m_lineMedia.resize(m_wired.nodes.size());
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
    for (NodeId node = 1; node < circuit.nodeCount(); ++node) {
        if (const LineContents *line = m_wired.nodes[node].junction.line)
            m_wired.fluidAt[node] = &line->fluid;
    }
    const auto setElementsOf = [](Part &part) {
        if (!part.state().broken)
            part.behaviour().setElements(part);
    };
    for (RunningShip &ship : m_ships)
        std::ranges::for_each(ship.parts(), setElementsOf);
    for (Part *part : m_wired.expectFluids())
        setElementsOf(*part);

    for (NodeId node = 1; node < circuit.nodeCount(); ++node) {
        const WiredCircuit::Node &here = m_wired.nodes[node];
        if (here.junction.line)
            m_lineMedia[node] = mediumOf(*m_wired.fluidAt[node]);
        if (here.storage >= 0) {
            const circuit::Capacitance storage = here.junction.storage(*m_wired.fluidAt[node]);
            if (storage.value > 0 || !circuit.isShut(here.storage))
                circuit.set(here.storage, storage);
        }
        if (here.junction.line && m_wired.fluidAt[node]->isVacuum() && here.junction.volume > 0)
            circuit.setPressure(node, 0);
    }
}

/// Only for the elements that pruning kept.
void Plumbing::setMedia()
{
    circuit::Circuit &circuit = m_wired.circuit;
    const auto entering = [this](ElementId id, NodeId end) {
        const std::optional<circuit::Medium> &line = m_lineMedia[end];
        return line ? *line : mediumOf(m_wired.entering(id, end));
    };
    for (const circuit::Network &network : circuit.networks()) {
        for (const ElementId id : network.members()) {
            if (!m_wired.elements[id].carriesFluid)
                continue;
            const circuit::Element &element = circuit.elements()[id];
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
    circuit::Circuit &circuit = m_wired.circuit;
    const circuit::SolveReport report = circuit.solve(dt);
    for (NodeId node = 1; node < circuit.nodeCount(); ++node)
        m_wired.heldPressure[node] =
            std::min(*m_wired.nodes[node].pressure, circuit.pressure(node));
    return report;
}

void Plumbing::transport(double dt)
{
    m_transport.run(dt);
    for (NodeId node = 1; node < m_wired.circuit.nodeCount(); ++node)
        *m_wired.nodes[node].pressure = m_wired.circuit.pressure(node);
    for (ElementId id = 0; id < std::ssize(m_wired.elements); ++id)
        *m_wired.elements[id].flow = m_wired.circuit.flow(id);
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
