#pragma once

#include "core/models/subject.h"
#include "core/ship/edit.h"
#include "core/state/ship.h"

#include <QAbstractTableModel>

namespace hardstart {

/// The start or the stop sequence, a step to a row. Cells take text as a player types it, or the
/// name of one of their choices(). Changes are asked for, and come back through setPlan().
class SequenceModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        Wait,
        Part,
        Setting,
        Value,
        Ramp,
        WatchedPart,
        WatchedValue,
        Comparison,
        Threshold,
        EngineName,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setPlan(std::shared_ptr<const ShipPlan> plan);
    void setKind(SequenceKind kind);
    SequenceKind kind() const { return m_kind; }
    /// Marks the steps that are being waited for.
    void setProgress(const Ship &ship);

    /// Adds a step that works `part`, or else any part that can be worked. False if none can.
    bool insertStep(int row, const QString &part);
    void removeStep(int row);
    void swapSteps(int first, int second);
    /// Empty for a cell that is typed in.
    Choices choices(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

signals:
    void editRequested(const hardstart::Edit &edit, const QString &description);
    void refused(const QString &reason);

private:
    void reload();
    bool isAwaited(int row) const;
    void request(const Sequence &steps, const QString &description);
    const TunableSpec *tunableOf(const SequenceStep &step) const;
    Choices valuesOf(const QString &path, ValueFilter filter) const;
    QString cellText(const SequenceStep &step, int column) const;
    void aim(SequenceStep &step, const QString &part) const;
    /// Throws InputError.
    void setCell(SequenceStep &step, int column, const QString &text) const;

    std::shared_ptr<const ShipPlan> m_plan;
    SequenceKind m_kind = SequenceKind::Start;
    Sequence m_steps;
    QHash<QString, int> m_awaited; ///< by engine: an index among its own steps
};

} // namespace hardstart
