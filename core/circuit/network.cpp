#include "core/circuit/network.h"

#include "core/base/overloaded.h"
#include "core/circuit/factors/wide_loops.h"
#include "core/circuit/liquid_solver.h"

#include <algorithm>
#include <cmath>

namespace hardstart::circuit {
namespace {

constexpr int fullSteps = 10;   // after these, shorter steps break cycles round a kink
constexpr int gentleFrom = 100; // where those fail, far shorter ones may creep to the answer
constexpr int mostIterations = 300;
/// From this size on, a solve that is repeated goes on from its last answer.
constexpr int costlyUnknowns = 200;
/// A step that changes a flow and its pressures by less than this share leaves its law well within
/// the tolerance, so the law need not be worked out again.
constexpr double settledShare = 2 * relativeTolerance;
/// A smaller network gains nothing from the liquid solver.
constexpr size_t fewestForLiquid = 20;
constexpr double chokedSlopeFloor = 0.03;

bool hasOwnUnknown(const Law &law)
{
    return std::holds_alternative<PressureSource>(law) || controlOf(law);
}

/// Half steps, with a shorter and a full one now and then, so that no cycle can keep its period.
double stepShare(int iteration)
{
    constexpr std::array shares{0.5, 0.5, 0.3, 0.5, 0.15, 0.5, 1.0};
    constexpr double gentleShare = 0.4;
    if (iteration < fullSteps)
        return 1;
    return shares[iteration % shares.size()] * (iteration < gentleFrom ? 1 : gentleShare);
}

} // namespace

Network::Network(const std::vector<Element> &elements, std::vector<ElementId> members,
                 std::vector<int> &rowOf)
    : m_members(std::move(members)), m_branches(m_members.size()), m_flow(m_members.size())
{
    for (const ElementId id : m_members) {
        for (const NodeId node : {elements[id].from, elements[id].to}) {
            if (node != ground && rowOf[node] < 0) {
                rowOf[node] = static_cast<int>(m_nodes.size());
                m_nodes.push_back(node);
            }
        }
    }
    m_unknowns = static_cast<int>(m_nodes.size());
    for (size_t i = 0; i < m_members.size(); ++i) {
        if (hasOwnUnknown(elements[m_members[i]].law))
            m_branches[i].own = m_unknowns++;
    }
    for (size_t i = 0; i < m_members.size(); ++i) {
        const Element &element = elements[m_members[i]];
        m_branches[i].from = element.from == ground ? m_unknowns : rowOf[element.from];
        m_branches[i].to = element.to == ground ? m_unknowns : rowOf[element.to];
        if (!std::holds_alternative<Pipe>(element.law)) {
            m_others.push_back(static_cast<int>(i));
            m_devices.push_back(m_members[i]);
        }
        m_hasFreeSource |=
            std::holds_alternative<FlowSource>(element.law) || controlOf(element.law);
        if (const Control *control = controlOf(element.law)) {
            m_branches[i].controller = static_cast<int>(
                std::ranges::lower_bound(m_members, control->element) - m_members.begin());
        }
    }
    for (auto *byRow : {&m_pressure, &m_lastPressure, &m_rightSide, &m_step})
        byRow->resize(m_unknowns + 1);
    m_rows.resize(m_unknowns + 1);
}

Network::Network(Network &&) noexcept = default;
Network &Network::operator=(Network &&) noexcept = default;
Network::~Network() = default;

void Network::forgetPipes()
{
    m_liquid.reset();
    m_pipes.clear();
}

/// The highest stored pressure plus every boost.
double Network::pressureCeiling(const std::vector<Element> &elements) const
{
    double stored = std::max(1.0, *std::ranges::max_element(m_pressure));
    double boosts = 0;
    for (const int index : m_others) {
        const Element &element = elements[m_members[index]];
        const auto store = [&] {
            stored = std::max(stored, restingPressure(element.law, false, 0, 0));
        };
        std::visit(
            Overloaded{
                [&](const Restriction &restriction) { boosts += std::max(0.0, restriction.boost); },
                [](const Pipe &) {},
                [](const Conductance &) {},
                [&](const Capacitance &) { store(); },
                [&](const Cushion &) { store(); },
                [&](const PressureSource &source) {
                    if (element.from == ground)
                        stored = std::max(stored, source.value);
                    else
                        boosts += std::abs(source.value);
                },
                [](const FlowSource &) {},
            },
            element.law);
    }
    return stored + boosts;
}

/// How far a source is from obeying its law, once its controller has taken its linearised flow.
double Network::sourceMismatch(int index, const Law &law) const
{
    const Branch &source = m_branches[index];
    double controlled = 0;
    if (const Control *control = controlOf(law)) {
        const Branch &controller = m_branches[source.controller];
        controlled =
            control->gain * (control->kind == Control::Kind::Flow
                                 ? controller.line.flow
                                 : m_pressure[controller.from] - m_pressure[controller.to]);
    }
    if (const auto *pressure = std::get_if<PressureSource>(&law))
        return pressure->value + controlled - (m_pressure[source.to] - m_pressure[source.from]);
    return std::get<FlowSource>(law).value + controlled - m_flow[index];
}

/// With the laws inlined, the processor can work on several branches at once.
[[gnu::flatten]] void Network::lineariseBranches(const std::vector<Element> &elements, double dt,
                                                 Damping damping)
{
    const auto pointOf = [this](int index) {
        const Branch &branch = m_branches[index];
        return WorkingPoint{m_pressure[branch.from], m_pressure[branch.to], m_flow[index]};
    };
    for (auto &[index, pipe] : m_pipes) {
        Branch &branch = m_branches[index];
        if (branch.hasSettled) {
            branch.line.flow = m_flow[index];
            continue;
        }
        branch.line = circuit::linearise(pipe, pointOf(index), damping);
        if (branch.line.shut)
            m_flow[index] = 0;
    }
    for (const int index : m_others) {
        Branch &branch = m_branches[index];
        const Law &law = elements[m_members[index]].law;
        if (const auto *cushion = std::get_if<Cushion>(&law)) {
            // Its flow follows from its pressure alone.
            branch.line = circuit::linearise(*cushion, pointOf(index), dt);
            m_flow[index] = branch.line.flow;
            m_rows[branch.from].cushionSlope = branch.line.fromSlope;
            m_rows[branch.from].isAhead = branch.line.isAhead;
            continue;
        }
        branch.line = circuit::linearise(law, pointOf(index), dt, damping);
        if (branch.line.shut)
            m_flow[index] = 0;
    }
}

void Network::findWeighedEnds(const Problem &problem)
{
    for (size_t row = 0; row < m_nodes.size(); ++row)
        m_rows[row].unit = problem.balance.units[m_nodes[row]];
    m_weighed.clear();
    for (int index = 0; index < std::ssize(m_branches); ++index) {
        Branch &branch = m_branches[index];
        branch.weights = {1, 1};
        branch.isWeighed = branch.hasSettled = false;
        for (const int side : {0, 1}) {
            const Displacement &end = problem.balance.ends[m_members[index]][side];
            if (m_rows[side == 0 ? branch.from : branch.to].unit.exists() &&
                (end.arriving.exists() || end.leaving.exists())) {
                m_weighed.push_back({index, side, &end});
                branch.isWeighed = true;
            }
        }
    }
}

/// Each goes by the direction of its flow, as its medium does.
void Network::weighEnds()
{
    for (const auto &[index, side, displacement] : m_weighed) {
        Branch &branch = m_branches[index];
        const int row = side == 0 ? branch.from : branch.to;
        const bool forward = (m_flow[index] != 0 ? m_flow[index] : branch.line.flow) >= 0;
        const Weight weight =
            weightOf(*displacement, m_rows[row].unit, forward == (side == 1), m_pressure[row]);
        branch.weights[side] = weight.value;
        m_rows[row].weightSlope += (side == 0 ? -1 : 1) * branch.line.flow * weight.slope;
    }
}

/// Linearises every branch, and gives the worst error in units of its tolerance.
double Network::linearise(const std::vector<Element> &elements, double dt, Damping damping)
{
    constexpr double leastTolerance = 1e-9; // Pa
    constexpr double roundingShare = 1e-12;
    WorstError worst;
    for (size_t index = 0; index < m_nodes.size(); ++index) {
        Row &row = m_rows[index];
        row.imbalance = row.surplus = anchor * (m_lastPressure[index] - m_pressure[index]);
        row.traffic = row.weightSlope = 0;
    }
    lineariseBranches(elements, dt, damping);
    weighEnds();
    m_largestFlow = largestSizeIn(m_flow);
    const double flowFloor = leastFlow + balanceTolerance * m_largestFlow;
    double largestMismatch = 0;
    for (size_t i = 0; i < m_branches.size(); ++i) {
        const Branch &branch = m_branches[i];
        const double flow = m_flow[i];
        const double wanted = branch.line.flow;
        largestMismatch = std::max(largestMismatch, std::abs(wanted - flow));
        worst.judge(wanted - flow,
                    flowFloor + relativeTolerance * std::abs(flow) +
                        pressureRounding * (branch.line.fromSlope * m_pressure[branch.from] +
                                            branch.line.toSlope * m_pressure[branch.to]));
        const auto enter = [&](int index, double weight) {
            if (index == m_unknowns)
                return;
            Row &row = m_rows[index];
            row.imbalance += weight * flow;
            row.traffic += std::abs(weight * flow);
            row.surplus += weight * wanted;
        };
        enter(branch.from, -branch.weights[0]);
        enter(branch.to, branch.weights[1]);
    }
    m_largestMismatch = largestMismatch;
    for (size_t index = 0; index < m_nodes.size(); ++index) {
        const Row &row = m_rows[index];
        // A row of volumes is not linear, so no step leaves it exact.
        const double share = row.unit.exists() ? relativeTolerance : balanceTolerance;
        worst.judge(row.imbalance, leastFlow + share * row.traffic +
                                       pressureRounding * row.cushionSlope * m_pressure[index]);
        m_rightSide[index] = row.surplus;
    }

    for (const int i : m_others) {
        const Branch &branch = m_branches[i];
        if (branch.own < 0)
            continue;
        const Law &law = elements[m_members[i]].law;
        m_rightSide[branch.own] = sourceMismatch(i, law);
        double tolerance =
            leastTolerance + roundingShare * (m_pressure[branch.from] + m_pressure[branch.to]);
        if (std::holds_alternative<FlowSource>(law))
            tolerance = flowFloor + balanceTolerance * std::abs(m_flow[i]);
        // The controller's own error is judged at the controller.
        double inherited = 0;
        if (const Control *control = controlOf(law);
            control && control->kind == Control::Kind::Flow)
            inherited = control->gain *
                        (m_branches[branch.controller].line.flow - m_flow[branch.controller]);
        worst.judge(m_rightSide[branch.own] - inherited, tolerance);
    }
    return worst.value;
}

/// False if the matrix is singular.
bool Network::findStep(const std::vector<Element> &elements)
{
    assemble(elements);
    m_matrix->factor();
    return m_matrix->solve(std::span(m_rightSide).first(m_unknowns),
                           std::span(m_step).first(m_unknowns));
}

/// A pump's boost is flat either side of the narrow band in which it loses its grip, and steps can
/// straddle that for ever. This cuts one short where it would first pass a band's middle.
double Network::shareWithinSuction(const std::vector<Element> &elements, double share) const
{
    for (const int index : m_others) {
        const auto *pump = std::get_if<Restriction>(&elements[m_members[index]].law);
        if (!pump || pump->suctionSpan <= 0 || pump->boost == 0)
            continue;
        const int inlet = m_branches[index].from;
        const double toMiddle = pump->suctionFloor + pump->suctionSpan / 2 - m_pressure[inlet];
        if (std::abs(toMiddle) >= pump->suctionSpan / 2 && toMiddle * m_step[inlet] > 0)
            share = std::min(share, toMiddle / m_step[inlet]);
    }
    return share;
}

void Network::takeStep(const std::vector<Element> &elements, double share, double ceiling,
                       bool ceilingYields)
{
    bool clipped = false;
    for (size_t row = 0; row < m_nodes.size(); ++row) {
        const double old = m_pressure[row];
        const double wanted = old + share * m_step[row];
        const double top = ceilingYields && old >= ceiling ? 10 * old : std::max(ceiling, old);
        m_pressure[row] = std::clamp(wanted, old < 1e-6 ? 0 : old / 10, top);
        clipped |= m_pressure[row] != wanted;
        m_rows[row].hasSettled = share == 1 && std::abs(m_step[row]) < settledShare * old;
    }
    for (size_t i = 0; i < m_branches.size(); ++i) {
        Branch &branch = m_branches[i];
        const Linearised &line = branch.line;
        const double old = m_flow[i];
        const double change = branch.own >= 0
                                  ? m_step[branch.own]
                                  : (line.flow - old) + (line.fromSlope * m_step[branch.from] -
                                                         line.toSlope * m_step[branch.to]);
        // Kilograms of one fluid are no guess at those of another that comes the other way.
        const double flow = old + share * change;
        m_flow[i] = branch.isWeighed && flow * old < 0 ? 0 : flow;
        branch.hasSettled = std::abs(change) < settledShare * std::abs(old) &&
                            m_rows[branch.from].hasSettled && m_rows[branch.to].hasSettled;
    }
    if (clipped)
        boundFlows(elements, ceiling);
}

void Network::boundFlows(const std::vector<Element> &elements, double ceiling)
{
    const auto bound = [&](int index, const auto &law) {
        const Branch &branch = m_branches[index];
        const double most =
            flowBound(law, std::max({ceiling, m_pressure[branch.from], m_pressure[branch.to]}));
        m_flow[index] = std::clamp(m_flow[index], -most, most);
    };
    for (const auto &[index, pipe] : m_pipes) {
        if (!m_branches[index].hasSettled)
            bound(index, pipe);
    }
    for (const int index : m_others)
        bound(index, elements[m_members[index]].law);
}

Outcome Network::solve(const Problem &problem)
{
    if (m_liquid && !m_liquid->fits(problem))
        m_liquid.reset();
    if (!m_liquid && m_members.size() - m_devices.size() >= fewestForLiquid &&
        LiquidSolver::isMostlyLiquid(problem, m_nodes))
        m_liquid = std::make_unique<LiquidSolver>(problem, m_members, m_nodes);
    if (m_liquid) {
        if (const std::optional<Outcome> outcome = m_liquid->solve(problem, m_errors)) {
            m_holdsAnswer = false;
            return *outcome;
        }
    }
    return solveWithCare(problem);
}

Outcome Network::solveWithCare(const Problem &problem)
{
    constexpr double floorShare = 0.01; // of the highest pressure
    constexpr double farShare = 0.1;    // of the largest flow
    const auto &[elements, media, balance, trends, pressures, flows, dt, isRepeat] = problem;
    if (m_pipes.empty()) {
        for (int index = 0; index < std::ssize(m_members); ++index) {
            const auto &[from, to, law] = elements[m_members[index]];
            if (const auto *pipe = std::get_if<Pipe>(&law))
                m_pipes.emplace_back(index, PipeMemo(*pipe->friction, media[from], media[to]));
        }
    }
    findWeighedEnds(problem);
    // Few of a large network's laws change for a repeat, so its last answer is the better start.
    const bool goesOn = isRepeat && m_holdsAnswer && m_unknowns >= costlyUnknowns;
    for (size_t row = 0; row < m_nodes.size(); ++row) {
        m_lastPressure[row] = pressures[m_nodes[row]];
        if (!goesOn)
            m_pressure[row] = m_lastPressure[row];
    }
    for (size_t i = 0; i < m_members.size() && !goesOn; ++i)
        m_flow[i] = flows[m_members[i]];

    Outcome outcome;
    double error = linearise(elements, dt, {});
    m_errors.assign(1, error);
    if (error > 1) {
        if (!m_matrix)
            buildMatrix(elements);
        const double ceiling = pressureCeiling(elements);
        // Far from the answer, lines in vacuum must conduct or pressure crosses one a step.
        const auto isFar = [this] { return m_largestMismatch > farShare * m_largestFlow; };
        if (isFar())
            linearise(elements, dt, {chokedSlopeFloor, floorShare * ceiling});

        double bestError = unlimited;
        std::vector<double> bestPressure;
        std::vector<double> bestFlow;
        while (error > 1 && outcome.iterations < mostIterations) {
            const bool isNear = error < 1e3; // within a thousandth, no kink is left to cross
            if (!findStep(elements))
                break;
            double share =
                isNear && outcome.iterations % 2 == 0 ? 1 : stepShare(outcome.iterations);
            if (outcome.iterations >= fullSteps)
                share = shareWithinSuction(elements, share);
            // Fluid that swells as it crosses can raise a pressure past any that drives it.
            takeStep(elements, share, ceiling,
                     outcome.iterations >= (m_hasFreeSource ? 3 : gentleFrom));
            ++outcome.iterations;
            error =
                linearise(elements, dt,
                          {isFar() ? chokedSlopeFloor : 0, 0, outcome.iterations >= 4 ? 1.0 : 0.0});
            m_errors.push_back(error);
            if (outcome.iterations >= fullSteps && error < bestError) {
                bestError = error;
                bestPressure = m_pressure;
                bestFlow = m_flow;
            }
        }
        if (error > 1 && bestError < unlimited) {
            m_pressure = bestPressure;
            m_flow = bestFlow;
        }
    }

    m_holdsAnswer = outcome.converged = error <= 1;
    outcome.atRest = outcome.converged && m_largestFlow < leastFlow;
    for (size_t row = 0; row < m_nodes.size(); ++row)
        pressures[m_nodes[row]] = m_pressure[row];
    for (size_t i = 0; i < m_members.size(); ++i)
        flows[m_members[i]] = outcome.atRest ? 0 : m_flow[i];
    return outcome;
}

} // namespace hardstart::circuit
