#pragma once

#include "core/calculator/diagnostics.h"
#include "core/models/subject.h"

#include <QAbstractTableModel>

namespace hardstart {

/// A read-only table over the latest diagnostics, whose rows may stand for things on the ship.
class DiagnosticModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        SortRole = Qt::UserRole, ///< the number behind a cell, or else its text
        DimmedRole,
    };

    struct Column {
        QString title;
        bool isNumeric = false;
    };

    /// Rows keep their places, so that a view keeps its own. Null empties it.
    void show(std::shared_ptr<const Diagnostics> diagnostics);

    /// What to select on the player's ship for a row.
    Subjects subjectsAt(int row) const;
    /// By row: whether it has to do with any of the subjects.
    virtual std::vector<bool> rowsConcerning(const Subjects &subjects) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    using Origin = CircuitPicture::Origin;

    struct Cell {
        QString text;
        std::optional<double> value;
    };

    DiagnosticModel(QList<Column> columns, QObject *parent);

    virtual int countRows(const Diagnostics &diagnostics) const = 0;
    virtual Cell cell(int row, int column) const = 0;
    virtual QList<Origin> originsAt(int /*row*/) const { return {}; }
    virtual bool isDimmed(int /*row*/) const { return false; }
    /// Called when diagnostics() has changed, before any cell is asked for.
    virtual void refresh() {}

    /// Only while there are rows.
    const Diagnostics &diagnostics() const { return *m_diagnostics; }
    const CircuitPicture &picture() const { return m_diagnostics->circuit; }
    static Cell measured(double value, Quantity quantity);
    /// Four significant digits, with an exponent.
    static Cell scientific(double value);

private:
    QList<Column> m_columns;
    std::shared_ptr<const Diagnostics> m_diagnostics;
    int m_rows = 0;
};

/// Empty for what is not on the player's ship.
Subjects subjectsOf(const CircuitPicture &picture, const CircuitPicture::Origin &origin);
bool isAmong(const CircuitPicture &picture, const CircuitPicture::Origin &origin,
             const Subjects &subjects);

} // namespace hardstart
