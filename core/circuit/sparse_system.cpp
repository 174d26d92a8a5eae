#include "core/circuit/sparse_system.h"

#include "core/circuit/factors/flat_factors.h"

#include <Eigen/SparseCore>
#include <klu.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace hardstart::circuit {
namespace {

/// Factors with more entries a column than this are left to KLU.
constexpr int mostFlatEntries = 12;

FactorShape shapeOf(klu_numeric *numeric, klu_symbolic *symbolic, klu_common *common)
{
    const auto sized = [](int count) { return std::vector<int>(count); };
    const int size = numeric->n;
    // KLU skips a part whose arrays are null, as those of an empty vector may be.
    FactorShape shape{{sized(size + 1), sized(numeric->lnz)},
                      {sized(size + 1), sized(numeric->unz)},
                      {sized(size + 1), sized(numeric->nzoff + 1)},
                      sized(size),
                      sized(size),
                      sized(numeric->nblocks + 1)};
    std::vector<double> unused(std::max({numeric->lnz, numeric->unz, numeric->nzoff}));
    klu_extract(numeric, symbolic, shape.lower.starts.data(), shape.lower.rows.data(),
                unused.data(), shape.upper.starts.data(), shape.upper.rows.data(), unused.data(),
                shape.offBlock.starts.data(), shape.offBlock.rows.data(), unused.data(),
                shape.rowOrder.data(), shape.columnOrder.data(), nullptr, shape.blockStarts.data(),
                common);
    return shape;
}

} // namespace

struct SparseSystem::Factors {
    klu_common common{};
    klu_symbolic *symbolic = nullptr;
    klu_numeric *numeric = nullptr;
    std::optional<FlatFactors> flat; ///< stands in for `numeric`
    bool usable = false;
    bool proven = false; ///< they are stable, or have given one accurate answer
};

SparseSystem::SparseSystem(int size, const std::vector<Entry> &pattern)
    : m_size(size), m_residual(size), m_magnitude(size), m_factors(std::make_unique<Factors>())
{
    // Unrelated values, so that no pivot of the first factorisation cancels to zero.
    std::vector<Eigen::Triplet<double>> triplets;
    triplets.reserve(pattern.size());
    for (const Entry entry : pattern) {
        const double turns = static_cast<double>(triplets.size()) * std::numbers::phi;
        const double scatter = turns - std::floor(turns);
        triplets.emplace_back(entry.row, entry.column,
                              (entry.row == entry.column ? 16 : 1) + scatter);
    }
    Eigen::SparseMatrix<double> matrix(size, size);
    matrix.setFromTriplets(triplets.begin(), triplets.end());
    m_columnStarts.assign(matrix.outerIndexPtr(), matrix.outerIndexPtr() + size + 1);
    m_rows.assign(matrix.innerIndexPtr(), matrix.innerIndexPtr() + matrix.nonZeros());
    m_values.resize(matrix.nonZeros() + 1);

    klu_common &common = m_factors->common;
    klu_defaults(&common);
    common.tol = 0;    // always take the diagonal
    common.scale = -1; // no scaling, and no checking of the pattern at each refactor
    m_factors->symbolic = klu_analyze(size, m_columnStarts.data(), m_rows.data(), &common);
    m_factors->numeric = klu_factor(m_columnStarts.data(), m_rows.data(), matrix.valuePtr(),
                                    m_factors->symbolic, &common);
    if (klu_numeric *numeric = m_factors->numeric;
        numeric && numeric->lnz + numeric->unz <= mostFlatEntries * size) {
        m_factors->flat.emplace(Columns{m_columnStarts, m_rows},
                                shapeOf(numeric, m_factors->symbolic, &common));
    }
}

SparseSystem::~SparseSystem()
{
    klu_free_numeric(&m_factors->numeric, &m_factors->common);
    klu_free_symbolic(&m_factors->symbolic, &m_factors->common);
}

int SparseSystem::slot(Entry entry) const
{
    const auto column = m_rows.begin() + m_columnStarts[entry.column];
    const auto columnEnd = m_rows.begin() + m_columnStarts[entry.column + 1];
    return static_cast<int>(std::lower_bound(column, columnEnd, entry.row) - m_rows.begin());
}

void SparseSystem::factor()
{
    m_factors->proven = false;
    if (m_factors->flat) {
        m_factors->proven = m_factors->flat->factor(m_values);
        return;
    }
    // Refactoring goes on past a zero pivot, so that it leaves KLU's workspace clean.
    m_factors->common.halt_if_singular = 0;
    m_factors->usable =
        m_factors->numeric &&
        klu_refactor(m_columnStarts.data(), m_rows.data(), m_values.data(), m_factors->symbolic,
                     m_factors->numeric, &m_factors->common) != 0;
}

bool SparseSystem::solve(std::span<const double> rightSide, std::span<double> solution)
{
    const auto solveWith = [&](klu_numeric *numeric, klu_common *common) {
        std::ranges::copy(rightSide, solution.begin());
        return klu_solve(m_factors->symbolic, numeric, m_size, 1, solution.data(), common) != 0;
    };

    if (m_factors->flat)
        m_factors->flat->solve(rightSide, solution);
    if (m_factors->flat ||
        (m_factors->usable && solveWith(m_factors->numeric, &m_factors->common))) {
        m_factors->proven = m_factors->proven || isAccurate(rightSide, solution);
        if (m_factors->proven)
            return true;
    }

    klu_common pivoting;
    klu_defaults(&pivoting);
    pivoting.tol = 1;
    klu_numeric *numeric = klu_factor(m_columnStarts.data(), m_rows.data(), m_values.data(),
                                      m_factors->symbolic, &pivoting);
    const bool solved = numeric && solveWith(numeric, &pivoting);
    klu_free_numeric(&numeric, &pivoting);
    return solved && std::ranges::all_of(solution, [](double x) { return std::isfinite(x); });
}

bool SparseSystem::isAccurate(std::span<const double> rightSide, std::span<const double> solution)
{
    constexpr double backwardError = 1e-7;
    std::ranges::copy(rightSide, m_residual.begin());
    std::ranges::fill(m_magnitude, 0);
    for (int column = 0; column < m_size; ++column) {
        for (int i = m_columnStarts[column]; i < m_columnStarts[column + 1]; ++i) {
            const double term = m_values[i] * solution[column];
            m_residual[m_rows[i]] -= term;
            m_magnitude[m_rows[i]] += std::abs(term);
        }
    }
    for (int row = 0; row < m_size; ++row) {
        if (!std::isfinite(m_magnitude[row]) ||
            std::abs(m_residual[row]) > backwardError * m_magnitude[row] + 1e-18)
            return false;
    }
    return true;
}

} // namespace hardstart::circuit
