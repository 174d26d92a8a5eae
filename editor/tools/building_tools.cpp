#include "editor/tools/building_tools.h"

#include "core/base/input_error.h"
#include "core/ship/placing.h"
#include "editor/assembly.h"
#include "editor/operations.h"
#include "editor/relatives.h"
#include "editor/siting.h"
#include "editor/symmetry.h"

namespace hardstart {

QString PlaceTool::hint() const
{
    return tr("Click to place. R turns, M mirrors, Esc puts it down.");
}

PartDesign PlaceTool::partAt(const Pointer &pointer) const
{
    PartDesign part = plan().design.newPart(*m_model.type, m_model.placement);
    part.placement.at = Tile::at(pointer.at);
    part.tuning = m_model.tuning;
    part.tags = m_model.tags;
    part.script = m_model.script;
    return part;
}

int PlaceTool::replacedAt(const Pointer &pointer) const
{
    const int part = plan().map.partAt(Tile::at(pointer.at));
    return part >= 0 && plan().design.parts[part].type != m_model.type ? part : -1;
}

Edit PlaceTool::placingAt(const Pointer &pointer) const
{
    const PartDesign part = partAt(pointer);
    if (const int old = replacedAt(pointer); old >= 0)
        return replacingPart(plan(), old, *part.type, *document().catalogue());
    const std::optional<Edit> spliced = splicingAt(part, pointer);
    const Edit edit = spliced ? *spliced : placing(plan(), part);
    return options().symmetric ? withTwinPart(document(), edit, pointer.at, spliceReach) : edit;
}

Preview PlaceTool::preview(const Pointer &pointer) const
{
    Preview result{.ghosts = {partAt(pointer)}, .showsGrid = true, .showsPorts = true};
    // Over the part just placed, a complaint would read as if the click had failed.
    const PartDesign *last = partOf(plan(), document().selection().focus());
    if (last && last->type == m_model.type && last->placement.at == Tile::at(pointer.at))
        return {.hovered = document().selection().focus(), .showsGrid = true, .showsPorts = true};
    try {
        result.show(placingAt(pointer));
        if (const int old = replacedAt(pointer); old >= 0)
            result.note = tr("Replaces %1, and keeps its pipes").arg(plan().design.parts[old].id);
        else if (splicingAt(partAt(pointer), pointer))
            result.note = spliceNote();
    } catch (const InputError &error) {
        result.refuse(error.message());
    }
    return result;
}

void PlaceTool::press(const Pointer &pointer)
{
    const int old = replacedAt(pointer);
    const QString description = old < 0 ? tr("Place %1").arg(partAt(pointer).id)
                                        : tr("Replace %1").arg(plan().design.parts[old].id);
    if (attempt(document(), description, [&] { return placingAt(pointer); })) {
        if (const int placed = plan().map.partAt(Tile::at(pointer.at)); placed >= 0)
            document().selection().set({PartRef{plan().design.parts[placed].id}});
    }
}

bool PlaceTool::reorient(const Placement &change)
{
    m_model.placement = change.map(m_model.placement);
    return true;
}

StampTool::StampTool(Document &document, const ToolOptions &options, const ShipDesign &assembly,
                     QString description)
    : Tool(document, options), m_assembly(moved(assembly, {Tile() - handleOf(assembly)})),
      m_description(std::move(description))
{
}

QString StampTool::hint() const
{
    return tr("Click to place, with Shift to place more. R turns, M mirrors, Esc puts it down.");
}

StampTool::Fitting StampTool::fittingAt(const Pointer &pointer) const
{
    const ShipDesign there = moved(m_assembly, {Tile::at(pointer.at)});
    const Edit edit = inserting(plan(), there);
    return {options().symmetric ? withTwinAssembly(document(), edit, there) : edit};
}

Preview StampTool::preview(const Pointer &pointer) const
{
    Preview result{.showsGrid = true, .showsPorts = true};
    try {
        const Fitting fitting = fittingAt(pointer);
        result.show(fitting.edit);
        result.note = fitting.note;
    } catch (const InputError &error) {
        const ShipDesign there = moved(m_assembly, {Tile::at(pointer.at)});
        result.show({.putParts = there.parts, .putPipes = there.pipes});
        result.refuse(error.message());
    }
    return result;
}

void StampTool::press(const Pointer &pointer)
{
    Edit edit;
    if (!attempt(document(), m_description, [&] { return edit = fittingAt(pointer).edit; }))
        return;
    Subjects added;
    for (const PipeDesign &pipe : edit.putPipes)
        added.emplace_back(PipeRef{pipe.id});
    for (const PartDesign &part : edit.putParts)
        added.emplace_back(PartRef{part.id});
    document().selection().set(std::move(added));
    if (!pointer.adds)
        finish();
}

bool StampTool::reorient(const Placement &change)
{
    m_assembly = moved(std::move(m_assembly), change);
    return true;
}

QString ShaftTool::hint() const
{
    return tr("Drag from one turning part to another to join them. Do it again to part them.");
}

const PartDesign *ShaftTool::partUnder(const Pointer &pointer) const
{
    const int index = plan().map.partAt(Tile::at(pointer.at));
    return index < 0 ? nullptr : &plan().design.parts[index];
}

Preview ShaftTool::preview(const Pointer &pointer) const
{
    Preview result{.showsRotors = true};
    const PartDesign *first = start();
    const PartDesign *part = partUnder(pointer);
    if (first)
        result.line = {first->placement.at.centre(),
                       part ? part->placement.at.centre() : pointer.at};
    if (!part)
        return result;
    result.hovered = PartRef{part->id};
    if (!part->type->onShaft)
        result.refuse(tr("%1 does not turn on a shaft").arg(part->id));
    else if (first && first != part)
        result.note = shaftMates(plan(), m_start).contains(part->id)
                          ? tr("Take %1 off the shaft").arg(part->id)
                          : tr("Join %1 to %2").arg(part->id, m_start);
    return result;
}

void ShaftTool::press(const Pointer &pointer)
{
    if (const PartDesign *part = partUnder(pointer); !start() && part && part->type->onShaft)
        m_start = part->id;
}

void ShaftTool::release(const Pointer &pointer)
{
    const PartDesign *part = partUnder(pointer);
    if (!start() || part == start())
        return;
    const QString first = std::exchange(m_start, {});
    if (!part || !part->type->onShaft)
        return;
    const QString second = part->id;
    if (shaftMates(plan(), first).contains(second))
        leaveShaft(document(), second);
    else
        joinShaft(document(), first, second);
}

bool ShaftTool::cancel()
{
    return !std::exchange(m_start, {}).isEmpty();
}

QString EraseTool::hint() const
{
    return tr("Click or drag over parts and pipes to delete them.");
}

Preview EraseTool::preview(const Pointer &pointer) const
{
    return {.hovered = pickSolid(plan(), pointer), .showsGrid = true};
}

void EraseTool::press(const Pointer &pointer)
{
    m_erasing = true;
    document().history().beginGesture();
    move(pointer);
}

void EraseTool::move(const Pointer &pointer)
{
    if (const std::optional<Subject> target = preview(pointer).hovered; target && m_erasing)
        erase(document(), options().symmetric ? withTwins(plan(), {*target}) : Subjects{*target});
}

bool EraseTool::cancel()
{
    document().history().endGesture();
    return std::exchange(m_erasing, false);
}

} // namespace hardstart
