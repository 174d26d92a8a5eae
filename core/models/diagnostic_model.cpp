#include "core/models/diagnostic_model.h"

namespace hardstart {

Subjects subjectsOf(const CircuitPicture &picture, const CircuitPicture::Origin &origin)
{
    Subjects subjects;
    if (origin.ship != picture.playerShip)
        return subjects;
    for (const int pipe : origin.pipes)
        subjects.emplace_back(PipeRef{pipe});
    if (origin.corner)
        subjects.emplace_back(*origin.corner);
    if (!origin.part.isEmpty())
        subjects.emplace_back(PartRef{origin.part});
    return subjects;
}

bool isAmong(const CircuitPicture &picture, const CircuitPicture::Origin &origin,
             const Subjects &subjects)
{
    const Subjects own = subjectsOf(picture, origin);
    return std::ranges::find_first_of(own, subjects) != own.end();
}

DiagnosticModel::DiagnosticModel(QList<Column> columns, QObject *parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns))
{
}

void DiagnosticModel::show(std::shared_ptr<const Diagnostics> diagnostics)
{
    if (diagnostics == m_diagnostics)
        return;
    const int rows = diagnostics ? countRows(*diagnostics) : 0;
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    m_diagnostics = std::move(diagnostics);
    if (m_diagnostics)
        refresh();
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

Subjects DiagnosticModel::subjectsAt(int row) const
{
    Subjects subjects;
    for (const Origin &origin : originsAt(row))
        std::ranges::copy(subjectsOf(picture(), origin), std::back_inserter(subjects));
    return subjects;
}

std::vector<bool> DiagnosticModel::rowsConcerning(const Subjects &subjects) const
{
    std::vector<bool> rows(m_rows);
    for (int row = 0; row < m_rows; ++row) {
        rows[row] = std::ranges::any_of(originsAt(row), [&](const Origin &origin) {
            return isAmong(picture(), origin, subjects);
        });
    }
    return rows;
}

int DiagnosticModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int DiagnosticModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant DiagnosticModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return cell(index.row(), index.column()).text;
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case SortRole: {
        const Cell found = cell(index.row(), index.column());
        return found.value ? QVariant(*found.value) : QVariant(found.text);
    }
    case DimmedRole:
        return isDimmed(index.row());
    default:
        return {};
    }
}

QVariant DiagnosticModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    const Column &column = m_columns[section];
    if (role == Qt::TextAlignmentRole)
        return ((column.isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? column.title : QVariant();
}

DiagnosticModel::Cell DiagnosticModel::measured(double value, Quantity quantity)
{
    return {formatValue(value, quantity), value};
}

DiagnosticModel::Cell DiagnosticModel::scientific(double value)
{
    return {value == 0 ? "0" : QLocale().toString(value, 'e', 3), value};
}

} // namespace hardstart
