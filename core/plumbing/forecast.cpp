#include "core/plumbing/forecast.h"

#include <QVarLengthArray>

namespace hardstart {
namespace {

using circuit::ElementId;
using circuit::NodeId;

/// A solve stands if each density and volume that it expected is right to within this share.
constexpr double tolerance = 0.1;
/// The same for a density where a flow has turned round. The forecast lags a step, so a small error
/// there could turn that flow back in every step.
constexpr double turnedTolerance = 0.01;
/// A rehearsal holds for flows within this share of those that it was made for.
constexpr double steadyShare = 0.05;
/// A revision leaves alone a junction that is right to within this share, so that it stays local.
constexpr double closeShare = 0.02;
/// Less than this share of a junction's volume is too little to solve again for.
constexpr double negligibleShare = 0.002;
/// A forecast takes a denser fluid at once, and goes this share of the way to a lighter one. Too
/// dense a forecast only slows a flow for a step, while too light a one would shoot liquid through.
/// Burnt gas is taken at once too, since injectors meter what it is made from.
constexpr double lighterShare = 0.75;
/// Fluid that a regulator has let through by a wrong forecast may raise the pressure beyond it to
/// this many times its setting. That shuts the regulator until the surplus has been drawn off.
constexpr double overshoot = 1.05;

bool isWithin(double share, double a, double b)
{
    return std::max(a, b) <= (1 + share) * std::min(a, b);
}

bool takesLikeRoom(double share, const FluidState &a, const FluidState &b, double pressure)
{
    return isWithin(share, bulkOf(a).at(pressure), bulkOf(b).at(pressure));
}

} // namespace

void FlowForecast::begin(double dt)
{
    m_dt = dt;
    m_siteOf.resize(m_wired.nodes.size() + m_wired.elements.size());
    m_disturbedIn.resize(m_wired.nodes.size());
    m_turnedIn.resize(m_wired.nodes.size());
    m_dueIn.resize(m_wired.nodes.size());
    for (const size_t index : m_siteIndices)
        m_siteOf[index] = nullptr;
    m_siteIndices.clear();
    m_junctions.clear();
    m_flows = m_wired.circuit.flows();
    m_firstRehearsal = ++m_rehearsal;
    m_justRehearsed.clear();
    for (const Stop &stop : m_order.stops())
        rehearse(stop);
    for (const size_t index : m_justRehearsed)
        adopt(index, 1);
}

bool FlowForecast::suppliesMoreOfTheSame(ElementId id) const
{
    const auto &[from, to, law] = m_wired.circuit.elements()[id];
    if (from != circuit::ground || follows(to) || !m_wired.summaries[to].isFull())
        return false;
    const FluidState &fed = entering(id, from);
    return fed.compressibility == 0 && fed.species == Species{m_wired.summaries[to].liquid};
}

bool FlowForecast::compareFlow(ElementId id)
{
    const double flow = m_wired.circuit.flow(id);
    if (std::abs(flow - m_flows[id]) < steadyShare * std::abs(flow) + FlowOrder::noise ||
        !m_wired.elements[id].carriesFluid || suppliesMoreOfTheSame(id))
        return false;
    const auto &[from, to, law] = m_wired.circuit.elements()[id];
    if (std::exchange(m_flows[id], flow) * flow < 0)
        m_turnedIn[from] = m_turnedIn[to] = m_rehearsal + 1;
    m_dueIn[from] = m_dueIn[to] = m_rehearsal + 1;
    return true;
}

bool FlowForecast::revise()
{
    ++m_rehearsal;
    m_justRehearsed.clear();
    for (const Stop &stop : m_order.stops()) {
        // A part also heeds what waits at its shut injectors.
        if (m_dueIn[stop.node] == m_rehearsal || !m_wired.nodes[stop.node].junction.line)
            rehearse(stop);
    }
    if (std::ranges::none_of(m_justRehearsed,
                             [this](size_t index) { return m_siteOf[index]->isWrong; }))
        return false;

    m_revised.clear();
    for (const size_t index : m_justRehearsed) {
        const Site &here = *m_siteOf[index];
        if (const auto node = static_cast<NodeId>(index); index < m_wired.nodes.size()) {
            if (!here.isWrong && isWithin(closeShare, here.swell, here.rehearsedSwell) &&
                takesLikeRoom(closeShare, here.expected, here.outflow.fluid,
                              m_wired.circuit.pressure(node)))
                continue;
            m_revised.push_back(node);
            m_dueIn[node] = m_rehearsal + 1;
        }
        adopt(index, lighterShare);
    }
    return true;
}

FlowForecast::Site &FlowForecast::site(size_t index)
{
    if (!m_siteOf[index]) {
        if (m_siteIndices.size() == m_sites.size())
            m_sites.emplace_back();
        Site &added = m_sites[m_siteIndices.size()];
        m_siteIndices.push_back(index);
        m_siteOf[index] = &added;
        added.swell = added.rehearsedSwell = 1;
        added.isRehearsed = added.isWrong = false;
        added.part = nullptr;
        if (index < m_wired.nodes.size()) {
            added.expected = *m_wired.fluidAt[index];
            m_junctions.push_back(static_cast<NodeId>(index));
        }
    }
    return *m_siteOf[index];
}

circuit::Bulk FlowForecast::arriving(ElementId id, NodeId node) const
{
    const FluidState &fluid = entering(id, m_wired.circuit.elements()[id].otherEnd(node));
    if (const Part *part = m_wired.nodes[node].part)
        return part->behaviour().bulkInside(*part, m_wired.elements[id].index, fluid);
    const circuit::Bulk bulk = bulkOf(fluid);
    if (!m_siteOf[node] || !m_order.flowsInto(id, node))
        return bulk;
    // Volume gained on the way is counted as gas. Volume lost is taken from the liquid and the gas
    // in proportion.
    const double swell = m_siteOf[node]->swell;
    if (swell <= 1)
        return {swell * bulk.rigid, swell * bulk.spring};
    const double padded = m_wired.circuit.pressure(node) + circuit::voidPressure;
    const bool isLiquid = m_siteOf[node]->arrivesLiquid;
    return {isLiquid ? swell * bulk.rigid : bulk.rigid,
            swell * bulk.spring + (isLiquid ? 0 : (swell - 1) * bulk.rigid * padded)};
}

Junction::Feed FlowForecast::feedOf(NodeId node) const
{
    const circuit::Circuit &circuit = m_wired.circuit;
    Junction::Feed feed;
    m_order.forMovesIn(node, [&](const Move &move) {
        const double pressure =
            std::max(circuit.pressure(move.from),
                     isRehearsed(move.from) ? m_siteOf[move.from]->feedPressure : 0);
        const auto *law =
            move.isPlainPipe
                ? nullptr
                : std::get_if<circuit::Restriction>(&circuit.elements()[move.element].law);
        feed.pressure =
            std::max(feed.pressure, law ? std::min(pressure, overshoot * law->limit) : pressure);
        const FluidState &fluid = entering(move.element, move.from);
        if (fluid.vapourPressure > 0)
            feed.boilPressure = std::max(
                feed.boilPressure, fluid.flashExpansion > 0
                                       ? fluid.vapourPressure
                                       : std::max(fluid.pressure, circuit.pressure(move.from)));
    });
    return feed;
}

void FlowForecast::rehearse(const Stop &stop)
{
    if (m_wired.summaries[stop.node].isFull() && m_disturbedIn[stop.node] < m_firstRehearsal)
        return;
    if (m_wired.nodes[stop.node].junction.line)
        rehearseJunction(stop);
    else
        rehearsePart(stop);
}

bool FlowForecast::replaceOutflow(Site &site, Outflow outflow)
{
    const bool isAlike = std::exchange(site.isRehearsed, true) &&
                         resembles(outflow.parcel, site.outflow.parcel, site.outflow.fluid);
    site.outflow = std::move(outflow);
    return !isAlike;
}

/// The parcel that a move carries, and its state at the node that it leaves.
Outflow FlowForecast::passing(const Move &move) const
{
    const LineContents *line = m_wired.nodes[move.from].junction.line;
    const size_t index = line ? move.from : siteOfElement(move.element);
    Outflow result;
    if (isRehearsed(index) && m_siteOf[index]->solved > 0)
        result = {m_siteOf[index]->outflow.parcel.scaled(move.mass / m_siteOf[index]->solved),
                  m_siteOf[index]->outflow.fluid};
    else if (line && !line->leaving().isEmpty())
        result = {line->leaving().scaled(move.mass / line->leaving().mass()), line->fluid};

    const WiredCircuit::Element &element = m_wired.elements[move.element];
    Parcel &parcel = result.parcel;
    if (element.part && !parcel.isEmpty()) {
        element.part->behaviour().foresee(*element.part, element.index, parcel);
        parcel.energy += parcel.mass() * element.part->state().gains[element.index];
    } else if (element.heatLeak) {
        HeatLeak(*element.heatLeak)
            .cool(parcel, m_wired.circuit.pressure(move.from), m_dt, m_fluids);
    }
    return result;
}

FlowForecast::Inflow FlowForecast::inflowOf(NodeId node) const
{
    const circuit::Circuit &circuit = m_wired.circuit;
    Inflow inflow;
    m_order.forMovesIn(node, [&](const Move &move) {
        const auto [parcel, fluid] = passing(move);
        inflow.parcel.add(parcel);
        inflow.volume += volumeOf(parcel, fluid, circuit.pressure(node));
        const int side = node == circuit.elements()[move.element].to ? 1 : 0;
        inflow.expectedVolume += circuit.weightAt(move.element, side).value * move.mass;
    });
    return inflow;
}

/// Whether plain pipes bring it only what resembles its own fluid. That takes no copy to tell.
bool FlowForecast::isFedByItsLike(NodeId node) const
{
    const LineContents &held = *m_wired.nodes[node].junction.line;
    int alike = 0;
    int all = 0;
    m_order.forMovesIn(node, [&](const Move &move) {
        const LineContents *source = m_wired.nodes[move.from].junction.line;
        ++all;
        if (move.isPlainPipe && source && !isRehearsed(move.from) &&
            resembles(source->leaving(), held.behind, held.fluid))
            ++alike;
    });
    return all > 0 && alike == all;
}

void FlowForecast::rehearseJunction(const Stop &stop)
{
    const double pressure = m_wired.circuit.pressure(stop.node);
    const LineContents &held = *m_wired.nodes[stop.node].junction.line;
    // A junction that receives only the fluid that it holds passes that fluid on unchanged, so a
    // balance of mass there is also one of volume.
    const bool isUniform = !follows(stop.node) && held.ahead.isEmpty() && !held.isBoiling();
    const auto passOn = [&] {
        markDisturbed(stop, held.fluid, held.behind.components().size() > 1);
    };
    if (isUniform && isFedByItsLike(stop.node))
        return passOn();
    const Inflow inflow = inflowOf(stop.node);
    if (isUniform && resembles(inflow.parcel, held.behind, held.fluid))
        return passOn();
    LineContents line = held;
    const Junction junction{&line, m_wired.nodes[stop.node].junction.volume};
    junction.begin(pressure, m_dt, m_fluids);
    const Junction::Intake intake = junction.receive(inflow.parcel, feedOf(stop.node), m_fluids);
    if (line.fluid.isVacuum()) {
        if (follows(stop.node))
            m_siteOf[stop.node]->isRehearsed = false;
        return;
    }

    Site &here = site(stop.node);
    const double unit = bulkOf(here.expected.isVacuum() ? line.fluid : here.expected).at(pressure);
    m_justRehearsed.push_back(stop.node);
    here.solved = m_order.massOut(stop);
    if (replaceOutflow(here, junction.give(here.solved * unit, intake.volume)) ||
        !isWithin(closeShare, here.feedPressure, line.feedPressure)) {
        for (const Move &move : m_order.movesOut(stop))
            m_dueIn[move.to] = m_rehearsal;
    }
    here.feedPressure = line.feedPressure;

    const double arrived =
        std::max(intake.volume, std::min(inflow.volume / 4,
                                         inflow.parcel.mass() / line.fluidBehind.liquidDensity));
    const double expected = inflow.expectedVolume * unit;
    here.rehearsedSwell = arrived > 0 ? arrived / inflow.volume : 1;
    here.arrivesLiquid = intake.isLiquid;
    here.isWrong =
        std::abs(arrived - expected) > tolerance * expected + negligibleShare * junction.volume ||
        (here.solved * unit > negligibleShare * junction.volume &&
         !takesLikeRoom(m_turnedIn[stop.node] == m_rehearsal ? turnedTolerance : tolerance,
                        here.expected, here.outflow.fluid, pressure));

    markDisturbed(stop, here.outflow.fluid,
                  !line.ahead.isEmpty() || here.outflow.parcel.components().size() > 1);
}

void FlowForecast::markDisturbed(const Stop &stop, const FluidState &leaving, bool isMixed)
{
    for (const Move &move : m_order.movesOut(stop)) {
        if (isMixed || leaving.compressibility > 0 ||
            leaving.species != Species{m_wired.summaries[move.to].liquid})
            m_disturbedIn[move.to] = m_rehearsal;
    }
}

void FlowForecast::rehearsePart(const Stop &stop)
{
    // A shut injector gets a weight too, because the solve may open it.
    circuit::Circuit &circuit = m_wired.circuit;
    QVarLengthArray<Arrival, 2> arrivals;
    QVarLengthArray<ElementId, 2> injectors;
    if (m_wired.nodes[stop.node].passesOn) {
        for (const ElementId id : circuit.incidence().at(stop.node)) {
            const NodeId from = circuit.elements()[id].otherEnd(stop.node);
            const bool flows = m_order.flowsInto(id, stop.node);
            if (!flows && circuit.elements()[id].to != stop.node)
                continue;
            injectors.push_back(id);
            arrivals.push_back({passing({.element = id, .from = from, .mass = 1}).parcel,
                                flows ? std::abs(circuit.flow(id)) * m_dt : 0});
        }
    }
    for (const Move &move : m_order.movesOut(stop)) {
        const WiredCircuit::Element &element = m_wired.elements[move.element];
        if (!element.part || element.part->outflow(element.index).isVacuum())
            continue;
        Site &here = site(siteOfElement(move.element));
        here.part = element.part;
        here.element = element.index;
        here.expected = element.part->outflow(element.index);
        m_justRehearsed.push_back(siteOfElement(move.element));
        here.solved = move.mass;
        Outflow offered =
            element.part->behaviour().offer(*element.part, element.index, move.mass, arrivals);
        if (offered.fluid.isVacuum())
            offered.fluid = here.expected;
        if (replaceOutflow(here, std::move(offered)))
            m_dueIn[move.to] = m_rehearsal;
        here.isWrong =
            move.mass > stillFlow * m_dt &&
            !takesLikeRoom(tolerance, here.expected, here.outflow.fluid, here.expected.pressure);
        if (here.outflow.fluid.compressibility > 0 ||
            here.outflow.fluid.species != Species{m_wired.summaries[move.to].liquid})
            m_disturbedIn[move.to] = m_rehearsal;
    }
    for (qsizetype i = 0; i < injectors.size(); ++i) {
        if (const size_t index = siteOfElement(injectors[i]);
            arrivals[i].weight != 1 || m_siteOf[index]) {
            site(index).rehearsedSwell = arrivals[i].weight;
            m_justRehearsed.push_back(index);
        }
    }
}

void FlowForecast::adopt(size_t index, double share)
{
    Site &here = *m_siteOf[index];
    here.swell = here.rehearsedSwell;
    if (!here.isRehearsed)
        return;
    const double pressure =
        here.part ? here.expected.pressure : m_wired.circuit.pressure(static_cast<NodeId>(index));
    const FluidState &seen = here.outflow.fluid;
    const bool isLighter = share < 1 && !here.expected.isVacuum() && !seen.species.burnt &&
                           bulkOf(seen).at(pressure) > bulkOf(here.expected).at(pressure) &&
                           (!here.part || here.part->behaviour().wiring.hasReservoir());
    const FluidState before =
        std::exchange(here.expected, blended(here.expected, seen, isLighter ? share : 1, pressure));
    if (here.part && here.expected != before)
        here.part->behaviour().expect(*here.part, here.element, here.expected);
}

} // namespace hardstart
