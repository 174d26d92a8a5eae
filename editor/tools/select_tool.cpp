#include "editor/tools/select_tool.h"

#include "core/base/input_error.h"
#include "editor/operations.h"
#include "editor/relatives.h"
#include "editor/rerouting.h"

#include <QRectF>

namespace hardstart {

QString SelectTool::hint() const
{
    return tr("Click to inspect, double-click to operate. Drag a part to move it, or a port to "
              "lay a pipe.");
}

Placement SelectTool::motionTo(const Pointer &pointer) const
{
    Placement motion = m_orientation;
    motion.at = Tile::at(pointer.at) - m_orientation.map(Tile::at(m_pressed.at));
    return motion;
}

std::optional<Edit> SelectTool::splicingTo(const Pointer &pointer) const
{
    const QStringList parts = document().selection().parts();
    if (parts.size() != 1)
        return std::nullopt;
    PartDesign part = *partOf(plan(), PartRef{parts[0]});
    const auto isJoined = [&](const PortSpec &port) {
        const Corner corner = part.portCorner(part.type->portIndex(port.name));
        return !plan().map.pipesAt(corner).isEmpty() || plan().map.portsAt(corner).size() > 1;
    };
    if (std::ranges::any_of(part.type->ports, isJoined))
        return std::nullopt;
    part.placement = motionTo(pointer).map(part.placement);
    return splicingAt(part, pointer);
}

Edit SelectTool::movingTo(const Pointer &pointer) const
{
    const std::optional<Edit> spliced = splicingTo(pointer);
    return spliced ? *spliced : movingSelection(document(), motionTo(pointer), options().symmetric);
}

Edit SelectTool::bendingTo(const Pointer &pointer) const
{
    // Found anew, as the pipe may have been undone or deleted during the drag.
    const std::optional<PipeSegment> segment = nearestSegment(plan(), m_pressed.at);
    return segment ? bending(plan(), *segment, Corner::nearest(pointer.at)) : Edit();
}

Preview SelectTool::previewBend(const Pointer &pointer) const
{
    Preview result{.corners = {Corner::nearest(pointer.at)}, .showsGrid = true};
    try {
        result.show(bendingTo(pointer));
    } catch (const InputError &error) {
        result.refuse(error.message());
    }
    return result;
}

Preview SelectTool::previewMove(const Pointer &pointer) const
{
    Preview result{.showsGrid = true};
    const Placement motion = motionTo(pointer);
    const QStringList parts = document().selection().parts();
    for (const QString &id : parts) {
        result.ghosts.push_back(*partOf(plan(), PartRef{id}));
        result.ghosts.back().placement = motion.map(result.ghosts.back().placement);
    }
    try {
        result.show(movingTo(pointer));
        if (splicingTo(pointer))
            result.note = spliceNote();
    } catch (const InputError &error) {
        result.refuse(error.message());
    }
    return result;
}

Preview SelectTool::preview(const Pointer &pointer) const
{
    switch (m_state) {
    case State::Moving:
        return previewMove(pointer);
    case State::Piping:
        return m_pipeTool.preview(pointer);
    case State::Bending:
        return previewBend(pointer);
    case State::Boxing:
        return {.box = Preview::Span{m_pressed.at, pointer.at}};
    default:
        return {.hovered = pick(plan(), pointer)};
    }
}

void SelectTool::press(const Pointer &pointer)
{
    m_state = State::Pressed;
    m_pressed = pointer;
    m_grabbed = pick(plan(), pointer);
    m_orientation = {};
}

void SelectTool::move(const Pointer &pointer)
{
    if (m_state != State::Pressed || (pointer.at - m_pressed.at).length() <= pointer.reach / 2)
        return;
    if (!m_grabbed) {
        m_state = State::Boxing;
    } else if (std::holds_alternative<PartRef>(*m_grabbed)) {
        m_state = State::Moving;
        if (!document().selection().contains(*m_grabbed))
            click();
    } else if (std::holds_alternative<PipeRef>(*m_grabbed) && !isOnACorner(m_pressed) &&
               document().selection().contains(*m_grabbed)) {
        m_state = State::Bending;
    } else {
        m_state = State::Piping;
        m_pipeTool.press({Corner::nearest(m_pressed.at).position()});
    }
}

void SelectTool::release(const Pointer &pointer)
{
    switch (std::exchange(m_state, State::Idle)) {
    case State::Pressed:
        click();
        break;
    case State::Moving:
        attempt(document(), tr("Move"), [&] { return movingTo(pointer); });
        break;
    case State::Bending:
        attempt(document(), tr("Bend a pipe"), [&] { return bendingTo(pointer); });
        break;
    case State::Piping:
        m_pipeTool.release(pointer);
        m_pipeTool.cancel();
        break;
    case State::Boxing:
        selectBox(pointer.at);
        break;
    case State::Idle:
        break;
    }
}

void SelectTool::click()
{
    Subjects chosen = m_pressed.adds ? document().selection().subjects() : Subjects();
    if (m_grabbed && std::erase(chosen, *m_grabbed) == 0)
        chosen.push_back(*m_grabbed);
    document().selection().set(std::move(chosen));
}

void SelectTool::selectBox(Vec2 opposite)
{
    const QRectF box(QPointF(m_pressed.at.x, m_pressed.at.y), QPointF(opposite.x, opposite.y));
    const auto inside = [&](Vec2 point) { return box.contains(point.x, point.y); };
    Subjects chosen = m_pressed.adds ? document().selection().subjects() : Subjects();
    const auto add = [&](const Subject &subject) {
        if (!m_pressed.adds || !document().selection().contains(subject))
            chosen.push_back(subject);
    };
    for (const PipeDesign &pipe : plan().design.pipes) {
        if (std::ranges::all_of(pipe.path, inside, &Corner::position))
            add(PipeRef{pipe.id});
    }
    for (const PartDesign &part : plan().design.parts) {
        if (inside(part.placement.at.centre()))
            add(PartRef{part.id});
    }
    document().selection().set(std::move(chosen));
}

void SelectTool::doubleClick(const Pointer &pointer)
{
    const Subject subject = pick(plan(), pointer).value_or(Subject());
    const PartDesign *part = partOf(plan(), subject);
    if (part && part->type->takesClicks())
        document().session().post(Operate{document().snapshot().game.playerId, part->id});
    else if (pipeOf(plan(), subject))
        document().selection().set(withWholeRuns(plan(), {subject}));
    else
        press(pointer);
}

bool SelectTool::reorient(const Placement &change)
{
    if (m_state == State::Moving)
        m_orientation = change.map(m_orientation);
    return m_state == State::Moving;
}

bool SelectTool::cancel()
{
    m_pipeTool.cancel();
    const bool wasBusy = m_state != State::Idle;
    m_state = State::Idle;
    return wasBusy;
}

} // namespace hardstart
