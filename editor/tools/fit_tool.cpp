#include "editor/tools/fit_tool.h"

#include "core/base/input_error.h"
#include "core/base/names.h"
#include "core/explorer/attachment.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/parts/fragments/limits.h"
#include "core/ship/joined_ports.h"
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
    const GameState game = document().prediction().latestGame();
    explorer::Grade grade = explorer::gradeOf(game, game.player(), old);
    explorer::unseize(grade, part);
    for (int index = 0; index < std::ssize(part.tuning); ++index) {
        const Range limits = explorer::limitsOf(m_spare->grade, m_spare->design, index);
        part.tuning[index] = std::clamp(part.tuning[index], limits.least, limits.most);
    }
    return difference(plan().design, design);
}

QString FitTool::joinsOf(const ShipDesign &after) const
{
    const ShipPlan joined(after, *document().catalogue());
    QStringList met;
    for (const PartDesign &part : assembly().parts) {
        const int index = joined.map.partIndex(part.id);
        for (int port = 0; index >= 0 && port < std::ssize(part.type->ports); ++port) {
            for (const HexMap::Port other : portsJoinedTo(joined, {index, port})) {
                if (const QString &id = after.parts[other.part].id; assembly().partIndex(id) < 0)
                    met << id;
            }
        }
    }
    met.removeDuplicates();
    QStringList overloaded;
    for (int index = 0; index < std::ssize(after.parts); ++index) {
        const PartDesign &part = after.parts[index];
        const Tunable rating = part.type->capabilities.rating;
        const int was = plan().map.partIndex(part.id);
        if (rating && part.tuning[rating.index] > 0 &&
            joined.ratings.parts[index] > burstFactor * part.tuning[rating.index] &&
            (was < 0 || joined.ratings.parts[index] > plan().ratings.parts[was]))
            overloaded << part.id;
    }
    if (met.isEmpty())
        return {};
    const QString joins = tr("Joins %1").arg(met.join(", "));
    if (!overloaded.isEmpty())
        throw InputError(joins + '\n' +
                         tr("Its pressure would burst %1").arg(overloaded.join(", ")));
    return joins;
}

FitTool::Fitting FitTool::fittingAt(const Pointer &pointer) const
{
    Fitting fitting = bareFittingAt(pointer);
    ShipDesign after = edited(plan().design, fitting.edit);
    if (!m_spare) { // a drive that has come off leaves a gap, which struts bridge
        after = explorer::braced(std::move(after));
        fitting.edit = difference(plan().design, after);
    }
    explorer::checkAttached(plan().design, after);
    if (fitting.note.isEmpty())
        fitting.note = joinsOf(after);
    return fitting;
}

FitTool::Fitting FitTool::bareFittingAt(const Pointer &pointer) const
{
    const ShipDesign there = moved(assembly(), {Tile::at(pointer.at)});
    if (!m_spare)
        return {inserting(plan(), there)};
    PartDesign part = there.parts.front();
    const int under = plan().map.partAt(Tile::at(pointer.at));
    if (under >= 0 && plan().design.parts[under].type == part.type) {
        return {replacing(under), tr("Replaces %1, which goes to the hold")
                                      .arg(plainName(plan().design.parts[under].id))};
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
