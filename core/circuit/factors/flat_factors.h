#pragma once

#include <span>
#include <vector>

namespace hardstart::circuit {

/// A sparse matrix's pattern, column by column.
struct Columns {
    std::span<const int> of(int column) const
    {
        return {rows.begin() + starts[column], rows.begin() + starts[column + 1]};
    }

    std::vector<int> starts;
    std::vector<int> rows;
};

/// The shape of KLU's factors: the reordered matrix is lower × upper + offBlock.
struct FactorShape {
    Columns lower; ///< with the diagonal, and rows in any order
    Columns upper; ///< likewise
    Columns offBlock;
    std::vector<int> rowOrder;
    std::vector<int> columnOrder;
    std::vector<int> blockStarts;
};

/// An LU factorisation written out as one list of multiply-and-subtracts, and a solve as another.
/// A ship's matrix has two or three entries a column, so a general routine spends its time on
/// starting and ending loops. The lists grow with the work, which makes them unfit for a mesh.
class FlatFactors
{
public:
    FlatFactors(const Columns &matrix, const FactorShape &shape);

    /// False if a pivot is zero, or has grown as it does after too small a one. Solutions may then
    /// be inaccurate, or not finite.
    bool factor(std::span<const double> values);
    void solve(std::span<const double> rightSide, std::span<double> solution);

private:
    /// Places in m_entries: target −= lower × upper / pivot.
    struct Elimination {
        int target = 0;
        int lower = 0;
        int upper = 0;
        int pivot = 0;
    };
    /// x[row] −= entry × x[column] / the column's pivot.
    struct Substitution {
        int row = 0;
        int column = 0;
        int entry = 0;
    };

    std::vector<int> m_rowOrder;
    std::vector<int> m_columnOrder;
    std::vector<int> m_places; ///< of the matrix's values
    std::vector<Elimination> m_eliminations;
    std::vector<Substitution> m_substitutions;
    std::vector<double> m_entries; ///< the pivots first
    std::vector<double> m_inversePivots;
    std::vector<double> m_work;
};

} // namespace hardstart::circuit
