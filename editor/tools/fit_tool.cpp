#include "editor/tools/fit_tool.h"

#include "core/base/input_error.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/ship/placing.h"
#include "editor/assembly.h"
#include "editor/operations.h"

namespace hardstart {
namespace {

std::optional<explorer::Item> spareCalled(const GameState &game, const QString &id)
{
    const explorer::Campaign &run = explorer::campaignOf(game);
    for (const explorer::Item &item : run.hold) {
        if (item.design.id == id)
            return item;
    }
    const Ship *wreck = game.findShip(run.alongside);
    const int part = wreck ? wreck->plan->map.partIndex(id) : -1;
    return part < 0 ? std::nullopt : std::optional(explorer::itemOf(game, *wreck, part));
}

} // namespace

FitTool::FitTool(Document &document, const ToolOptions &options, const ShipDesign &assembly,
                 QString description)
    : StampTool(document, options, assembly, std::move(description))
{
    if (assembly.parts.size() == 1 && plan().map.partIndex(assembly.parts.front().id) < 0)
        m_spare = spareCalled(document.prediction().latestGame(), assembly.parts.front().id);
}

QString FitTool::hint() const
{
    return tr("Put it on the ship, or on a part of its type to replace that. R turns, M mirrors, "
              "Esc puts it back.");
}

/// The new part keeps the old one's pipes, steps and tags, and its settings as far as it can.
Edit FitTool::replacing(int old) const
{
    if (!m_spare)
        return {};
    ShipDesign design = plan().design;
    renameParts(design, {{design.parts[old].id, m_spare->design.id}});
    PartDesign &part = design.parts[old];
    for (int index = 0; index < std::ssize(part.tuning); ++index) {
        const Range limits = explorer::limitsOf(m_spare->grade, m_spare->design, index);
        part.tuning[index] = std::clamp(part.tuning[index], limits.least, limits.most);
    }
    return difference(plan().design, design);
}

FitTool::Fitting FitTool::fittingAt(const Pointer &pointer) const
{
    const ShipDesign there = moved(assembly(), {Tile::at(pointer.at)});
    if (!m_spare)
        return {inserting(plan(), there)};
    PartDesign part = there.parts.front();
    const int under = plan().map.partAt(Tile::at(pointer.at));
    if (under >= 0 && plan().design.parts[under].type == part.type) {
        return {replacing(under),
                tr("Replaces %1, which goes to the hold").arg(plan().design.parts[under].id)};
    }
    part.order = plan().design.newPart(*part.type, part.placement).order;
    if (const std::optional<Edit> spliced = splicingAt(part, pointer))
        return {*spliced, spliceNote()};
    return {placing(plan(), part)};
}

void FitTool::press(const Pointer &pointer)
{
    if (!attempt(document(), description(), [&] { return fittingAt(pointer).edit; }))
        return;
    Subjects added;
    for (const PartDesign &part : assembly().parts)
        added.emplace_back(PartRef{part.id});
    document().selection().set(std::move(added));
    finish();
}

} // namespace hardstart
