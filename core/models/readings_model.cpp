#include "core/models/readings_model.h"

#include "core/parts/part_behaviour.h"
#include "core/state/ship_mass.h"

namespace hardstart {
namespace {

/// What a part or a pipe weighs when empty, and the pressure that it was built for.
std::vector<Measurement> measureBuild(const GameState &game, const Subject &subject)
{
    const Ship &ship = game.player();
    double mass = 0;
    double rating = 0;
    if (const PartDesign *part = partOf(*ship.plan, subject)) {
        const PartState &state = ship.parts[ship.plan->map.partIndex(part->id)];
        mass = state.dryMass;
        if (const int stated = part->type->capabilities.rating.index; stated >= 0)
            rating = state.tuning[stated] > 0 ? state.tuning[stated] : state.autoRating;
    } else if (const PipeDesign *pipe = pipeOf(*ship.plan, subject)) {
        const int index = ship.design().pipeIndex(pipe->id);
        for (int segment = 0; segment + 1 < std::ssize(pipe->path); ++segment) {
            mass += segmentMass(ship, index, segment, *game.catalogue);
            rating = std::max(rating, ship.segmentRating(index, segment));
        }
    } else {
        return {};
    }
    std::vector<Measurement> result{{ReadingsModel::tr("Dry mass"), Quantity::Mass, mass}};
    if (rating > 0)
        result.push_back({ReadingsModel::tr("Rated for"), Quantity::Pressure, rating});
    return result;
}

} // namespace

void ReadingsModel::show(const GameState &game, const Subject &subject)
{
    const Ship &ship = game.player();
    QStringList labels;
    QStringList values;
    if (const std::optional<FlowReading> flow = flowIn(ship, subject)) {
        labels << tr("Fluid");
        values << game.catalogue->fluids.label(flow->fluid.species);
    }
    std::vector<Measurement> measurements = measure(ship, subject);
    std::ranges::copy(measureBuild(game, subject), std::back_inserter(measurements));
    for (const Measurement &each : measurements) {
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
