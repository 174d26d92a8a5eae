#include "core/models/history_model.h"

#include "core/base/csv.h"

namespace hardstart {
namespace {

constexpr double finestInterval = 0.06; // s
constexpr double shortestRun = 0.5;     // s; a shorter one is not worth comparing with
constexpr double longestPause = 1;      // s within one change of a setting
/// Parts and junctions over all the copies. A large ship is sampled less often to stay within it.
constexpr double stateBudget = 150'000;

QByteArray csvNumber(double value)
{
    return QByteArray::number(value, 'g', 10);
}

} // namespace

std::optional<double> valueAt(const QList<QPointF> &points, double time)
{
    const auto after = std::ranges::lower_bound(points, time, {}, &QPointF::x);
    if (after == points.end() || time < points.first().x())
        return std::nullopt;
    if (after->x() == time)
        return after->y();
    const QPointF before = *std::prev(after);
    return std::lerp(before.y(), after->y(), (time - before.x()) / (after->x() - before.x()));
}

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
    m_lastRun.clear();
    m_changes.clear();
    rebuild();
}

void HistoryModel::endRun()
{
    if (latestTime() >= shortestRun)
        m_lastRun = std::move(m_moments);
    m_moments.clear();
    m_changes.clear();
}

/// Drops a quarter of the older moments: those that lines between their neighbours stand in for
/// best.
bool HistoryModel::thinOut(size_t most)
{
    constexpr double leastBend = 0.01; // of the thrust, so that a quiet stretch keeps some too
    const auto older = static_cast<size_t>(
        std::ranges::lower_bound(m_moments, latestTime() - span, {}, &Moment::time) -
        m_moments.begin());
    if (older <= most)
        return false;
    const double strongest = std::ranges::max(m_moments, {}, [](const Moment &each) {
                                 return each.ship->thrust();
                             }).ship->thrust();
    std::vector<std::pair<double, size_t>> losses;
    for (size_t index = 1; index + 1 < older; index += 2) { // never two together
        const Moment &before = m_moments[index - 1];
        const Moment &after = m_moments[index + 1];
        const double line =
            std::lerp(before.ship->thrust(), after.ship->thrust(),
                      (m_moments[index].time - before.time) / (after.time - before.time));
        const double bend =
            strongest > 0 ? std::abs(m_moments[index].ship->thrust() - line) / strongest : 0;
        losses.emplace_back((leastBend + bend) * (after.time - before.time), index);
    }
    std::ranges::sort(losses);
    for (size_t count = 0; count < losses.size() / 2; ++count)
        m_moments[losses[count].second].ship = nullptr;
    std::erase_if(m_moments, [](const Moment &each) { return !each.ship; });
    return true;
}

void HistoryModel::noteChanges(double time, const Ship &before, const Ship &ship)
{
    constexpr size_t mostChanges = 200;
    if (m_changes.size() > mostChanges)
        m_changes.erase(m_changes.begin(), m_changes.end() - mostChanges);
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        const PartDesign &part = ship.design().parts[index];
        const int was = before.plan->map.partIndex(part.id);
        if (was < 0 || before.design().parts[was].type != part.type)
            continue;
        for (size_t tunable = 0; tunable < part.type->tunables.size(); ++tunable) {
            const double value = ship.parts[index].tuning[tunable];
            if (value == before.parts[was].tuning[tunable])
                continue;
            const TunableSpec &spec = part.type->tunables[tunable];
            auto change = std::ranges::find_if(m_changes, [&](const Change &each) {
                return each.until >= latestTime() - longestPause && each.part == part.id &&
                       each.setting == spec.label;
            });
            if (change == m_changes.end())
                change = m_changes.insert(change, {time, time, part.id, spec.label, {}});
            change->until = time;
            change->value = spec.format(value);
        }
    }
}

void HistoryModel::record(double time, const Ship &ship)
{
    if (time < latestTime())
        endRun();
    const bool samePlan = !m_moments.empty() && m_moments.back().ship->plan == ship.plan;
    const auto size = static_cast<double>(ship.parts.size() + ship.lines.size());
    if (samePlan && time - latestTime() < std::max(finestInterval, span * size / stateBudget))
        return;

    if (!m_moments.empty() && time > 0)
        noteChanges(time, *m_moments.back().ship, ship);
    if (!m_moments.empty() && time - latestTime() < finestInterval)
        m_moments.pop_back();
    m_moments.push_back({time, std::make_shared<const Ship>(ship)});
    constexpr double fewestKept = 16;
    if (thinOut(static_cast<size_t>(
            std::clamp(stateBudget / size, fewestKept, span / finestInterval))) ||
        !samePlan) {
        rebuild();
        return;
    }

    addPoints(m_moments.back(), &Trace::points);
    if (!m_traces.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

void HistoryModel::rebuild()
{
    beginResetModel();
    m_traces.clear();
    for (int subject = 0; subject < std::ssize(m_subjects) && !m_moments.empty(); ++subject) {
        int position = 0;
        for (const Measurement &each : measure(*m_moments.back().ship, m_subjects[subject]))
            m_traces.push_back({subject, position++, each.label, each.quantity, {}, {}});
    }
    for (const Moment &moment : m_moments)
        addPoints(moment, &Trace::points);
    for (const Moment &moment : m_lastRun)
        addPoints(moment, &Trace::lastRun);
    endResetModel();
}

void HistoryModel::addPoints(const Moment &moment, Line line)
{
    std::vector<Measurement> values;
    for (Trace &each : m_traces) {
        if (each.measurement == 0)
            values = measure(*moment.ship, m_subjects[each.subject]);
        // An id may once have named a part of another type.
        if (each.measurement < std::ssize(values) && values[each.measurement].label == each.label)
            (each.*line).append({moment.time, values[each.measurement].value});
    }
}

QByteArray HistoryModel::toCsv() const
{
    QStringList heading{"run", "time_s"};
    std::vector<Unit> units;
    for (const Trace &each : m_traces) {
        const auto size = [](const QPointF &point) { return std::abs(point.y()); };
        units.push_back(displayUnit(size(std::ranges::max(each.points, {}, size)), each.quantity));
        const QString name = tr("%1: %2").arg(subjectName(m_subjects[each.subject]), each.label);
        const QString &symbol = units.back().symbol;
        heading << csvCell(symbol.isEmpty() ? name : tr("%1 (%2)").arg(name, symbol));
    }
    // Without a byte-order mark, spreadsheets take it for the system's old code page.
    QByteArray text = (QChar(QChar::ByteOrderMark) + heading.join(',')).toUtf8() + '\n';
    const auto addRow = [&](const char *run, double time, Line line) {
        QByteArrayList cells{run, csvNumber(time)};
        for (size_t column = 0; column < m_traces.size(); ++column) {
            const std::optional<double> value = valueAt(m_traces[column].*line, time);
            const Unit &unit = units[column];
            cells << (value ? csvNumber((*value - unit.offset) / unit.scale) : QByteArray());
        }
        text += cells.join(',') + '\n';
    };
    for (const Moment &moment : m_moments)
        addRow("this", moment.time, &Trace::points);
    for (const Moment &moment : m_lastRun)
        addRow("last", moment.time, &Trace::lastRun);
    return text;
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
