#include "core/world/transport.h"

#include <algorithm>
#include <ranges>

namespace hardstart {

using circuit::ElementId;
using circuit::NodeId;

std::span<Transport::Move> Transport::movesOut(NodeId node)
{
    return {m_moves.begin() + m_stops[node].firstOut, m_moves.begin() + m_stops[node + 1].firstOut};
}

template <typename Visit>
void Transport::forMovesIn(NodeId node, const Visit &visit)
{
    for (const ElementId id : m_wired.circuit.incidence().at(node)) {
        if (m_moveOf[id] >= 0 && m_moves[m_moveOf[id]].to == node)
            visit(m_moves[m_moveOf[id]]);
    }
}

void Transport::run(double dt)
{
    listMoves(dt);
    orderStops();
    for (const NodeId node : m_order | std::views::reverse)
        limitToRoom(node);
    for (const NodeId node : m_order)
        leave(node, dt);
    settle(dt);
}

void Transport::listMoves(double dt)
{
    constexpr double noise = 1e-13; // kg/s
    circuit::Circuit &circuit = m_wired.circuit;
    const circuit::Incidence &incidence = circuit.incidence();
    m_moves.clear();
    m_moveOf.assign(m_wired.elements.size(), -1);
    m_stops.assign(circuit.nodeCount() + 1, {});
    std::ranges::fill(m_wired.moved, 0);
    for (NodeId node = 0; node < circuit.nodeCount(); ++node) {
        m_stops[node].firstOut = static_cast<int>(m_moves.size());
        for (const ElementId id : incidence.at(node)) {
            const double flow = circuit.flow(id);
            if (std::abs(flow) < noise || !m_wired.elements[id].carriesFluid)
                continue;
            const circuit::Element &element = circuit.elements()[id];
            if ((flow > 0 ? element.from : element.to) != node)
                continue;
            m_moveOf[id] = static_cast<int>(m_moves.size());
            m_moves.push_back({id, node, element.otherEnd(node), std::abs(flow) * dt});
            ++m_stops[m_moves.back().to].waiting;
        }
    }
    m_stops.back().firstOut = static_cast<int>(m_moves.size());
}

void Transport::orderStops()
{
    m_order.clear();
    m_hasRing = false;
    const auto admit = [this](NodeId node) {
        m_stops[node].ordered = true;
        m_order.push_back(node);
    };
    const auto nodeCount = static_cast<NodeId>(m_wired.nodes.size());
    for (NodeId node = 0; node < nodeCount; ++node) {
        if (!m_wired.nodes[node].passesOn || m_stops[node].waiting == 0)
            admit(node);
    }
    NodeId unordered = 0;
    for (int next = 0; next < nodeCount; ++next) {
        if (next == std::ssize(m_order)) {
            while (m_stops[unordered].ordered)
                ++unordered;
            const NodeId cut = cutOfRingAbove(unordered);
            m_stops[cut].cut = true;
            m_hasRing |= std::ranges::any_of(movesOut(cut), [this](const Move &move) {
                return std::abs(m_wired.circuit.flow(move.element)) > stillFlow;
            });
            admit(cut);
        }
        for (const Move &move : movesOut(m_order[next])) {
            if (--m_stops[move.to].waiting == 0 && !m_stops[move.to].ordered)
                admit(move.to);
        }
    }
}

/// Walks upstream until it goes round a ring, and gives the stop on that which holds most.
NodeId Transport::cutOfRingAbove(NodeId node)
{
    const auto upstream = [this](NodeId of) {
        NodeId found = of;
        forMovesIn(of, [&](const Move &move) {
            if (!m_stops[move.from].ordered)
                found = move.from;
        });
        return found;
    };
    for (++m_visits; std::exchange(m_stops[node].visit, m_visits) != m_visits;)
        node = upstream(node);
    NodeId largest = node;
    for (NodeId other = upstream(node); other != node; other = upstream(other)) {
        if (m_wired.nodes[other].junction.volume > m_wired.nodes[largest].junction.volume)
            largest = other;
    }
    return largest;
}

/// The solve balances mass, so it sends a lighter fluid in behind a liquid faster than that makes
/// room. This turns the excess back, all the way to where it came from.
void Transport::limitToRoom(NodeId node)
{
    const WiredCircuit::Node &here = m_wired.nodes[node];
    if (!here.passesOn)
        return;
    const LineContents *line = here.junction.line;
    const bool holdsLiquid = line && !line->fluid.isVacuum() && line->fluid.gasShare < 0.97;
    if (!holdsLiquid && m_stops[node].declined == 0)
        return;

    double pressure = 0; // the highest that could fill it
    forMovesIn(node, [&](const Move &move) {
        pressure = std::max(pressure, m_wired.entering(move.element, move.from).pressure);
    });
    double inflow = 0;
    double volume = 0;
    bool displaces = holdsLiquid; // all that comes in is lighter
    bool isGas = false;
    forMovesIn(node, [&](const Move &move) {
        inflow += move.mass;
        const FluidState &fluid = m_wired.entering(move.element, move.from);
        if (!displaces || fluid.isVacuum())
            return;
        const bool mayShrink = m_wired.elements[move.element].part &&
                               m_wired.nodes[move.from].passesOn &&
                               fluid.species == line->fluid.species;
        isGas |= fluid.isGas() && !line->fluid.isGas();
        displaces =
            !mayShrink && volumeAt(fluid, pressure) > 1.05 * volumeAt(line->fluid, pressure);
        volume += move.mass * volumeAt(fluid, pressure);
    });
    if (inflow == 0)
        return;

    double share = std::max(0.0, 1 - m_stops[node].declined / inflow);
    if (displaces && volume > 0) {
        double outflow = 0;
        for (const Move &move : movesOut(node))
            outflow += move.mass;
        if (isGas) // which does not follow the liquid out in the same step
            outflow = std::min(outflow, line->leaving().mass());
        share = std::min(share, here.junction.roomBehind(outflow, pressure) / volume);
    }
    if (share < 1) {
        forMovesIn(node, [&](Move &move) {
            m_stops[move.from].declined += (1 - share) * move.mass;
            move.mass *= share;
        });
    }
}

void Transport::leave(NodeId node, double dt)
{
    const WiredCircuit::Node &here = m_wired.nodes[node];
    const std::span<const Move> moves = movesOut(node);
    if (!here.junction.line) {
        if (here.passesOn && !here.part->state().broken)
            here.part->behaviour().mix(*here.part);
        for (const Move &move : moves) {
            if (const WiredCircuit::Element &element = m_wired.elements[move.element];
                element.part) {
                carry(move, element.part->behaviour().draw(*element.part, element.index, move.mass),
                      dt);
            }
        }
        return;
    }

    Stop &stop = m_stops[node];
    double wanted = 0;
    for (const Move &move : moves)
        wanted += move.mass;
    stop.stirred = stop.cut || wanted > 0 || !stop.passage.arrived.isEmpty();
    here.junction.line->passing = 0;
    if (!stop.stirred)
        return;

    stop.passage.pressure = m_wired.circuit.pressure(node);
    stop.passage.isLast = std::ranges::none_of(moves, [this](const Move &move) {
        return m_wired.nodes[move.to].junction.line != nullptr;
    });
    stop.passage.wanted = stop.cut ? 0 : wanted;
    stop.passage.stores = here.storage >= 0 && !m_wired.circuit.isShut(here.storage);
    Parcel leaving =
        stop.cut ? here.junction.take(wanted) : here.junction.pass(stop.passage, m_fluids);
    const double mass = leaving.mass();
    here.junction.line->passing = mass / dt;
    if (mass == 0)
        return;
    const auto largest = std::ranges::max_element(moves, {}, &Move::mass);
    for (const Move &move : moves) {
        if (&move != &*largest)
            carry(move, leaving.take(mass * move.mass / wanted), dt);
    }
    carry(*largest, std::move(leaving), dt);
}

void Transport::carry(const Move &move, Parcel parcel, double dt)
{
    if (parcel.isEmpty())
        return;
    m_wired.moved[move.element] =
        std::copysign(parcel.mass() / dt, m_wired.circuit.flow(move.element));
    const WiredCircuit::Element &element = m_wired.elements[move.element];
    if (element.part)
        element.part->behaviour().pass(*element.part, element.index, parcel);
    else if (element.heatLeak)
        element.heatLeak->cool(parcel, m_wired.circuit.pressure(move.from), dt, m_fluids);

    if (m_wired.nodes[move.to].junction.line) {
        Junction::Passage &passage = m_stops[move.to].passage;
        passage.arrived.add(parcel);
        passage.feedPressure =
            std::max(passage.feedPressure, m_wired.entering(move.element, move.from).pressure);
    } else if (element.part) {
        element.part->behaviour().deliver(*element.part, element.index, parcel);
    } else {
        element.spill->add(parcel);
    }
}

void Transport::settle(double dt)
{
    for (NodeId node = 1; node < std::ssize(m_wired.nodes); ++node) {
        const Junction &junction = m_wired.nodes[node].junction;
        if (!junction.line)
            continue;
        const Stop &stop = m_stops[node];
        if (stop.cut)
            junction.pass(stop.passage, m_fluids);
        LineContents &line = *junction.line;
        const double pressure = m_wired.circuit.pressure(node);
        if (stop.stirred || pressure != line.pressure || pressure != line.boilPressure)
            line.settleAt(pressure, dt, m_fluids);
        if (!line.fluid.isVacuum())
            m_wired.fluidAt[node] = &line.fluid;
    }
}

} // namespace hardstart
