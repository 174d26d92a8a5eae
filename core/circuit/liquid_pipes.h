#pragma once

#include "core/circuit/convergence.h"
#include "core/circuit/pipe_friction.h"

#include <span>

namespace hardstart::circuit {

/// The pipes of a LiquidSolver, in flat arrays. Its loops are short and do one thing each, so that
/// the processor overlaps many pipes and does their arithmetic two or more at a time.
class LiquidPipes
{
public:
    /// What the pipes add up at a node.
    struct alignas(16) Sums {
        double inflow = 0;   // kg/s, as linearised
        double diagonal = 0; // kg/s/Pa
    };

    /// What leaves a node.
    struct Liquid {
        double twiceDensity = 0; // kg/m³
        double viscosity = 0;    // Pa·s
    };

    /// `from` and `to` index the spans below, and `slot` the matrix.
    void add(const Problem &problem, ElementId id, int from, int to, int slot, bool isAtSupply);

    /// Starts each from where its flow is heading.
    void load(const Problem &problem);
    void store(const Problem &problem, bool atRest) const;

    /// Finds how far each is from its law, and judges that.
    void linearise(const Problem &problem, std::span<const double> pressures,
                   std::span<const Liquid> liquids, double flowFloor, WorstError &worst);
    /// Adds the linearised flows. With a matrix, also its entries, whose slopes later steps keep.
    void stamp(std::span<Sums> sums, std::span<double> matrix);
    /// Adds the flows as they are, and their sizes.
    void balance(std::span<double> inflows, std::span<double> traffic) const;
    void takeStep(std::span<const double> rises);
    double largestFlow() const { return m_largestFlow; }

    /// As balance(), but right only at the places of supplies, and much quicker.
    void balanceSupplies(std::span<double> inflows) const;

private:
    struct Link {
        int from = 0;
        int to = 0;
        int slot = 0;
        ElementId id = 0;
    };
    struct Span {
        double from = 0;
        double to = -1;
    };

    void gather(const Problem &problem, std::span<const double> pressures,
                std::span<const Liquid> liquids);

    std::vector<Link> m_links;
    std::vector<int> m_atSupplies;
    // The straight piece of each one's friction that its flow is on.
    std::vector<Span> m_spans;
    std::vector<double> m_intercepts;
    std::vector<double> m_rates;
    std::vector<double> m_leastResistances;

    std::vector<double> m_flows;
    std::vector<double> m_drops;
    std::vector<double> m_levels; ///< the sum of the pressures at its ends
    std::vector<double> m_twiceDensities;
    std::vector<double> m_viscosities;
    std::vector<double> m_mismatches; // kg/s that its law gives beyond its flow
    std::vector<double> m_tolerances;
    std::vector<double> m_slopes; // kg/s/Pa
    std::vector<double> m_slopesInMatrix;
    double m_largestFlow = 0;
};

} // namespace hardstart::circuit
