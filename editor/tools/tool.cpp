#include "editor/tools/tool.h"

namespace hardstart {
namespace {

double distanceToLine(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 along = to - from;
    const double share = std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return (point - from - along * share).length();
}

} // namespace

std::optional<Subject> pick(const ShipPlan &plan, const Pointer &pointer)
{
    // The upper limits leave most of a tile to its part, however far out the view is.
    const Corner corner = Corner::nearest(pointer.at);
    if (!plan.map.isFree(corner) &&
        (corner.position() - pointer.at).length() < std::clamp(1.3 * pointer.reach, 0.1, 0.19))
        return corner;

    const Tile tile = Tile::at(pointer.at);
    std::optional<Subject> found;
    double nearest = std::clamp(pointer.reach, 0.08, 0.12);
    for (int index = 0; index < 6; ++index) {
        for (const int pipeIndex : plan.map.pipesAt({tile, index})) {
            const PipeDesign &pipe = plan.design.pipes[pipeIndex];
            for (size_t end = 1; end < pipe.path.size(); ++end) {
                const double gap = distanceToLine(pointer.at, pipe.path[end - 1].position(),
                                                  pipe.path[end].position());
                if (gap < nearest) {
                    nearest = gap;
                    found = PipeRef{pipe.id};
                }
            }
        }
    }
    if (const int part = plan.map.partAt(tile); !found && part >= 0)
        return PartRef{plan.design.parts[part].id};
    return found;
}

} // namespace hardstart
