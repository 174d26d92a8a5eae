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

/// Its phase and its density.
QString stateOf(const FluidState &fluid, const FluidTable &fluids)
{
    constexpr double thinnest = 1e-4; // kg/m³
    if (fluid.isVacuum() || fluid.density < thinnest)
        return ReadingsModel::tr("empty");
    const Substance &substance = fluids[fluid.species.fluid];
    QString text = ReadingsModel::tr("liquid and gas, %1 kg/m³");
    if (!fluid.species.burnt && fluid.pressure > substance.criticalPressure &&
        fluid.temperature > substance.criticalTemperature)
        text = ReadingsModel::tr("supercritical, %1 kg/m³");
    else if (fluid.vapourShare > 0)
        text = ReadingsModel::tr("boiling, %1 kg/m³");
    else if (fluid.gasShare == 1)
        text = ReadingsModel::tr("gas, %1 kg/m³");
    else if (fluid.gasShare == 0 || fluid.pressure > substance.criticalPressure)
        text = ReadingsModel::tr("liquid, %1 kg/m³");
    return text.arg(formatValue(fluid.density, Quantity::Number));
}

} // namespace

void ReadingsModel::show(const GameState &game, const Subject &subject)
{
    const Ship &ship = game.player();
    QStringList labels;
    QStringList values;
    if (const std::optional<FlowReading> flow = flowIn(ship, subject)) {
        labels << tr("Fluid") << tr("State");
        values << game.catalogue->fluids.label(flow->fluid.species)
               << stateOf(flow->fluid, game.catalogue->fluids);
    }
    std::vector<Measurement> measurements = measure(ship, subject);
    std::ranges::copy(measureBuild(game, subject), std::back_inserter(measurements));
    for (const Measurement &each : measurements) {
        labels << each.label;
        values << formatReading(each.value, each.quantity);
    }
    if (const PartDesign *part = partOf(*ship.plan, subject)) {
        const std::vector<int> &ports =
            ship.plan->layout.portJunctions[ship.plan->map.partIndex(part->id)];
        for (size_t port = 0; port < ports.size(); ++port) {
            labels << tr("%1 port").arg(part->type->ports[port].label);
            values << stateOf(ship.lines[ports[port]].fluid, game.catalogue->fluids);
        }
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
