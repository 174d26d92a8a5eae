#include "core/models/readings_model.h"

namespace hardstart {

void ReadingsModel::show(const WorldState &world, const Subject &subject)
{
    const Ship &ship = world.ships.front();
    QStringList labels;
    QStringList values;
    if (const std::optional<FlowReading> flow = flowIn(ship, subject)) {
        labels << tr("Fluid");
        values << world.catalogue->fluids.label(flow->fluid.species);
    }
    for (const Measurement &each : measure(ship, subject)) {
        labels << each.label;
        values << formatValue(each.value, each.quantity);
    }

    if (labels != m_labels) {
        beginResetModel();
        m_labels = labels;
        m_values = values;
        endResetModel();
    } else if (values != m_values) {
        m_values = values;
        emit dataChanged(index(0, Value), index(rowCount() - 1, Value));
    }
}

int ReadingsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_labels.size());
}

int ReadingsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ReadingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return (index.column() == Label ? m_labels : m_values)[index.row()];
}

} // namespace hardstart
