#pragma once

#include "core/models/subject.h"

#include <QAbstractTableModel>

namespace hardstart {

/// What can be read off one subject, as text with units.
class ReadingsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Label, Value, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Resets only when the labels change.
    void show(const GameState &game, const Subject &subject);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QStringList m_labels;
    QStringList m_values;
};

} // namespace hardstart
