#pragma once

#include "core/circuit/branch_law.h"
#include "core/circuit/factors/symmetric_factors.h"
#include "core/circuit/liquid_pipes.h"

#include <optional>

namespace hardstart::circuit {

/// The quick way through a tick of a large network that is mostly pipes of liquid.
///
/// It solves the same equations as Network, to the same tolerances. Liquid makes the matrix
/// symmetric, a supply's node is known, and the few nodes at gas branches, regulators, dependent
/// sources and rows of volumes are solved last, as a small dense block. It takes only plain Newton
/// steps, so from a poor start it gives up, and Network's own method takes over.
class LiquidSolver
{
public:
    /// No other network is worth making one for.
    static bool isMostlyLiquid(const Problem &problem, const std::vector<NodeId> &nodes);

    /// `nodes` are those of the members.
    LiquidSolver(const Problem &problem, const std::vector<ElementId> &members,
                 const std::vector<NodeId> &nodes);
    ~LiquidSolver();
    LiquidSolver(const LiquidSolver &) = delete;
    LiquidSolver &operator=(const LiquidSolver &) = delete;

    /// False once a fluid or a law has changed its kind. Another solver must then be made.
    bool fits(const Problem &problem) const;
    /// Empty if it gives up, and then nothing has changed. `errors` gets each iteration's worst.
    std::optional<Outcome> solve(const Problem &problem, std::vector<double> &errors);

private:
    enum class Kind : char { Symmetric, Asymmetric, Supply, Unsupported };
    struct Ends {
        int from = 0; ///< a place: the factors', then supplies' nodes, then ground
        int to = 0;
    };
    struct Other : Ends {
        ElementId id = 0;
        Kind kind = Kind::Symmetric;
        int slot = 0;
        int controller = -1; ///< among the others
        double flow = 0;
        Linearised line;
        Linearised inMatrix;
        Weight atFrom;
        Weight atTo;
    };
    struct Border;

    static Kind kindOf(const Problem &problem, ElementId id);
    /// Gives each node its place and makes the factors, if the network suits this solver.
    void arrange(const Problem &problem, const std::vector<ElementId> &pipes);
    void load(const Problem &problem);
    double largestFlow() const;
    double linearise(const Problem &problem);
    void weigh(const Problem &problem, Other &other) const;
    void balanceOthers();
    double worstImbalance(const Problem &problem);
    double worstVolumeImbalance(const Problem &problem) const;
    void stamp(std::span<double> matrix);
    void factor(const Problem &problem, SymmetricFactors &factors);
    bool takeStep(const Problem &problem, const SymmetricFactors &factors);
    void store(const Problem &problem, bool atRest);

    std::vector<NodeId> m_nodeAt; ///< by place
    std::vector<char> m_isLiquid; ///< by place
    LiquidPipes m_pipes;
    std::vector<Other> m_others;
    std::optional<SymmetricFactors> m_factors; ///< empty if the network does not suit
    std::unique_ptr<Border> m_border;
    int m_unknowns = 0;
    int m_firstKept = 0;
    std::vector<int> m_diagonalSlots;

    // By place.
    std::vector<double> m_pressures;
    std::vector<double> m_lastPressures;
    std::vector<LiquidPipes::Liquid> m_liquids;
    std::vector<LiquidPipes::Sums> m_sums;
    std::vector<double> m_step; ///< first the right side
};

} // namespace hardstart::circuit
