#include "core/world/transport.h"

#include <algorithm>
#include <ranges>

namespace hardstart {

using circuit::NodeId;
using Summary = WiredCircuit::Summary;

void Transport::run(double dt)
{
    m_tallies.resize(m_wired.nodes.size());
    m_passages.resize(m_wired.nodes.size());
    if (m_order.update())
        std::ranges::fill(m_wired.moved, 0);
    m_hasRing = false;
    weighMoves(dt);
    for (const Stop &stop : m_order.stops() | std::views::reverse) {
        if (m_tallies[stop.node].mayDisplace || m_tallies[stop.node].declined > 0)
            limitToRoom(stop);
    }
    for (const Stop &stop : m_order.stops()) {
        if (!flush(stop, dt))
            leave(stop, dt);
    }
    settle(dt);
}

void Transport::weighMoves(double dt)
{
    for (Move &move : m_order.moves()) {
        move.mass = std::abs(m_wired.circuit.flow(move.element)) * dt;
        m_wired.moved[move.element] = 0;
        const Summary &from = m_wired.summaries[move.from];
        const Summary &to = m_wired.summaries[move.to];
        if (!from.isFull() || !to.isFull() || from.density < 0.96 * to.density)
            m_tallies[move.to].mayDisplace = true;
    }
}

/// The solve balances mass, so it sends a lighter fluid in behind a liquid faster than that makes
/// room. This turns the excess back, all the way to where it came from.
void Transport::limitToRoom(const Stop &stop)
{
    const NodeId node = stop.node;
    const WiredCircuit::Node &here = m_wired.nodes[node];
    if (!here.passesOn)
        return;
    const LineContents *line = here.junction.line;
    const bool holdsLiquid = line && !line->fluid.isVacuum() && line->fluid.gasShare < 0.97;
    if (!holdsLiquid && m_tallies[node].declined == 0)
        return;

    double pressure = 0; // the highest that could fill it
    m_order.forMovesIn(node, [&](const Move &move) {
        pressure = std::max(pressure, m_wired.entering(move.element, move.from).pressure);
    });
    double inflow = 0;
    double volume = 0;
    bool displaces = holdsLiquid; // all that comes in is lighter
    bool isGas = false;
    m_order.forMovesIn(node, [&](const Move &move) {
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

    double share = std::max(0.0, 1 - m_tallies[node].declined / inflow);
    if (displaces && volume > 0) {
        double outflow = 0;
        for (const Move &move : m_order.movesOut(stop))
            outflow += move.mass;
        if (isGas) // which does not follow the liquid out in the same step
            outflow = std::min(outflow, line->leaving().mass());
        double room = here.junction.roomBehind(outflow, pressure);
        // Were the first gas turned back from a slightly overfull line, nothing would leave it.
        if (isGas && line->ahead.isEmpty())
            room = std::max(room, outflow / line->fluid.density);
        share = std::min(share, room / volume);
    }
    if (share < 1) {
        m_order.forMovesIn(node, [&](Move &move) {
            m_tallies[move.from].declined += (1 - share) * move.mass;
            move.mass *= share;
        });
    }
}

/// A full junction that gets only more of the same mixes that in, and passes as much on. False for
/// any other stop, and then nothing has changed.
bool Transport::flush(const Stop &stop, double dt)
{
    Summary &line = m_wired.summaries[stop.node];
    Tally &tally = m_tallies[stop.node];
    if (!line.isFull() || tally.hasParcel || stop.cut)
        return false;
    const std::span<const Move> moves = m_order.movesOut(stop);
    double wanted = 0;
    for (const Move &move : moves)
        wanted += move.mass;
    const bool isAlike = std::abs(tally.energy * line.mass - line.energy * tally.mass) <
                         Junction::alike * line.mass * tally.mass;
    if (!isAlike || tally.mass > 1.25 * wanted)
        return false;

    line.energy += tally.energy;
    const double specificEnergy = line.energy / (line.mass + tally.mass);
    const double share = tally.mass / wanted;
    const double perSecond = 1 / dt;
    for (const Move &move : moves) {
        const double mass = share * move.mass;
        const double energy = mass * specificEnergy;
        line.energy -= energy;
        if (!move.isPlainPipe || m_wired.summaries[move.to].liquid != line.liquid) {
            carry(move, {{line.liquid}, mass, energy}, dt);
            continue;
        }
        m_tallies[move.to].mass += mass;
        m_tallies[move.to].energy += energy;
        m_wired.moved[move.element] =
            std::copysign(mass * perSecond, m_wired.circuit.flow(move.element));
    }
    return tally.flushed = true;
}

void Transport::leave(const Stop &stop, double dt)
{
    const WiredCircuit::Node &here = m_wired.nodes[stop.node];
    const std::span<const Move> moves = m_order.movesOut(stop);
    m_hasRing |= stop.cut && std::ranges::any_of(moves, [this](const Move &move) {
                     return std::abs(m_wired.circuit.flow(move.element)) > stillFlow;
                 });
    if (here.junction.line)
        return pass(stop, dt);
    if (here.passesOn && !here.part->state().broken)
        here.part->behaviour().mix(*here.part);
    for (const Move &move : moves) {
        if (const WiredCircuit::Element &element = m_wired.elements[move.element]; element.part)
            carry(move, element.part->behaviour().draw(*element.part, element.index, move.mass),
                  dt);
    }
}

/// With all that has arrived so far.
Junction::Passage &Transport::passageAt(NodeId node)
{
    Tally &tally = m_tallies[node];
    Junction::Passage &passage = m_passages[node];
    if (!std::exchange(tally.hasParcel, true))
        passage = {};
    if (tally.mass > 0) {
        passage.arrived.add({{m_wired.summaries[node].liquid},
                             std::exchange(tally.mass, 0),
                             std::exchange(tally.energy, 0)});
        m_order.forMovesIn(node, [&](const Move &move) {
            if (m_wired.moved[move.element] != 0)
                passage.feedPressure = std::max(passage.feedPressure,
                                                m_wired.entering(move.element, move.from).pressure);
        });
    }
    return passage;
}

void Transport::pass(const Stop &stop, double dt)
{
    const WiredCircuit::Node &here = m_wired.nodes[stop.node];
    const std::span<const Move> moves = m_order.movesOut(stop);
    double wanted = 0;
    for (const Move &move : moves)
        wanted += move.mass;
    Junction::Passage &passage = passageAt(stop.node);
    passage.pressure = m_wired.circuit.pressure(stop.node);
    passage.isLast = std::ranges::none_of(moves, [this](const Move &move) {
        return m_wired.nodes[move.to].junction.line != nullptr;
    });
    passage.wanted = stop.cut ? 0 : wanted;
    passage.stores = here.storage >= 0 && !m_wired.circuit.isShut(here.storage);
    m_tallies[stop.node].cut = stop.cut;
    Parcel leaving = stop.cut ? here.junction.take(wanted) : here.junction.pass(passage, m_fluids);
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

    const Summary &line = m_wired.summaries[move.to];
    if (line.isFull() && parcel.components().size() == 1 &&
        parcel.dominant() == Species{line.liquid}) {
        m_tallies[move.to].mass += parcel.mass();
        m_tallies[move.to].energy += parcel.energy;
    } else if (m_wired.nodes[move.to].junction.line) {
        Junction::Passage &passage = passageAt(move.to);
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
    const double perSecond = 1 / dt;
    m_tallies[circuit::ground] = {};
    for (NodeId node = 1; node < std::ssize(m_wired.nodes); ++node) {
        const WiredCircuit::Node &here = m_wired.nodes[node];
        Summary &summary = m_wired.summaries[node];
        const double pressure = m_wired.circuit.pressure(node);
        if (m_tallies[node].cut)
            here.junction.pass(passageAt(node), m_fluids);
        const Tally tally = std::exchange(m_tallies[node], {});
        if (!here.junction.line) {
            *here.pressure = summary.pressure = pressure;
            continue;
        }
        LineContents &line = *here.junction.line;
        if (!tally.hasParcel)
            line.passing = tally.mass * perSecond;
        if (tally.flushed)
            line.behind.energy = summary.energy;
        if (tally.flushed || tally.hasParcel || pressure != line.pressure ||
            pressure != line.boilPressure) {
            if (!summary.isFull() || tally.hasParcel || !line.settleAsLiquid(pressure, m_fluids))
                line.settleAt(pressure, dt, m_fluids);
            m_wired.summarise(node);
        }
        if (!line.fluid.isVacuum())
            m_wired.fluidAt[node] = &line.fluid;
    }
}

} // namespace hardstart
