#include "editor/rerouting.h"

#include "core/base/input_error.h"
#include "core/ship/router.h"

namespace hardstart {
namespace {

struct Rerouting {
    Q_DECLARE_TR_FUNCTIONS(Rerouting)
};

using Path = std::vector<Corner>;

/// How many corners on each side of a dragged segment give way.
constexpr int bendSlack = 2;

double distanceToLine(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 along = to - from;
    const double share = std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return (point - from - along * share).length();
}

double lengthOf(const Path &path)
{
    double length = 0;
    for (size_t end = 1; end < path.size(); ++end)
        length += (path[end].position() - path[end - 1].position()).length();
    return length;
}

/// What is left of a pipe on each side of a gap, and the map with only that much of it.
struct Gap {
    Path before;
    Path after;
    HexMap map;
};

/// Opens a gap at a segment, and widens it past each corner that `givesWay`, which is told how
/// many have done so on that side. Joints never do. The part `leftOut` is not on the map.
template <typename Predicate>
Gap openGap(const ShipPlan &plan, const PipeSegment &segment, const QString &leftOut,
            Predicate givesWay)
{
    const Path &path = plan.design.pipes[segment.pipe].path;
    const auto widened = [&](int at, int step) {
        for (int count = 0; at > 0 && at + 1 < std::ssize(path); at += step, ++count) {
            if (!plan.map.portsAt(path[at]).isEmpty() || plan.map.pipesAt(path[at]).size() > 1 ||
                !givesWay(path[at], count))
                break;
        }
        return path.begin() + at;
    };
    Gap gap{{path.begin(), widened(segment.index, -1) + 1},
            {widened(segment.index + 1, 1), path.end()}};
    for (const PartDesign &part : plan.design.parts) {
        if (part.id != leftOut)
            gap.map.addPart(part);
    }
    for (const PipeDesign &pipe : plan.design.pipes)
        gap.map.addPipe(&pipe.path == &path ? gap.before : pipe.path);
    gap.map.addPipe(gap.after);
    return gap;
}

/// Positive where fluid is meant to enter a pipe, and negative where it is meant to leave.
int feedAt(const ShipPlan &plan, Corner corner)
{
    int feed = 0;
    for (const HexMap::Port port : plan.map.portsAt(corner)) {
        const Capabilities &can = plan.design.parts[port.part].type->capabilities;
        feed += (port.port == can.outlet ? 1 : 0) - (port.port == can.inlet ? 1 : 0);
    }
    return feed;
}

/// The ways from the gap's start to one port of the part, and from the other to the gap's end.
std::optional<std::pair<Path, Path>> bridge(const Gap &gap, const PartDesign &part, int firstPort)
{
    const Corner in = part.portCorner(firstPort);
    const Corner out = part.portCorner(1 - firstPort);
    const Corner start = gap.before.back();
    const Corner end = gap.after.front();
    if (!gap.map.obstacle(part).isEmpty() || (in != start && !gap.map.isFree(in)) ||
        (out != end && !gap.map.isFree(out)))
        return std::nullopt;
    HexMap map = gap.map;
    map.addPart(part);
    const Path toPart = routeThrough(map, {start, in});
    if (toPart.empty())
        return std::nullopt;
    map.addPipe(toPart);
    const Path fromPart = routeThrough(map, {out, end});
    return fromPart.empty() ? std::nullopt : std::optional(std::pair(toPart, fromPart));
}

/// The first ends where the second begins.
Path chained(Path first, const Path &second)
{
    first.insert(first.end(), second.begin() + 1, second.end());
    return first;
}

} // namespace

std::optional<PipeSegment> nearestSegment(const ShipPlan &plan, Vec2 point)
{
    const Tile tile = Tile::at(point);
    std::optional<PipeSegment> nearest;
    for (int corner = 0; corner < 6; ++corner) {
        for (const int pipe : plan.map.pipesAt({tile, corner})) {
            const Path &path = plan.design.pipes[pipe].path;
            for (int index = 0; index + 1 < std::ssize(path); ++index) {
                const double distance =
                    distanceToLine(point, path[index].position(), path[index + 1].position());
                if (!nearest || distance < nearest->distance)
                    nearest = {pipe, index, distance};
            }
        }
    }
    return nearest;
}

std::optional<Edit> splicing(const ShipPlan &plan, PartDesign part, Vec2 point, double reach,
                             bool reversed)
{
    const std::vector<PortSpec> &ports = part.type->ports;
    if (ports.size() != 2 || std::ranges::any_of(ports, &PortSpec::storing))
        return std::nullopt;
    const Tile tile = part.placement.at;
    const bool crossed = plan.map.pipeAcross(tile) >= 0;
    const std::optional<PipeSegment> segment =
        nearestSegment(plan, crossed ? tile.centre() : point);
    if (!segment || (!crossed && segment->distance > reach))
        return std::nullopt;

    const PipeDesign &pipe = plan.design.pipes[segment->pipe];
    const bool runsBackward = feedAt(plan, pipe.path.back()) > feedAt(plan, pipe.path.front());
    const Gap gap = openGap(plan, *segment, part.id,
                            [&](Corner corner, int) { return corner.indexIn(tile).has_value(); });
    std::optional<Edit> best;
    double shortest = qInf();
    for (int turn = 0; turn < 6; ++turn) {
        part.placement.turn = turn;
        const auto ways = bridge(gap, part, runsBackward == reversed ? 0 : 1);
        const double length = ways ? lengthOf(ways->first) + lengthOf(ways->second) : qInf();
        if (!ways || length > shortest - 1e-9)
            continue;
        shortest = length;
        std::vector<PipeDesign> halves{pipe, pipe};
        halves[0].path = chained(gap.before, ways->first);
        halves[1].path = chained(ways->second, gap.after);
        halves[1].id = plan.design.pipes.back().id + 1;
        std::erase_if(halves, [](const PipeDesign &half) { return half.path.size() < 2; });
        best = Edit{.putParts = {part}, .removePipes = {pipe.id}, .putPipes = halves};
    }
    return best;
}

Edit bending(const ShipPlan &plan, const PipeSegment &segment, Corner waypoint)
{
    const Gap gap = openGap(plan, segment, {}, [](Corner, int count) { return count < bendSlack; });
    const Corner start = gap.before.back();
    const Corner end = gap.after.front();
    if (!gap.map.isFree(waypoint) && waypoint != start && waypoint != end)
        throw InputError(Rerouting::tr("A pipe or a port is there already"));
    const Path way = routeThrough(gap.map, {start, waypoint, end});
    if (way.size() < 2)
        throw InputError(Rerouting::tr("No way through: other pipes and ports close it in"));
    PipeDesign pipe = plan.design.pipes[segment.pipe];
    pipe.path = chained(chained(gap.before, way), gap.after);
    return {.putPipes = {pipe}};
}

std::vector<Corner> routeThrough(const HexMap &map, const std::vector<Corner> &corners)
{
    Path path{corners.front()};
    QSet<Corner> used(corners.begin(), corners.end());
    for (const Corner next : corners) {
        if (next == path.back())
            continue;
        const Path leg = route(map, path.back(), next, used - QSet<Corner>{path.back(), next});
        if (leg.empty())
            return {};
        used.unite({leg.begin(), leg.end()});
        path = chained(std::move(path), leg);
    }
    return path;
}

} // namespace hardstart
