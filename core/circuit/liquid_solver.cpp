#include "core/circuit/liquid_solver.h"

#include "core/base/overloaded.h"

#include <Eigen/LU>

#include <algorithm>

namespace hardstart::circuit {
namespace {

constexpr int mostKept = 48;
constexpr int mostLiquidIterations = 12;
// Once the error is small, further steps reuse the same factors, for as long as each step cuts the
// error by enough.
constexpr double keptFactorsError = 1e3;
constexpr double leastGain = 3;

bool isLiquid(const Medium &medium)
{
    return medium.gas == 0 && medium.liquid > 0;
}

bool balancesVolume(const Problem &problem, NodeId node)
{
    return problem.balance.units[node].exists();
}

bool isLiquid(const Problem &problem, NodeId node)
{
    return isLiquid(problem.media[node]) && !balancesVolume(problem, node);
}

} // namespace

/// The block of the unknowns that the symmetric factors keep.
struct LiquidSolver::Border {
    Eigen::MatrixXd matrix;
    Eigen::FullPivLU<Eigen::MatrixXd> factors;
};

LiquidSolver::~LiquidSolver() = default;

bool LiquidSolver::isMostlyLiquid(const Problem &problem, const std::vector<NodeId> &nodes)
{
    return 2 * std::ranges::count_if(nodes, [&](NodeId node) { return isLiquid(problem, node); }) >=
           std::ssize(nodes);
}

LiquidSolver::Kind LiquidSolver::kindOf(const Problem &problem, ElementId id)
{
    const Element &element = problem.elements[id];
    const auto branch = [&](bool hasEqualSlopes) {
        if (balancesVolume(problem, element.from) || balancesVolume(problem, element.to))
            return Kind::Asymmetric;
        const bool isGrounded = element.from == ground || element.to == ground;
        return isGrounded || hasEqualSlopes ? Kind::Symmetric : Kind::Asymmetric;
    };
    return std::visit(Overloaded{
                          [&](const Restriction &law) -> Kind {
                              return branch(law.limit == unlimited && law.suctionSpan <= 0 &&
                                            isLiquid(law.forward) && isLiquid(law.backward));
                          },
                          [&](const Pipe &) -> Kind {
                              return branch(false); // those full of liquid are in m_pipes
                          },
                          [&](const Conductance &) -> Kind { return branch(true); },
                          [&](const Capacitance &) -> Kind { return branch(true); },
                          [&](const Cushion &) -> Kind { return branch(true); },
                          [&](const PressureSource &source) -> Kind {
                              return element.from == ground && !source.control.exists()
                                         ? Kind::Supply
                                         : Kind::Unsupported;
                          },
                          [&](const FlowSource &source) -> Kind {
                              if (!source.control.exists())
                                  return branch(true);
                              return source.control.kind == Control::Kind::Flow ? Kind::Asymmetric
                                                                                : Kind::Unsupported;
                          },
                      },
                      element.law);
}

LiquidSolver::LiquidSolver(const Problem &problem, const std::vector<ElementId> &members,
                           const std::vector<NodeId> &nodes)
    : m_nodeAt(nodes), m_border(std::make_unique<Border>())
{
    std::vector<ElementId> pipes;
    for (const ElementId id : members) {
        const Element &element = problem.elements[id];
        if (std::holds_alternative<Pipe>(element.law) && isLiquid(problem, element.from) &&
            isLiquid(problem, element.to) && element.from != element.to)
            pipes.push_back(id);
        else
            m_others.push_back({.id = id, .kind = kindOf(problem, id)});
    }
    if (pipes.size() >= m_others.size() / 2)
        arrange(problem, pipes);
    for (const NodeId node : m_nodeAt)
        m_isLiquid.push_back(isLiquid(problem, node) ? 1 : 0);
}

void LiquidSolver::arrange(const Problem &problem, const std::vector<ElementId> &pipes)
{
    enum Rank { Eliminated, Kept, Known };
    std::vector<NodeId> nodes = m_nodeAt;
    std::ranges::sort(nodes);
    std::vector<int> byNode(nodes.back() - nodes.front() + 1,
                            Eliminated); // its rank, and later its place
    const auto of = [&, first = nodes.front()](NodeId node) -> int & {
        return byNode[node - first];
    };
    const auto keep = [&](const Element &element) {
        for (const NodeId node : {element.from, element.to}) {
            if (node != ground)
                of(node) = std::max<int>(of(node), Kept);
        }
    };
    for (Other &other : m_others) {
        const Element &element = problem.elements[other.id];
        if (other.kind == Kind::Unsupported || element.from == element.to ||
            (other.kind == Kind::Supply && of(element.to) == Known))
            return;
        if (other.kind == Kind::Supply)
            of(element.to) = Known;
        if (other.kind == Kind::Asymmetric)
            keep(element);
        if (const Control *control = controlOf(element.law)) {
            const auto found = std::ranges::find(m_others, control->element, &Other::id);
            if (found == m_others.end() || found->kind == Kind::Supply ||
                controlOf(problem.elements[found->id].law))
                return;
            other.controller = static_cast<int>(found - m_others.begin());
            keep(problem.elements[found->id]);
        }
    }
    std::ranges::stable_sort(nodes, {}, of);
    m_firstKept = static_cast<int>(std::ranges::count(nodes, Eliminated, of));
    m_unknowns = m_firstKept + static_cast<int>(std::ranges::count(nodes, Kept, of));
    const int kept = m_unknowns - m_firstKept;
    if (kept > mostKept || 2 * kept > m_firstKept)
        return;

    const int groundPlace = static_cast<int>(nodes.size());
    for (int place = 0; place < groundPlace; ++place)
        of(nodes[place]) = place;
    const auto endsOf = [&](ElementId id) {
        const Element &element = problem.elements[id];
        return Ends{element.from == ground ? groundPlace : of(element.from),
                    element.to == ground ? groundPlace : of(element.to)};
    };
    const auto isSolved = [this](Ends ends) { return std::max(ends.from, ends.to) < m_unknowns; };
    std::vector<EliminationPlan::Edge> edges;
    const auto addEdge = [&](ElementId id) {
        if (const Ends ends = endsOf(id); isSolved(ends))
            edges.emplace_back(ends.from, ends.to);
    };
    std::ranges::for_each(pipes, addEdge);
    std::ranges::for_each(m_others, addEdge, &Other::id);
    SymmetricFactors &factors = m_factors.emplace(EliminationPlan(m_unknowns, kept, edges), kept);

    for (int unknown = 0; unknown < groundPlace; ++unknown) {
        const int place = unknown < m_unknowns ? factors.placeOf(unknown) : unknown;
        of(m_nodeAt[place] = nodes[unknown]) = place;
    }
    for (int place = 0; place < m_unknowns; ++place)
        m_diagonalSlots.push_back(factors.slot(place, place));
    const auto slotOf = [&](Ends ends) {
        return isSolved(ends) ? factors.slot(ends.from, ends.to) : factors.binSlot();
    };
    for (const ElementId id : pipes) {
        const Ends ends = endsOf(id);
        m_pipes.add(problem, id, ends.from, ends.to, slotOf(ends), !isSolved(ends));
    }
    for (Other &other : m_others) {
        static_cast<Ends &>(other) = endsOf(other.id);
        other.slot = slotOf(other);
    }
    m_liquids.resize(groundPlace);
    m_sums.resize(groundPlace + 1);
    for (auto *byPlace : {&m_pressures, &m_lastPressures, &m_step})
        byPlace->resize(groundPlace + 1);
}

bool LiquidSolver::fits(const Problem &problem) const
{
    for (size_t place = 0; place < m_nodeAt.size(); ++place) {
        if (isLiquid(problem, m_nodeAt[place]) != (m_isLiquid[place] != 0))
            return false;
    }
    return std::ranges::all_of(
        m_others, [&](const Other &other) { return kindOf(problem, other.id) == other.kind; });
}

void LiquidSolver::load(const Problem &problem)
{
    for (size_t place = 0; place < m_nodeAt.size(); ++place) {
        const Medium &medium = problem.media[m_nodeAt[place]];
        m_liquids[place] = {medium.liquid, medium.viscosity};
        m_pressures[place] = problem.pressures[m_nodeAt[place]];
    }
    m_lastPressures = m_pressures;
    m_pipes.load(problem);
    for (Other &other : m_others) {
        other.flow = problem.flows[other.id];
        Element &element = problem.elements[other.id];
        if (other.kind == Kind::Supply)
            m_pressures[other.to] = std::get<PressureSource>(element.law).value;
        else
            takeMediaFromNodes(element, problem.media);
    }
}

double LiquidSolver::largestFlow() const
{
    double largest = m_pipes.largestFlow();
    for (const Other &other : m_others)
        largest = std::max(largest, other.kind == Kind::Supply ? 0 : std::abs(other.flow));
    return largest;
}

/// Gives the worst error of any branch, in units of its tolerance.
double LiquidSolver::linearise(const Problem &problem)
{
    const double flowFloor = leastFlow + balanceTolerance * largestFlow();
    WorstError worst;
    m_pipes.linearise(problem, m_pressures, m_liquids, flowFloor, worst);
    for (Other &other : m_others) {
        if (other.kind == Kind::Supply)
            continue;
        const Law &law = problem.elements[other.id].law;
        const WorkingPoint at{m_pressures[other.from], m_pressures[other.to], other.flow};
        const auto *source = std::get_if<FlowSource>(&law);
        other.line = source ? Linearised{source->value} : circuit::linearise(law, at, problem.dt);
        if (other.line.shut)
            other.flow = 0;
        if (other.controller < 0) {
            worst.judge(other.line.flow - (other.line.shut ? at.flow : other.flow),
                        flowFloor + relativeTolerance * std::abs(other.flow) +
                            pressureRounding * (other.line.fromSlope * at.fromPressure +
                                                other.line.toSlope * at.toPressure));
        }
    }
    for (Other &other : m_others) {
        if (other.controller < 0)
            continue;
        // The controller's own error is judged at the controller.
        const Other &controller = m_others[other.controller];
        const double gain = controlOf(problem.elements[other.id].law)->gain;
        worst.judge(other.line.flow + gain * controller.flow - other.flow,
                    flowFloor + balanceTolerance * std::abs(other.flow));
        other.line.flow += gain * controller.line.flow;
    }
    for (Other &other : m_others)
        weigh(problem, other);
    return std::max(worst.value, worstVolumeImbalance(problem));
}

void LiquidSolver::weigh(const Problem &problem, Other &other) const
{
    const Element &element = problem.elements[other.id];
    const auto &[units, ends] = problem.balance;
    const bool forward = (other.flow != 0 ? other.flow : other.line.flow) >= 0;
    other.atFrom =
        weightOf(ends[other.id][0], units[element.from], !forward, m_pressures[other.from]);
    other.atTo = weightOf(ends[other.id][1], units[element.to], forward, m_pressures[other.to]);
}

/// Adds the others' flows, as they are, to m_step.
void LiquidSolver::balanceOthers()
{
    for (const Other &other : m_others) {
        const double flow = other.kind == Kind::Supply ? 0 : other.flow;
        m_step[other.from] -= other.atFrom.value * flow;
        m_step[other.to] += other.atTo.value * flow;
    }
}

/// A step leaves every row of masses in balance, so only a start that needs none has to be checked.
double LiquidSolver::worstImbalance(const Problem &problem)
{
    std::vector<double> traffic(m_step.size());
    std::ranges::fill(m_step, 0);
    m_pipes.balance(m_step, traffic);
    balanceOthers();
    for (const Other &other : m_others) {
        traffic[other.from] += std::abs(other.flow);
        traffic[other.to] += std::abs(other.flow);
    }
    WorstError worst;
    for (int place = 0; place < m_unknowns; ++place) {
        if (!balancesVolume(problem, m_nodeAt[place]))
            worst.judge(m_step[place], leastFlow + balanceTolerance * traffic[place]);
    }
    return worst.value;
}

/// Rows that balance volume are not linear, so a step does not leave them exact. Only the elements
/// in m_others end at such rows.
double LiquidSolver::worstVolumeImbalance(const Problem &problem) const
{
    std::array<double, mostKept> imbalances{};
    std::array<double, mostKept> traffic{};
    for (const Other &other : m_others) {
        for (const auto &[place, gain] : {std::pair(other.from, -other.atFrom.value * other.flow),
                                          std::pair(other.to, other.atTo.value * other.flow)}) {
            if (place >= m_firstKept && place < m_unknowns) {
                imbalances[place - m_firstKept] += gain;
                traffic[place - m_firstKept] += std::abs(gain);
            }
        }
    }
    WorstError worst;
    for (int place = m_firstKept; place < m_unknowns; ++place) {
        if (balancesVolume(problem, m_nodeAt[place])) {
            worst.judge(imbalances[place - m_firstKept] +
                            anchor * (m_lastPressures[place] - m_pressures[place]),
                        leastFlow + relativeTolerance * traffic[place - m_firstKept]);
        }
    }
    return worst.value;
}

/// Leaves the right side in m_step.
void LiquidSolver::stamp(std::span<double> matrix)
{
    std::ranges::fill(matrix, 0);
    std::ranges::fill(m_sums, LiquidPipes::Sums{});
    m_pipes.stamp(m_sums, matrix);
    for (const Other &other : m_others) {
        m_sums[other.from].inflow -= other.atFrom.value * other.line.flow;
        m_sums[other.to].inflow += other.atTo.value * other.line.flow;
    }
    for (int place = 0; place < m_unknowns; ++place)
        m_step[place] =
            m_sums[place].inflow + anchor * (m_lastPressures[place] - m_pressures[place]);
}

void LiquidSolver::factor(const Problem &problem, SymmetricFactors &factors)
{
    const std::span<double> values = factors.values();
    stamp(values);
    const int kept = m_unknowns - m_firstKept;
    Eigen::MatrixXd &border = m_border->matrix;
    border.setZero(kept, kept);
    // How a branch's flow, which leaves `from` and reaches `to`, follows the pressures at `by`.
    const auto add = [&](int row, int column, double value) {
        if (row < m_unknowns && column < m_unknowns)
            border(row - m_firstKept, column - m_firstKept) += value;
    };
    const auto stampBorder = [&](const Other &other, Ends by, double fromSlope, double toSlope) {
        for (const auto &[row, sign, weight] :
             {std::tuple(other.from, 1, other.atFrom), std::tuple(other.to, -1, other.atTo)}) {
            add(row, by.from, sign * weight.value * fromSlope);
            add(row, by.to, -sign * weight.value * toSlope);
            add(row, row, sign * weight.slope * other.flow);
        }
    };
    for (Other &other : m_others) {
        other.inMatrix = other.line;
        const Linearised &line = other.line;
        if (other.controller >= 0) {
            const Other &controller = m_others[other.controller];
            const double gain = controlOf(problem.elements[other.id].law)->gain;
            stampBorder(other, controller, gain * controller.line.fromSlope,
                        gain * controller.line.toSlope);
        } else if (other.kind == Kind::Asymmetric) {
            stampBorder(other, other, line.fromSlope, line.toSlope);
        } else if (other.kind == Kind::Symmetric) {
            m_sums[other.from].diagonal += line.fromSlope;
            m_sums[other.to].diagonal += line.toSlope;
            values[other.slot] -= line.fromSlope;
        }
    }
    for (int place = 0; place < m_unknowns; ++place)
        values[m_diagonalSlots[place]] = anchor + m_sums[place].diagonal * (1 + diagonalMargin);
    factors.factor();
    for (int row = 0; row < kept; ++row) {
        for (int column = 0; column < kept; ++column)
            border(row, column) += values[factors.slot(m_firstKept + row, m_firstKept + column)];
    }
    if (kept > 0)
        m_border->factors.setThreshold(0).compute(border);
}

/// False if the step is not one that Network would take whole.
bool LiquidSolver::takeStep(const Problem &problem, const SymmetricFactors &factors)
{
    constexpr double largestChange = 0.9; // of a pressure
    factors.forward(m_step);
    if (const int kept = m_unknowns - m_firstKept; kept > 0) {
        Eigen::Map<Eigen::VectorXd> last(m_step.data() + m_firstKept, kept);
        last = m_border->factors.solve(Eigen::VectorXd(last));
    }
    factors.backward(m_step);
    std::fill(m_step.begin() + m_unknowns, m_step.end(), 0);

    for (int place = 0; place < m_unknowns; ++place) {
        if (!(std::abs(m_step[place]) <= largestChange * m_pressures[place]))
            return false;
        m_pressures[place] += m_step[place];
    }
    m_pipes.takeStep(m_step);
    const auto riseIn = [this](const Other &other) {
        return other.inMatrix.fromSlope * m_step[other.from] -
               other.inMatrix.toSlope * m_step[other.to];
    };
    for (Other &other : m_others) {
        other.flow = other.line.flow + (other.controller < 0
                                            ? riseIn(other)
                                            : controlOf(problem.elements[other.id].law)->gain *
                                                  riseIn(m_others[other.controller]));
    }
    return true;
}

void LiquidSolver::store(const Problem &problem, bool atRest)
{
    for (size_t place = 0; place < m_nodeAt.size(); ++place)
        problem.pressures[m_nodeAt[place]] = m_pressures[place];
    m_pipes.store(problem, atRest);
    std::fill(m_step.begin() + m_unknowns, m_step.end(), 0);
    m_pipes.balanceSupplies(m_step);
    balanceOthers();
    for (Other &other : m_others) {
        if (other.kind == Kind::Supply) {
            other.flow = -m_step[other.to];
            weigh(problem, other);
            other.flow /= other.atTo.value;
        }
        problem.flows[other.id] = atRest ? 0 : other.flow;
    }
}

std::optional<Outcome> LiquidSolver::solve(const Problem &problem, std::vector<double> &errors)
{
    if (!m_factors)
        return {};
    SymmetricFactors &factors = *m_factors;
    load(problem);
    errors.assign(1, linearise(problem));
    if (errors.back() <= 1)
        errors.back() = std::max(errors.back(), worstImbalance(problem));
    Outcome outcome;
    while (errors.back() > 1) {
        ++outcome.iterations;
        if (outcome.iterations > mostLiquidIterations)
            return {};
        if (outcome.iterations == 1 || errors.back() > keptFactorsError ||
            errors.back() * leastGain > errors[errors.size() - 2])
            factor(problem, factors);
        else
            stamp({});
        if (!takeStep(problem, factors))
            return {};
        errors.push_back(linearise(problem));
    }
    outcome.atRest = largestFlow() < leastFlow;
    store(problem, outcome.atRest);
    return outcome;
}

} // namespace hardstart::circuit
