#include "core/plumbing/flow_order.h"

namespace hardstart {

using circuit::ElementId;
using circuit::NodeId;

void FlowOrder::listCarriers()
{
    m_carrierOf.assign(m_wired.elements.size(), -1);
    for (ElementId id = 0; id < std::ssize(m_wired.elements); ++id) {
        const WiredCircuit::Element &element = m_wired.elements[id];
        if (!element.carriesFluid)
            continue;
        const circuit::Element &ends = m_wired.circuit.elements()[id];
        m_carrierOf[id] = static_cast<int>(m_carriers.size());
        m_carriers.push_back(
            {{id, ends.from, ends.to, !element.part && !element.spill && !element.heatLeak}});
    }
}

void FlowOrder::update(double dt)
{
    bool changed = m_progress.empty();
    if (changed)
        listCarriers();
    for (Carrier &carrier : m_carriers) {
        const double flow = m_wired.circuit.flow(carrier.forward.element);
        const int way = static_cast<int>(flow >= noise) - static_cast<int>(flow <= -noise);
        changed |= carrier.way != way;
        carrier.way = way;
    }
    if (changed)
        order();
    for (Move &move : m_moves)
        move.mass = std::abs(m_wired.circuit.flow(move.element)) * dt;
}

std::pair<NodeId, NodeId> FlowOrder::courseOf(ElementId id) const
{
    if (m_carrierOf[id] < 0 || m_carriers[m_carrierOf[id]].way == 0)
        return {-1, -1};
    const auto &[move, way] = m_carriers[m_carrierOf[id]];
    return way > 0 ? std::pair(move.from, move.to) : std::pair(move.to, move.from);
}

void FlowOrder::order()
{
    const auto nodeCount = static_cast<NodeId>(m_wired.nodes.size());
    m_progress.assign(nodeCount, {});
    for (const auto &[move, way] : m_carriers) {
        if (way == 0)
            continue;
        ++m_progress[way > 0 ? move.to : move.from].waiting;
        m_progress[move.from].isActive = m_progress[move.to].isActive = true;
    }
    m_stops.clear();
    m_moves.clear();
    m_moveOf.assign(m_carrierOf.size(), -1);
    const auto admit = [this](NodeId node, bool cut = false) {
        m_progress[node].ordered = true;
        m_stops.push_back({.node = node, .cut = cut});
    };
    for (NodeId node = 0; node < nodeCount; ++node) {
        const WiredCircuit::Node &here = m_wired.nodes[node];
        if (!m_progress[node].isActive && here.junction.line)
            m_progress[node].ordered = true;
        else if (!here.passesOn || m_progress[node].waiting == 0)
            admit(node);
    }
    NodeId unordered = 0;
    for (size_t next = 0;; ++next) {
        if (next == m_stops.size()) {
            while (unordered < nodeCount && m_progress[unordered].ordered)
                ++unordered;
            if (unordered == nodeCount)
                return;
            admit(cutOfRingAbove(unordered), true);
        }
        const NodeId node = m_stops[next].node;
        m_stops[next].firstOut = static_cast<int>(m_moves.size());
        for (const ElementId id : m_wired.circuit.incidence().at(node)) {
            const auto [from, to] = courseOf(id);
            if (from != node || m_moveOf[id] >= 0)
                continue;
            m_moveOf[id] = static_cast<int>(m_moves.size());
            m_moves.push_back({id, from, to, m_carriers[m_carrierOf[id]].forward.isPlainPipe});
            ++m_stops[next].outs;
            if (--m_progress[to].waiting == 0 && !m_progress[to].ordered)
                admit(to);
        }
    }
}

/// Walks upstream until it goes round a ring, and gives the stop on that which holds most.
NodeId FlowOrder::cutOfRingAbove(NodeId node)
{
    const auto upstream = [this](NodeId of) {
        NodeId found = of;
        for (const ElementId id : m_wired.circuit.incidence().at(of)) {
            if (const auto [from, to] = courseOf(id); to == of && !m_progress[from].ordered)
                found = from;
        }
        return found;
    };
    ++m_visits;
    while (m_progress[node].visit != m_visits) {
        m_progress[node].visit = m_visits;
        node = upstream(node);
    }
    NodeId largest = node;
    for (NodeId other = upstream(node); other != node; other = upstream(other)) {
        if (m_wired.nodes[other].junction.volume > m_wired.nodes[largest].junction.volume)
            largest = other;
    }
    return largest;
}

} // namespace hardstart
