#include "core/models/event_model.h"

namespace hardstart {

bool EventModel::isContinuedBy(const GameState &game) const
{
    const qint64 fresh = game.eventCount - m_count;
    const qint64 kept = game.events.size() - fresh;
    if (fresh < 0 || kept < 0 || kept > m_events.size())
        return false;
    if (kept == 0)
        return m_events.isEmpty();
    const Event &last = game.events[kept - 1];
    return last.time == m_events.last().time && last.message == m_events.last().message;
}

void EventModel::show(const GameState &game)
{
    qsizetype fresh = game.events.size();
    if (isContinuedBy(game)) {
        fresh = game.eventCount - m_count;
        if (const qsizetype dropped = m_events.size() + fresh - game.events.size(); dropped > 0) {
            beginRemoveRows({}, rowCount() - dropped, rowCount() - 1);
            m_events.remove(0, dropped);
            endRemoveRows();
        }
        if (fresh > 0) {
            beginInsertRows({}, 0, fresh - 1);
            m_events = game.events;
            endInsertRows();
        }
    } else {
        beginResetModel();
        m_events = game.events;
        endResetModel();
    }
    m_count = game.eventCount;
    for (const Event &each : game.events.last(fresh))
        emit happened(each);
}

int EventModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_events.size());
}

QVariant EventModel::data(const QModelIndex &index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? eventAt(index.row()).message : QVariant();
}

} // namespace hardstart
