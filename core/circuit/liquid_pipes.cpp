#include "core/circuit/liquid_pipes.h"

#include "core/circuit/factors/wide_loops.h"

namespace hardstart::circuit {
namespace {

struct Laws {
    const double *flows;
    const double *drops;
    const double *levels;
    const double *twiceDensities;
    const double *viscosities;
    const double *intercepts;
    const double *rates;
    const double *leastResistances;
};

/// What circuit::linearise does for a pipe of liquid, for many at once.
HARDSTART_WIDE_LOOPS void lineariseAll(size_t count, Laws laws, double flowFloor,
                                       double *__restrict mismatches, double *__restrict tolerances,
                                       double *__restrict slopes)
{
    for (size_t i = 0; i < count; ++i) {
        const double size = std::abs(laws.flows[i]);
        const Sloped friction =
            frictionOnLine(laws.intercepts[i] * laws.viscosities[i], laws.rates[i] * size);
        const FlowStep step =
            stepOnFlow({friction.value * laws.flows[i], friction.slope},
                       laws.twiceDensities[i] * laws.drops[i], laws.leastResistances[i]);
        slopes[i] = laws.twiceDensities[i] * step.perDrive;
        mismatches[i] = step.change;
        tolerances[i] =
            flowFloor + relativeTolerance * size + pressureRounding * slopes[i] * laws.levels[i];
    }
}

} // namespace

void LiquidPipes::add(const Problem &problem, ElementId id, int from, int to, int slot,
                      bool isAtSupply)
{
    const Element &element = problem.elements[id];
    if (isAtSupply)
        m_atSupplies.push_back(static_cast<int>(m_links.size()));
    m_links.push_back({from, to, slot, id});
    m_leastResistances.push_back(std::get<Pipe>(element.law).friction->leastResistance());
    m_spans.emplace_back();
    for (auto *values :
         {&m_intercepts, &m_rates, &m_flows, &m_drops, &m_levels, &m_twiceDensities, &m_viscosities,
          &m_mismatches, &m_tolerances, &m_slopes, &m_slopesInMatrix})
        values->push_back(0);
}

void LiquidPipes::load(const Problem &problem)
{
    for (size_t i = 0; i < m_links.size(); ++i) {
        const double flow = problem.flows[m_links[i].id];
        m_flows[i] = flow == 0 ? 0 : flow + problem.trends[m_links[i].id] * problem.dt;
    }
    m_largestFlow = largestSizeIn(m_flows);
}

void LiquidPipes::store(const Problem &problem, bool atRest) const
{
    for (size_t i = 0; i < m_links.size(); ++i)
        problem.flows[m_links[i].id] = atRest ? 0 : m_flows[i];
}

void LiquidPipes::gather(const Problem &problem, std::span<const double> pressures,
                         std::span<const Liquid> liquids)
{
    for (size_t i = 0, count = m_links.size(); i < count; ++i) {
        const Link &link = m_links[i];
        const double flow = m_flows[i];
        const double from = pressures[link.from];
        const double to = pressures[link.to];
        m_drops[i] = from - to;
        m_levels[i] = from + to;
        // The upstream node is picked without a branch, which would often be mispredicted.
        const int forward = static_cast<int>((flow == 0 ? from - to : flow) > 0);
        const auto [twiceDensity, viscosity] = liquids[link.to + forward * (link.from - link.to)];
        m_twiceDensities[i] = twiceDensity;
        m_viscosities[i] = viscosity;
        if (std::abs(flow) < m_spans[i].from * viscosity ||
            std::abs(flow) > m_spans[i].to * viscosity) [[unlikely]] {
            const FrictionCurve::Piece piece = std::get<Pipe>(problem.elements[link.id].law)
                                                   .friction->pieceAt(std::abs(flow) / viscosity);
            m_spans[i] = {piece.from, piece.to};
            m_intercepts[i] = piece.intercept;
            m_rates[i] = piece.slope;
        }
    }
}

void LiquidPipes::linearise(const Problem &problem, std::span<const double> pressures,
                            std::span<const Liquid> liquids, double flowFloor, WorstError &worst)
{
    gather(problem, pressures, liquids);
    lineariseAll(m_links.size(),
                 {m_flows.data(), m_drops.data(), m_levels.data(), m_twiceDensities.data(),
                  m_viscosities.data(), m_intercepts.data(), m_rates.data(),
                  m_leastResistances.data()},
                 flowFloor, m_mismatches.data(), m_tolerances.data(), m_slopes.data());
    WorstError own = worst; // which no store can touch
    for (size_t i = 0; i < m_links.size(); ++i)
        own.judge(m_mismatches[i], m_tolerances[i]);
    worst = own;
}

void LiquidPipes::stamp(std::span<Sums> sums, std::span<double> matrix)
{
    if (!matrix.empty())
        m_slopesInMatrix = m_slopes;
    for (size_t i = 0; i < m_links.size(); ++i) {
        const auto [from, to, slot, id] = m_links[i];
        const double flow = m_flows[i] + m_mismatches[i];
        const double slope = m_slopes[i];
        sums[from] = {sums[from].inflow - flow, sums[from].diagonal + slope};
        sums[to] = {sums[to].inflow + flow, sums[to].diagonal + slope};
        if (!matrix.empty())
            matrix[slot] -= slope;
    }
}

void LiquidPipes::balance(std::span<double> inflows, std::span<double> traffic) const
{
    for (size_t i = 0; i < m_links.size(); ++i) {
        inflows[m_links[i].from] -= m_flows[i];
        inflows[m_links[i].to] += m_flows[i];
        traffic[m_links[i].from] += std::abs(m_flows[i]);
        traffic[m_links[i].to] += std::abs(m_flows[i]);
    }
}

void LiquidPipes::balanceSupplies(std::span<double> inflows) const
{
    for (const int i : m_atSupplies) {
        inflows[m_links[i].from] -= m_flows[i];
        inflows[m_links[i].to] += m_flows[i];
    }
}

void LiquidPipes::takeStep(std::span<const double> rises)
{
    for (size_t i = 0; i < m_links.size(); ++i)
        m_flows[i] +=
            m_mismatches[i] + m_slopesInMatrix[i] * (rises[m_links[i].from] - rises[m_links[i].to]);
    m_largestFlow = largestSizeIn(m_flows);
}

} // namespace hardstart::circuit
