#pragma once

#include "core/circuit/factors/elimination_plan.h"

#include <span>

namespace hardstart::circuit {

/// L·D·Lᵀ of a sparse, symmetric, positive definite matrix, made in place by dense blocks. It stops
/// short of the last few unknowns, and leaves their Schur complement for the caller to solve.
///
/// Rows and columns here are places in the plan. Every sum is taken in one order, so the answer
/// is the same on any processor.
class SymmetricFactors
{
public:
    SymmetricFactors(EliminationPlan plan, int kept);

    int placeOf(int unknown) const { return m_plan.placeOf[unknown]; }
    /// Where an entry of the pattern is in values(), whichever way round it is given.
    int slot(int row, int column) const;
    /// One longer than the factors: the last is a bin for what is to be left out.
    std::span<double> values() { return m_values; }
    int binSlot() const { return static_cast<int>(m_values.size()) - 1; }

    /// Call after setting all the values. Those among the kept unknowns become their complement.
    void factor();
    /// Leaves the right side of the complement in the kept unknowns' places.
    void forward(std::span<double> x) const;
    /// With their answer in those places, finishes the solution.
    void backward(std::span<double> x) const;

private:
    using Block = EliminationPlan::Block;

    void factorWide(const Block &block, double *panel, const int *&target);

    EliminationPlan m_plan;
    /// By block, and last for the kept unknowns: where its columns begin. Each has a row for every
    /// column of the block, then those below.
    std::vector<int> m_panels;
    std::vector<int> m_blockOf; ///< by column
    std::vector<int> m_targets; ///< the slots that each block's elimination changes, in its order
    std::vector<double> m_values;
    mutable std::vector<double> m_work;
};

} // namespace hardstart::circuit
