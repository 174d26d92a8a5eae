#include "core/models/history_model.h"

namespace hardstart {
namespace {

constexpr double finestInterval = 0.06; // s
/// Parts and junctions over all the copies. A large ship is sampled less often to stay within it.
constexpr double stateBudget = 150'000;

} // namespace

void HistoryModel::setSubjects(const Subjects &subjects)
{
    if (subjects == m_subjects)
        return;
    m_subjects = subjects;
    rebuild();
}

void HistoryModel::clear()
{
    m_moments.clear();
    rebuild();
}

void HistoryModel::record(double time, const Ship &ship)
{
    if (time < latestTime())
        m_moments.clear();
    const bool samePlan = !m_moments.empty() && m_moments.back().ship.plan == ship.plan;
    const auto size = static_cast<double>(ship.parts.size() + ship.lines.size());
    if (samePlan && time - latestTime() < std::max(finestInterval, span * size / stateBudget))
        return;

    if (!m_moments.empty() && time - latestTime() < finestInterval)
        m_moments.pop_back();
    m_moments.push_back({time, ship});
    while (m_moments.front().time < time - span)
        m_moments.pop_front();
    if (!samePlan) {
        rebuild();
        return;
    }

    addPoints(m_moments.back());
    for (Trace &each : m_traces) {
        while (each.points.first().x() < time - span)
            each.points.removeFirst();
    }
    if (!m_traces.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

void HistoryModel::rebuild()
{
    beginResetModel();
    m_traces.clear();
    for (int subject = 0; subject < std::ssize(m_subjects) && !m_moments.empty(); ++subject) {
        int position = 0;
        for (const Measurement &each : measure(m_moments.back().ship, m_subjects[subject]))
            m_traces.push_back({subject, position++, each.label, each.quantity, {}});
    }
    for (const Moment &moment : m_moments)
        addPoints(moment);
    endResetModel();
}

void HistoryModel::addPoints(const Moment &moment)
{
    std::vector<Measurement> values;
    for (Trace &each : m_traces) {
        if (each.measurement == 0)
            values = measure(moment.ship, m_subjects[each.subject]);
        // An id may once have named a part of another type.
        if (each.measurement < std::ssize(values) && values[each.measurement].label == each.label)
            each.points.append({moment.time, values[each.measurement].value});
    }
}

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_traces.size());
}

QVariant HistoryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Trace &each = trace(index.row());
    return formatValue(each.points.last().y(), each.quantity);
}

} // namespace hardstart
