#include "editor/tools/building_tools.h"

#include "core/ship/router.h"
#include "core/units/input_error.h"
#include "editor/operations.h"
#include "editor/refit.h"

namespace hardstart {

QString PlaceTool::hint() const
{
    return tr("Click to place. R turns, M mirrors, Esc puts it down.");
}

PartDesign PlaceTool::partAt(const Pointer &pointer) const
{
    Placement placement = m_orientation;
    placement.at = Tile::at(pointer.at);
    return plan().design.newPart(m_type, placement);
}

Preview PlaceTool::preview(const Pointer &pointer) const
{
    Preview result{.ghosts = {partAt(pointer)}, .showsGrid = true, .showsPorts = true};
    // Over the part just placed, a complaint would read as if the click had failed.
    const PartDesign *last = partOf(plan(), document().focus());
    if (last && last->type == &m_type && last->placement == result.ghosts[0].placement)
        return {.hovered = document().focus(), .showsGrid = true, .showsPorts = true};
    try {
        result.pipes = placing(plan(), result.ghosts[0]).putPipes;
    } catch (const InputError &error) {
        result.refuse(error.message());
    }
    return result;
}

void PlaceTool::press(const Pointer &pointer)
{
    const PartDesign part = partAt(pointer);
    try {
        if (document().apply(placing(plan(), part), tr("Place %1").arg(part.id)))
            document().select({PartRef{part.id}});
    } catch (const InputError &error) {
        emit document().refused(error.message());
    }
}

bool PlaceTool::reorient(const Placement &change)
{
    m_orientation = change.map(m_orientation);
    return true;
}

QString PipeTool::hint() const
{
    return tr("Drag from one port to another. Start or end on a pipe to branch it.");
}

Corner PipeTool::snap(const Pointer &pointer) const
{
    // Anywhere on a part means its nearest port, unless the pointer is right on another corner.
    const Corner nearest = Corner::nearest(pointer.at);
    const auto gap = [&](Corner corner) { return (corner.position() - pointer.at).length(); };
    const int index = plan().map.partAt(Tile::at(pointer.at));
    if (index < 0 || gap(nearest) < 0.12)
        return nearest;
    const PartDesign &part = plan().design.parts[index];
    std::vector<Corner> ports(part.type->ports.size());
    for (int port = 0; port < std::ssize(ports); ++port)
        ports[port] = part.portCorner(port);
    return ports.empty() ? nearest : std::ranges::min(ports, {}, gap);
}

Preview PipeTool::preview(const Pointer &pointer) const
{
    const Corner end = snap(pointer);
    Preview result{.corners = {end}, .showsGrid = true, .showsPorts = true};
    if (const QList<HexMap::Port> ports = plan().map.portsAt(end); !ports.isEmpty())
        result.hovered = PartRef{plan().design.parts[ports[0].part].id};
    if (!m_start || *m_start == end)
        return result;

    result.corners.push_back(*m_start);
    std::vector<Corner> path = route(plan().map, *m_start, end);
    if (path.empty()) {
        result.line = {m_start->position(), end.position()};
        result.refuse(tr("No way through: other pipes and ports close it in"));
        return result;
    }
    result.pipes = {plan().design.newPipe(*m_style.kind, std::move(path))};
    result.pipes[0].bore = m_style.bore;
    return result;
}

void PipeTool::press(const Pointer &pointer)
{
    if (!m_start)
        m_start = snap(pointer);
}

void PipeTool::release(const Pointer &pointer)
{
    if (!m_start || *m_start == snap(pointer))
        return;
    const Preview laid = preview(pointer);
    m_start.reset();
    if (laid.invalid)
        emit document().refused(laid.note);
    else if (document().apply({.putPipes = laid.pipes}, tr("Lay a pipe")))
        document().select({PipeRef{laid.pipes[0].id}});
}

bool PipeTool::cancel()
{
    return std::exchange(m_start, std::nullopt).has_value();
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
    std::optional<Subject> target = pick(plan(), pointer);
    if (const Corner *corner = target ? std::get_if<Corner>(&*target) : nullptr) {
        const QList<int> pipes = plan().map.pipesAt(*corner);
        target.reset();
        if (pipes.size() == 1)
            target = PipeRef{plan().design.pipes[pipes[0]].id};
    }
    return {.hovered = target, .showsGrid = true};
}

void EraseTool::press(const Pointer &pointer)
{
    m_erasing = true;
    document().beginGesture();
    move(pointer);
}

void EraseTool::move(const Pointer &pointer)
{
    if (const std::optional<Subject> target = preview(pointer).hovered; target && m_erasing)
        erase(document(), {*target});
}

bool EraseTool::cancel()
{
    document().endGesture();
    return std::exchange(m_erasing, false);
}

} // namespace hardstart
