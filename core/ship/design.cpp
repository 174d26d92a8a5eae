#include "core/ship/design.h"

#include <QSet>

#include <algorithm>

namespace hardstart {

std::vector<Tile> PartDesign::tiles() const
{
    std::vector<Tile> placed = type->footprint;
    for (Tile &tile : placed)
        tile = placement.map(tile);
    return placed;
}

int ShipDesign::partIndex(const QString &id) const
{
    const auto found = std::ranges::find(parts, id, &PartDesign::id);
    return found == parts.end() ? -1 : static_cast<int>(found - parts.begin());
}

int ShipDesign::pipeIndex(int id) const
{
    const auto found = std::ranges::find(pipes, id, &PipeDesign::id);
    return found == pipes.end() ? -1 : static_cast<int>(found - pipes.begin());
}

void ShipDesign::retune(int part, int tunable, double value)
{
    parts[part].tuning[tunable] = value;
    const QString path = parts[part].id + '.' + parts[part].type->tunables[tunable].name;
    for (SequenceStep &step : startSequence) {
        if (step.target == path)
            step.value = value;
    }
}

PartDesign ShipDesign::newPart(const PartType &type, Placement placement) const
{
    PartDesign part{
        .id = type.name, .type = &type, .placement = placement, .tuning = type.placedTuning()};
    QSet<QString> used;
    for (const PartDesign &other : parts) {
        used.insert(other.id);
        part.order = std::max(part.order, other.order + 1);
    }
    for (int number = 2; used.contains(part.id); ++number)
        part.id = type.name + '-' + QString::number(number);
    return part;
}

PipeDesign ShipDesign::newPipe(const PipeKind &kind, std::vector<Corner> path) const
{
    return {.id = pipes.empty() ? 0 : pipes.back().id + 1,
            .kind = &kind,
            .path = std::move(path),
            .bore = kind.bore,
            .roughness = kind.roughness};
}

} // namespace hardstart
