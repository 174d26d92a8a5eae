#include "core/circuit/factors/symmetric_factors.h"

#include "core/circuit/factors/wide_loops.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace hardstart::circuit {
namespace {

/// Eliminates a lone column, whose diagonal becomes its inverse. Most have a depth of 1 to 3.
template <typename Depth>
void factorLone(double *column, Depth depth, double *values, const int *&target)
{
    const double inverse = 1 / column[0];
    column[0] = inverse;
    for (int j = 1; j <= depth; ++j) {
        const double share = column[j] * inverse;
        for (int i = j; i <= depth; ++i)
            values[*target++] -= share * column[i];
        column[j] = share;
    }
}

/// Eliminates a few columns at once, with the loops over them unrolled.
template <int width>
void factorNarrow(double *panel, int depth, double *values, const int *&target)
{
    const int height = width + depth;
    std::array<double, width> pivots{};
    for (int j = 0; j < width; ++j) {
        double *column = panel + static_cast<ptrdiff_t>(j) * height;
        for (int k = 0; k < j; ++k) {
            const double weight = panel[k * height + j] * pivots[k];
            for (int i = j; i < height; ++i)
                column[i] -= weight * panel[k * height + i];
        }
        pivots[j] = column[j];
        const double inverse = 1 / column[j];
        column[j] = inverse;
        for (int i = j + 1; i < height; ++i)
            column[i] *= inverse;
    }
    for (int j = width; j < height; ++j) {
        std::array<double, width> weights{};
        for (int k = 0; k < width; ++k)
            weights[k] = panel[k * height + j] * pivots[k];
        for (int i = j; i < height; ++i) {
            double sum = weights[0] * panel[i];
            for (int k = 1; k < width; ++k)
                sum += weights[k] * panel[k * height + i];
            values[*target++] -= sum;
        }
    }
}

/// sum[i] −= Σ weights[k]·columns[k·stride + i], four columns at a time.
Q_ALWAYS_INLINE void subtractColumns(double *__restrict sum, int length, const double *columns,
                                     int stride, const double *weights, int count)
{
    int k = 0;
    for (; k + 4 <= count; k += 4) {
        const double *a = columns + static_cast<ptrdiff_t>(k) * stride;
        const double *b = a + stride;
        const double *c = b + stride;
        const double *d = c + stride;
        const std::array w{weights[k], weights[k + 1], weights[k + 2], weights[k + 3]};
        for (int i = 0; i < length; ++i)
            sum[i] -= (w[0] * a[i] + w[1] * b[i]) + (w[2] * c[i] + w[3] * d[i]);
    }
    for (; k < count; ++k) {
        const double *a = columns + static_cast<ptrdiff_t>(k) * stride;
        for (int i = 0; i < length; ++i)
            sum[i] -= weights[k] * a[i];
    }
}

/// Calls use(depth), with a constant for the usual ones so that their loops unroll.
template <typename Use>
void withDepth(int depth, const Use &use)
{
    if (depth == 1)
        use(std::integral_constant<int, 1>());
    else if (depth == 2)
        use(std::integral_constant<int, 2>());
    else if (depth == 3)
        use(std::integral_constant<int, 3>());
    else
        use(depth);
}

} // namespace

SymmetricFactors::SymmetricFactors(EliminationPlan plan, int kept) : m_plan(std::move(plan))
{
    const int size = static_cast<int>(m_plan.placeOf.size());
    m_plan.blocks.push_back({size - kept, kept, static_cast<int>(m_plan.rows.size()), 0});
    int count = 0;
    int tallest = 0;
    for (const Block &block : m_plan.blocks) {
        m_blockOf.insert(m_blockOf.end(), block.width, static_cast<int>(m_panels.size()));
        m_panels.push_back(count);
        count += block.width * (block.width + block.depth);
        tallest = std::max(tallest, block.width + block.depth);
    }
    m_values.resize(count + 1);
    m_work.resize(3 * static_cast<size_t>(tallest));

    for (const Block &block : m_plan.blocks) {
        const int *rows = m_plan.rows.data() + block.firstRow;
        for (int j = 0; j < block.depth; ++j) {
            // A column's rows are among those of the block that holds it, and both lists rise.
            const Block &holder = m_plan.blocks[m_blockOf[rows[j]]];
            const int top = slot(rows[j], rows[j]) - (rows[j] - holder.first);
            const int *first = m_plan.rows.data() + holder.firstRow;
            const int *found = first;
            for (int i = j; i < block.depth; ++i) {
                const bool isWithin = rows[i] < holder.first + holder.width;
                while (!isWithin && *found < rows[i])
                    ++found;
                m_targets.push_back(top + (isWithin
                                               ? rows[i] - holder.first
                                               : holder.width + static_cast<int>(found - first)));
            }
        }
    }
}

int SymmetricFactors::slot(int row, int column) const
{
    if (row < column)
        std::swap(row, column);
    const Block &block = m_plan.blocks[m_blockOf[column]];
    const int top =
        m_panels[m_blockOf[column]] + (column - block.first) * (block.width + block.depth);
    if (row < block.first + block.width)
        return top + row - block.first;
    const auto rows = m_plan.rows.begin() + block.firstRow;
    return top + block.width +
           static_cast<int>(std::lower_bound(rows, rows + block.depth, row) - rows);
}

void SymmetricFactors::factor()
{
    const int *target = m_targets.data();
    double *panel = m_values.data();
    for (const Block &block : std::span(m_plan.blocks).first(m_plan.blocks.size() - 1)) {
        if (block.width == 1)
            withDepth(block.depth,
                      [&](auto depth) { factorLone(panel, depth, m_values.data(), target); });
        else if (block.width == 2)
            factorNarrow<2>(panel, block.depth, m_values.data(), target);
        else if (block.width == 3)
            factorNarrow<3>(panel, block.depth, m_values.data(), target);
        else if (block.width == 4)
            factorNarrow<4>(panel, block.depth, m_values.data(), target);
        else
            factorWide(block, panel, target);
        panel += static_cast<ptrdiff_t>(block.width) * (block.width + block.depth);
    }
}

HARDSTART_WIDE_LOOPS void SymmetricFactors::factorWide(const Block &block, double *panel,
                                                       const int *&target)
{
    const int height = block.width + block.depth;
    double *pivots = m_work.data();
    double *weights = pivots + height;
    double *change = weights + height;
    for (int j = 0; j < height; ++j) {
        const int earlier = std::min(j, block.width);
        for (int k = 0; k < earlier; ++k)
            weights[k] = panel[k * height + j] * pivots[k];
        const int length = height - j;
        if (j < block.width) {
            double *column = panel + static_cast<ptrdiff_t>(j) * height + j;
            subtractColumns(column, length, panel + j, height, weights, earlier);
            pivots[j] = column[0];
            const double inverse = 1 / column[0];
            column[0] = inverse;
            for (int i = 1; i < length; ++i)
                column[i] *= inverse;
            continue;
        }
        std::fill_n(change, length, 0.0);
        subtractColumns(change, length, panel + j, height, weights, earlier);
        for (int i = 0; i < length; ++i)
            m_values[target[i]] += change[i];
        target += length;
    }
}

void SymmetricFactors::forward(std::span<double> x) const
{
    const double *column = m_values.data();
    const int *rows = m_plan.rows.data();
    for (const Block &block : std::span(m_plan.blocks).first(m_plan.blocks.size() - 1)) {
        double *own = x.data() + block.first;
        if (block.width == 1) {
            withDepth(block.depth, [&, value = own[0]](auto depth) {
                for (int i = 0; i < depth; ++i)
                    x[rows[i]] -= column[i + 1] * value;
            });
        } else {
            const int height = block.width + block.depth;
            for (int j = 0; j < block.width; ++j) {
                for (int i = j + 1; i < block.width; ++i)
                    own[i] -= column[j * height + i] * own[j];
            }
            std::fill_n(m_work.begin(), block.depth, 0.0);
            subtractColumns(m_work.data(), block.depth, column + block.width, height, own,
                            block.width);
            for (int i = 0; i < block.depth; ++i)
                x[rows[i]] += m_work[i];
        }
        column += static_cast<ptrdiff_t>(block.width) * (block.width + block.depth);
        rows += block.depth;
    }
}

void SymmetricFactors::backward(std::span<double> x) const
{
    for (size_t index = m_plan.blocks.size() - 1; index-- > 0;) {
        const Block &block = m_plan.blocks[index];
        const double *panel = m_values.data() + m_panels[index];
        const int *rows = m_plan.rows.data() + block.firstRow;
        double *own = x.data() + block.first;
        if (block.width == 1) {
            withDepth(block.depth, [&](auto depth) {
                double value = own[0] * panel[0];
                for (int i = 0; i < depth; ++i)
                    value -= panel[i + 1] * x[rows[i]];
                own[0] = value;
            });
            continue;
        }
        const int height = block.width + block.depth;
        double *known = m_work.data();
        for (int i = 0; i < block.depth; ++i)
            known[block.width + i] = x[rows[i]];
        for (int j = block.width; j-- > 0;) {
            const double *column = panel + static_cast<ptrdiff_t>(j) * height;
            std::array<double, 4> sums{};
            int i = j + 1;
            for (; i + 4 <= height; i += 4) {
                for (int lane = 0; lane < 4; ++lane)
                    sums[lane] += column[i + lane] * known[i + lane];
            }
            for (; i < height; ++i)
                sums[0] += column[i] * known[i];
            own[j] = known[j] = own[j] * column[j] - ((sums[0] + sums[1]) + (sums[2] + sums[3]));
        }
    }
}

} // namespace hardstart::circuit
