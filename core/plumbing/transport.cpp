#include "core/plumbing/transport.h"

#include <algorithm>

namespace hardstart {
namespace {

/// J/kg within which two amounts of one liquid mix with no thought of boiling.
constexpr double likeLiquid = 2e4;

} // namespace

using circuit::NodeId;
using Summary = WiredCircuit::Summary;

void Transport::run(double dt)
{
    m_dt = dt;
    m_hasRing = false;
    m_tallies.resize(m_wired.nodes.size());
    m_arrivals.resize(m_wired.nodes.size());
    std::ranges::fill(m_wired.moved, 0);
    for (const Stop &stop : m_order.stops()) {
        if (!flush(stop))
            leave(stop);
    }
    settle();
}

/// The quick case: a junction full of liquid that receives only the same liquid mixes it in, and
/// passes on an equal mass. Gives false, and changes nothing, for any other stop.
bool Transport::flush(const Stop &stop)
{
    Summary &line = m_wired.summaries[stop.node];
    Tally &tally = m_tallies[stop.node];
    if (!line.isFull() || tally.hasVisit || stop.cut || stop.outs == 0 ||
        !(std::abs(tally.energy * line.mass - line.energy * tally.mass) <
          likeLiquid * line.mass * tally.mass))
        return false;

    line.energy += tally.energy;
    const double specificEnergy = line.energy / (line.mass + tally.mass);
    const double share = tally.mass / m_order.massOut(stop);
    const double perSecond = 1 / m_dt;
    for (const Move &move : m_order.movesOut(stop)) {
        const double mass = share * move.mass;
        const double energy = mass * specificEnergy;
        line.energy -= energy;
        if (!move.isPlainPipe || m_wired.summaries[move.to].liquid != line.liquid) {
            carry(move, {{line.liquid}, mass, energy});
            continue;
        }
        m_tallies[move.to].mass += mass;
        m_tallies[move.to].energy += energy;
        m_wired.moved[move.element] =
            std::copysign(mass * perSecond, m_wired.circuit.flow(move.element));
    }
    tally.flushed = true;
    return true;
}

void Transport::leave(const Stop &stop)
{
    const WiredCircuit::Node &here = m_wired.nodes[stop.node];
    const std::span<const Move> moves = m_order.movesOut(stop);
    const double solved = m_order.massOut(stop);
    m_hasRing |= stop.cut && solved > stillFlow * m_dt;
    if (!here.junction.line) {
        if (here.passesOn && !here.part->state().broken)
            here.part->behaviour().mix(*here.part);
        for (const Move &move : moves) {
            if (const WiredCircuit::Element &element = m_wired.elements[move.element]; element.part)
                carry(move,
                      element.part->behaviour().draw(*element.part, element.index, move.mass));
        }
        return;
    }

    const double arrived = receive(stop.node);
    const double drawn = solved * m_forecast.unitAt(stop.node).at(here.junction.line->pressure);
    Parcel leaving =
        (stop.cut ? here.junction.take(drawn) : here.junction.give(drawn, arrived)).parcel;
    const double mass = leaving.mass();
    here.junction.line->passing = mass / m_dt;
    if (mass == 0)
        return;
    const auto largest = std::ranges::max_element(moves, {}, &Move::mass);
    for (const Move &move : moves) {
        if (&move != &*largest)
            carry(move, leaving.take(mass * move.mass / solved));
    }
    carry(*largest, std::move(leaving));
}

/// Gives what is waiting to enter.
Parcel &Transport::visit(NodeId node)
{
    if (!m_tallies[node].hasVisit) {
        m_tallies[node].hasVisit = true;
        m_wired.nodes[node].junction.begin(m_wired.circuit.pressure(node), m_dt, m_fluids);
    }
    return m_arrivals[node];
}

/// Takes in all that has arrived so far, and gives the m³ that it takes up.
double Transport::receive(NodeId node)
{
    Tally &tally = m_tallies[node];
    Parcel &arrived = visit(node);
    arrived.add({m_wired.summaries[node].liquid}, std::exchange(tally.mass, 0));
    arrived.energy += std::exchange(tally.energy, 0);
    if (std::exchange(tally.hasReceived, true) && arrived.isEmpty() && arrived.energy == 0)
        return 0;
    const double volume =
        m_wired.nodes[node].junction.receive(arrived, m_forecast.feedOf(node), m_fluids).volume;
    arrived = {};
    return volume;
}

void Transport::carry(const Move &move, Parcel parcel)
{
    if (parcel.isEmpty())
        return;
    m_wired.moved[move.element] =
        std::copysign(parcel.mass() / m_dt, m_wired.circuit.flow(move.element));
    const WiredCircuit::Element &element = m_wired.elements[move.element];
    if (element.part) {
        const double before = parcel.energy;
        element.part->behaviour().pass(*element.part, element.index, parcel);
        element.part->state().gains[element.index] = (parcel.energy - before) / parcel.mass();
    } else if (element.heatLeak) {
        element.heatLeak->cool(parcel, m_wired.circuit.pressure(move.from), m_dt, m_fluids);
    }

    const Summary &line = m_wired.summaries[move.to];
    if (line.isFull() && parcel.components().size() == 1 &&
        parcel.dominant() == Species{line.liquid}) {
        m_tallies[move.to].mass += parcel.mass();
        m_tallies[move.to].energy += parcel.energy;
    } else if (m_wired.nodes[move.to].junction.line) {
        visit(move.to).add(parcel);
    } else if (element.part) {
        element.part->behaviour().deliver(*element.part, element.index, parcel);
    } else {
        element.spill->add(parcel);
    }
}

void Transport::settle()
{
    const double perSecond = 1 / m_dt;
    for (NodeId node = 1; node < std::ssize(m_wired.nodes); ++node) {
        const WiredCircuit::Node &here = m_wired.nodes[node];
        Summary &summary = m_wired.summaries[node];
        Tally &tally = m_tallies[node];
        const double pressure = m_wired.circuit.pressure(node);
        if (!here.junction.line) {
            *here.pressure = pressure;
            continue;
        }
        LineContents &line = *here.junction.line;
        if (!tally.hasVisit)
            line.passing = tally.mass * perSecond;
        if (tally.flushed) {
            line.behind.energy = summary.energy;
            tally.mass = tally.energy = 0;
        }
        if (tally.flushed || tally.hasVisit || pressure != line.pressure ||
            pressure != line.boilPressure) {
            if (!summary.isFull() || tally.hasVisit || !line.settleAsLiquid(pressure, m_fluids)) {
                receive(node);
                line.updateFluid(m_fluids);
            }
            m_wired.summarise(node);
        }
        tally = {};
        if (!line.fluid.isVacuum())
            m_wired.fluidAt[node] = &line.fluid;
    }
}

} // namespace hardstart
