#pragma once

#include "core/modes/game_state.h"

#include <QAbstractListModel>

namespace hardstart {

/// The world's events, newest first. Qt::DisplayRole is the message.
class EventModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void show(const GameState &game);
    const Event &eventAt(int row) const { return m_events[m_events.size() - 1 - row]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    /// Once for each event that show() finds new, oldest first.
    void happened(const hardstart::Event &event);

private:
    bool isContinuedBy(const GameState &game) const;

    QList<Event> m_events; // oldest first
    qint64 m_count = 0;
};

} // namespace hardstart
