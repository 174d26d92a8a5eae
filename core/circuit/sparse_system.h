#pragma once

#include <memory>
#include <span>
#include <vector>

namespace hardstart::circuit {

struct MatrixEntry {
    int row = 0;
    int column = 0;
    double value = 0;
};

/// A square sparse matrix of fixed pattern, analysed once and refactored as its values change.
///
/// The pivot order comes from the pattern alone, so an answer never depends on what was solved
/// before and a reloaded game continues bit for bit. When those pivots give a poor answer, that
/// one solve is done again with partial pivoting.
class SparseSystem
{
public:
    struct Entry {
        int row = 0;
        int column = 0;
    };

    /// Entries may repeat.
    SparseSystem(int size, const std::vector<Entry> &pattern);
    ~SparseSystem();
    SparseSystem(const SparseSystem &) = delete;
    SparseSystem &operator=(const SparseSystem &) = delete;

    /// Where an entry of the pattern is in values().
    int slot(Entry entry) const;
    /// One longer than the pattern: the last is a bin for stamps that fall on ground.
    std::span<double> values() { return m_values; }
    int binSlot() const { return static_cast<int>(m_values.size()) - 1; }

    /// Call after changing the values.
    void factor();
    /// False if the matrix is singular.
    bool solve(std::span<const double> rightSide, std::span<double> solution);

private:
    struct Factors;

    bool isAccurate(std::span<const double> rightSide, std::span<const double> solution);

    int m_size = 0;
    std::vector<int> m_columnStarts;
    std::vector<int> m_rows;
    std::vector<double> m_values;
    std::vector<double> m_residual;
    std::vector<double> m_magnitude;
    std::unique_ptr<Factors> m_factors;
};

} // namespace hardstart::circuit
