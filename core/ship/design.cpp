#include "core/ship/design.h"

#include "core/base/names.h"

#include <QSet>

#include <algorithm>

namespace hardstart {

std::vector<Tile> PartDesign::footprint() const
{
    const std::optional<Barrel> shape = barrel();
    return shape ? shape->tiles() : type->footprint;
}

Vec2 PartDesign::centre() const
{
    const std::optional<Barrel> shape = barrel();
    return shape ? placement.mapPoint(shape->centre()) : placement.at.centre();
}

double PartDesign::halfLength() const
{
    const std::optional<Barrel> shape = barrel();
    return hexHeight *
           ((shape ? shape->head() : std::ranges::max(type->footprint, {}, &Tile::r)).r + 0.5);
}

Corner PartDesign::portCorner(int port) const
{
    const Corner usual = type->ports[port].corner;
    const std::optional<Barrel> shape = barrel();
    if (!shape)
        return placement.map(usual);
    return placement.map(
        usual + (port == type->capabilities.tank.liquidPort ? shape->foot() : shape->head()));
}

std::vector<Tile> PartDesign::tiles() const
{
    std::vector<Tile> placed = footprint();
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
    PartDesign part{.id = shortName(type.name),
                    .type = &type,
                    .placement = placement,
                    .tuning = type.placedTuning()};
    QSet<QString> used;
    for (const PartDesign &other : parts) {
        used.insert(other.id);
        part.order = std::max(part.order, other.order + 1);
    }
    for (int number = 2; used.contains(part.id); ++number)
        part.id = shortName(type.name) + '-' + QString::number(number);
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

Sequence stepsOf(const Sequence &sequence, const QString &engine)
{
    Sequence steps;
    std::ranges::copy_if(sequence, std::back_inserter(steps),
                         [&](const SequenceStep &step) { return step.engine == engine; });
    return steps;
}

Sequence stepsFor(Sequence sequence, const QSet<QString> &parts, const QSet<QString> &alsoRead)
{
    for (SequenceStep &step : sequence) {
        if (const QString read =
                step.condition ? ValuePath(step.condition->reading).part : QString();
            !parts.contains(read) && !alsoRead.contains(read))
            step.condition.reset();
        if (!parts.contains(ValuePath(step.target).part))
            step = {.wait = step.wait, .condition = step.condition, .engine = step.engine};
    }
    dropSteps(sequence,
              [](const SequenceStep &step) { return step.target.isEmpty() && !step.condition; });
    return sequence;
}

void dropSteps(Sequence &sequence, const std::function<bool(const SequenceStep &)> &isDropped)
{
    Sequence kept;
    QHash<QString, double> waited; // s, by engine
    for (SequenceStep &step : sequence) {
        waited[step.engine] += step.wait;
        if (!isDropped(step)) {
            step.wait = waited.take(step.engine);
            kept.push_back(std::move(step));
        }
    }
    sequence = std::move(kept);
}

ShipDesign moved(ShipDesign design, const Placement &motion)
{
    for (PartDesign &part : design.parts)
        part.placement = motion.map(part.placement);
    for (PipeDesign &pipe : design.pipes) {
        for (Corner &corner : pipe.path)
            corner = motion.map(corner);
    }
    for (const Tile tile : std::exchange(design.hull, {}))
        design.hull.insert(motion.map(tile));
    for (const auto &[tile, text] : std::exchange(design.notes, {}))
        design.notes.emplace(motion.map(tile), text);
    return design;
}

void renameParts(ShipDesign &design, const QHash<QString, QString> &newIds)
{
    const auto rename = [&](QString &id) { id = newIds.value(id, id); };
    const auto follow = [&](QString &path) {
        if (const ValuePath old(path); newIds.contains(old.part))
            path = newIds[old.part] + '.' + old.value;
    };
    for (PartDesign &part : design.parts) {
        rename(part.id);
        std::ranges::for_each(part.links, follow);
    }
    for (QStringList &shaft : design.shafts)
        std::ranges::for_each(shaft, rename);
    for (Sequence *sequence : {&design.startSequence, &design.stopSequence}) {
        for (SequenceStep &step : *sequence) {
            follow(step.target);
            rename(step.engine);
            if (step.condition)
                follow(step.condition->reading);
        }
    }
}

QStringList liveryNames()
{
    return {"amber", "ocean", "jade", "violet", "gold", "chequered", "steel", "night"};
}

} // namespace hardstart
