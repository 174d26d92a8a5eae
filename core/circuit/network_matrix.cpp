// The matrix of a Network: its pattern and its entries.

#include "core/circuit/circuit.h"
#include "core/circuit/network.h"

#include <algorithm>

namespace hardstart::circuit {

/// Of a source's controller; its own if it has none.
const Linearised &Network::controllingLine(int index) const
{
    return m_branches[m_branches[index].controller < 0 ? index : m_branches[index].controller].line;
}

/// Calls stamp(row, column, value) for each matrix entry of a source with its own unknown.
template <typename Stamp>
void Network::stampSource(int index, const Law &law, const Linearised &controlling,
                          std::array<double, 2> weights, const Stamp &stamp) const
{
    const Branch &source = m_branches[index];
    const auto put = [&](int row, int column, double value) {
        if (row != m_unknowns && column != m_unknowns)
            stamp(row, column, value);
    };
    put(source.from, source.own, weights[0]);
    put(source.to, source.own, -weights[1]);
    if (std::holds_alternative<PressureSource>(law)) {
        put(source.own, source.to, 1);
        put(source.own, source.from, -1);
    } else {
        put(source.own, source.own, 1);
    }

    const Control *control = controlOf(law);
    if (!control)
        return;
    const Branch &controller = m_branches[source.controller];
    const bool byFlow = control->kind == Control::Kind::Flow;
    if (byFlow && controller.own >= 0) {
        put(source.own, controller.own, -control->gain);
    } else {
        put(source.own, controller.from, -control->gain * (byFlow ? controlling.fromSlope : 1));
        put(source.own, controller.to, control->gain * (byFlow ? controlling.toSlope : 1));
    }
}

void Network::buildMatrix(const std::vector<Element> &elements)
{
    using Entry = SparseSystem::Entry;
    const auto entriesOf = [](const Branch &b) {
        return std::array<Entry, 4>{
            {{b.from, b.from}, {b.from, b.to}, {b.to, b.from}, {b.to, b.to}}};
    };
    const auto isSolved = [this](Entry entry) {
        return entry.row != m_unknowns && entry.column != m_unknowns;
    };

    std::vector<Entry> pattern;
    pattern.reserve(m_nodes.size() + 4 * m_branches.size());
    for (int row = 0; row < std::ssize(m_nodes); ++row)
        pattern.push_back({row, row});
    for (int i = 0; i < std::ssize(m_branches); ++i) {
        if (m_branches[i].own < 0) {
            std::ranges::copy_if(entriesOf(m_branches[i]), std::back_inserter(pattern), isSolved);
        } else {
            stampSource(i, elements[m_members[i]].law, {}, {},
                        [&](int row, int column, double) { pattern.push_back({row, column}); });
        }
    }

    m_matrix = std::make_unique<SparseSystem>(m_unknowns, pattern);
    for (int row = 0; row < std::ssize(m_nodes); ++row)
        m_diagonal.push_back(m_matrix->slot({row, row}));
    for (Branch &branch : m_branches) {
        std::ranges::transform(entriesOf(branch), branch.places.begin(), [&](Entry entry) {
            return branch.own < 0 && isSolved(entry) ? m_matrix->slot(entry) : m_matrix->binSlot();
        });
    }
}

/// What a row of volumes adds to its diagonal. Gas goes as 1/p, on which Newton's method crawls up
/// and leaps down, so the step is that of the row times its pressure, in which gas is linear.
/// Where liquid overfills the node, that form would step the wrong way, and the plain one serves.
double Network::diagonalFor(int row) const
{
    const Row &here = m_rows[row];
    const Bulk &unit = here.unit;
    if (!unit.exists())
        return 0;
    const double padded = m_pressure[row] + voidPressure;
    const double gasShare = unit.spring / (unit.rigid * padded + unit.spring);
    const double surplus = here.isAhead ? 0 : here.surplus / padded;
    const double own = here.cushionSlope - here.weightSlope;
    const double timesPressure = own - (1 - gasShare) * surplus;
    const double plain = own + gasShare * surplus;
    return std::max(timesPressure, std::min(plain, 0.0)) - here.cushionSlope;
}

void Network::assemble(const std::vector<Element> &elements)
{
    const std::span<double> values = m_matrix->values();
    std::ranges::fill(values, 0);
    for (int i = 0; i < std::ssize(m_branches); ++i) {
        const Branch &branch = m_branches[i];
        if (branch.own >= 0) {
            stampSource(i, elements[m_members[i]].law, controllingLine(i), branch.weights,
                        [&](int row, int column, double value) {
                            values[m_matrix->slot({row, column})] += value;
                        });
            continue;
        }
        values[branch.places[0]] += branch.weights[0] * branch.line.fromSlope;
        if (branch.to == m_unknowns)
            continue;
        values[branch.places[1]] -= branch.weights[0] * branch.line.toSlope;
        values[branch.places[2]] -= branch.weights[1] * branch.line.fromSlope;
        values[branch.places[3]] += branch.weights[1] * branch.line.toSlope;
    }
    for (int row = 0; row < std::ssize(m_diagonal); ++row) {
        double &value = values[m_diagonal[row]];
        value += diagonalFor(row);
        value += anchor + diagonalMargin * value;
    }
}

std::vector<ElementId> Network::sourcesWithRows() const
{
    std::vector<ElementId> sources;
    for (const int index : m_others) {
        if (m_branches[index].own >= 0)
            sources.push_back(m_members[index]);
    }
    return sources;
}

std::vector<MatrixEntry> Network::stamps(const Circuit &circuit,
                                         const std::vector<Linearised> &lines) const
{
    std::vector<MatrixEntry> entries;
    const auto stamp = [&](int row, int column, double value) {
        if (row != m_unknowns && column != m_unknowns)
            entries.push_back({row, column, value});
    };
    for (int row = 0; row < std::ssize(m_nodes); ++row)
        stamp(row, row, anchor);
    for (int i = 0; i < std::ssize(m_branches); ++i) {
        const Branch &branch = m_branches[i];
        const ElementId id = m_members[i];
        const auto [atFrom, atTo] = circuit.weights(id);
        if (atFrom.slope != 0)
            stamp(branch.from, branch.from, circuit.flow(id) * atFrom.slope);
        if (atTo.slope != 0)
            stamp(branch.to, branch.to, -circuit.flow(id) * atTo.slope);
        if (branch.own >= 0) {
            stampSource(i, circuit.elements()[id].law,
                        lines[m_members[std::max(branch.controller, 0)]],
                        {atFrom.value, atTo.value}, stamp);
            continue;
        }
        const Linearised &line = lines[id];
        stamp(branch.from, branch.from, atFrom.value * line.fromSlope);
        stamp(branch.from, branch.to, -atFrom.value * line.toSlope);
        stamp(branch.to, branch.from, -atTo.value * line.fromSlope);
        stamp(branch.to, branch.to, atTo.value * line.toSlope);
    }
    return entries;
}

} // namespace hardstart::circuit
