#include "editor/tools/pipe_tool.h"

#include "core/base/input_error.h"
#include "editor/rerouting.h"
#include "editor/symmetry.h"

namespace hardstart {

QString PipeTool::hint() const
{
    return tr("Drag from one port or pipe to another. Or click each end, and waypoints between.");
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

Edit PipeTool::layingTo(Corner end) const
{
    std::vector<Corner> stops = m_stops;
    if (end != stops.back())
        stops.push_back(end);
    PipeDesign pipe = plan().design.newPipe(*options().pipe.kind, routeThrough(plan().map, stops));
    if (pipe.path.size() < 2)
        throw InputError(tr("No way through: other pipes and ports close it in"));
    pipe.bore = options().pipe.bore;
    return options().symmetric ? withTwinPipe(document(), pipe, stops) : Edit{.putPipes = {pipe}};
}

Preview PipeTool::preview(const Pointer &pointer) const
{
    const Corner end = snap(pointer);
    Preview result{.corners = m_stops, .showsGrid = true, .showsPorts = true};
    result.corners.push_back(end);
    if (const QList<HexMap::Port> ports = plan().map.portsAt(end); !ports.isEmpty())
        result.hovered = PartRef{plan().design.parts[ports[0].part].id};
    if (m_stops.empty() || m_stops == std::vector{end})
        return result;
    try {
        result.pipes = layingTo(end).putPipes;
        if (end == m_stops.back())
            result.note = tr("Click again to end it here");
    } catch (const InputError &error) {
        result.line = {m_stops.back().position(), end.position()};
        result.refuse(error.message());
    }
    return result;
}

void PipeTool::press(const Pointer &pointer)
{
    m_isFirstPress = m_stops.empty();
    if (m_isFirstPress)
        m_stops = {snap(pointer)};
}

void PipeTool::release(const Pointer &pointer)
{
    const Corner end = snap(pointer);
    if (m_stops.empty() || m_stops == std::vector{end})
        return;
    try {
        const Edit edit = layingTo(end);
        if (!m_isFirstPress && end != m_stops.back() && plan().map.isFree(end)) {
            m_stops.push_back(end);
            return;
        }
        m_stops.clear();
        if (document().history().apply(edit, tr("Lay a pipe")))
            document().selection().set({PipeRef{edit.putPipes[0].id}});
    } catch (const InputError &error) {
        if (m_isFirstPress)
            m_stops.clear();
        emit document().refused(error.message());
    }
}

bool PipeTool::cancel()
{
    if (m_stops.empty())
        return false;
    m_stops.pop_back();
    return true;
}

} // namespace hardstart
