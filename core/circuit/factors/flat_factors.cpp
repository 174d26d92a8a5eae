#include "core/circuit/factors/flat_factors.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hardstart::circuit {

FlatFactors::FlatFactors(const Columns &matrix, const FactorShape &shape)
    : m_rowOrder(shape.rowOrder), m_columnOrder(shape.columnOrder), m_places(matrix.rows.size()),
      m_inversePivots(m_rowOrder.size()), m_work(m_rowOrder.size())
{
    const int size = std::ssize(m_rowOrder);
    std::vector<int> newRow(size);
    for (int row = 0; row < size; ++row)
        newRow[m_rowOrder[row]] = row;

    std::vector<std::vector<Substitution>> below(size); // by column
    std::vector<std::vector<Substitution>> above(size);
    std::vector<int> placeOf(size); // by row, in the column at hand
    int count = size;
    for (int column = 0; column < size; ++column) {
        placeOf[column] = column;
        for (const Columns *part : {&shape.lower, &shape.upper, &shape.offBlock}) {
            for (const int row : part->of(column)) {
                if (row == column)
                    continue;
                placeOf[row] = count++;
                (row > column ? below : above)[column].push_back({row, column, placeOf[row]});
            }
        }
        const int original = m_columnOrder[column];
        for (int i = matrix.starts[original]; i < matrix.starts[original + 1]; ++i)
            m_places[i] = placeOf[newRow[matrix.rows[i]]];

        std::vector<int> pivots(shape.upper.of(column).begin(), shape.upper.of(column).end());
        std::ranges::sort(pivots);
        pivots.pop_back(); // the column's own
        for (const int pivot : pivots) {
            for (const Substitution &lower : below[pivot])
                m_eliminations.push_back({placeOf[lower.row], lower.entry, placeOf[pivot], pivot});
        }
    }
    m_entries.resize(count);

    for (size_t block = shape.blockStarts.size() - 1; block-- > 0;) {
        const int first = shape.blockStarts[block];
        const int end = shape.blockStarts[block + 1];
        for (int column = first; column < end; ++column)
            std::ranges::copy(below[column], std::back_inserter(m_substitutions));
        for (int column = end - 1; column >= first; --column)
            std::ranges::copy(above[column], std::back_inserter(m_substitutions));
    }
}

bool FlatFactors::factor(std::span<const double> values)
{
    constexpr double mostGrowth = 100;
    std::ranges::fill(m_entries, 0);
    for (size_t i = 0; i < m_places.size(); ++i)
        m_entries[m_places[i]] = values[i];
    std::copy_n(m_entries.begin(), m_inversePivots.size(), m_inversePivots.begin());
    for (const Elimination &step : m_eliminations)
        m_entries[step.target] -=
            m_entries[step.lower] * m_entries[step.upper] / m_entries[step.pivot];
    bool isStable = true;
    for (size_t i = 0; i < m_inversePivots.size(); ++i) {
        const double diagonal = std::exchange(m_inversePivots[i], 1 / m_entries[i]);
        isStable &= m_entries[i] != 0 && std::abs(m_entries[i]) < mostGrowth * std::abs(diagonal);
    }
    return isStable;
}

void FlatFactors::solve(std::span<const double> rightSide, std::span<double> solution)
{
    for (size_t i = 0; i < m_work.size(); ++i)
        m_work[i] = rightSide[m_rowOrder[i]];
    for (const Substitution &step : m_substitutions)
        m_work[step.row] -=
            m_entries[step.entry] * m_inversePivots[step.column] * m_work[step.column];
    for (size_t i = 0; i < m_work.size(); ++i)
        solution[m_columnOrder[i]] = m_work[i] * m_inversePivots[i];
}

} // namespace hardstart::circuit
