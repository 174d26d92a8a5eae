#include "editor/tools/tool.h"

#include "editor/rerouting.h"

namespace hardstart {

std::optional<Edit> Tool::splicingAt(const PartDesign &part, const Pointer &pointer) const
{
    if (pointer.adds)
        return std::nullopt;
    return splicing(plan(), part, pointer.at, spliceReach, part.placement.mirrored);
}

QString Tool::spliceNote()
{
    return QCoreApplication::translate("Tool",
                                       "Goes into the pipe. M reverses it; Shift keeps it out.");
}

/// The upper limit leaves most of a tile to its part, however far out the view is.
bool isOnACorner(const Pointer &pointer)
{
    return (Corner::nearest(pointer.at).position() - pointer.at).length() <
           std::clamp(1.3 * pointer.reach, 0.1, 0.19);
}

std::optional<Subject> pick(const ShipPlan &plan, const Pointer &pointer)
{
    const Corner corner = Corner::nearest(pointer.at);
    const QList<int> pipes = plan.map.pipesAt(corner);
    const auto endsThere = [&](int pipe) {
        return plan.design.pipes[pipe].path.front() == corner ||
               plan.design.pipes[pipe].path.back() == corner;
    };
    const bool isJoint = !plan.map.portsAt(corner).isEmpty() || pipes.size() > 1 ||
                         std::ranges::any_of(pipes, endsThere);
    if (isOnACorner(pointer) && !plan.map.isFree(corner))
        return isJoint ? Subject(corner) : PipeRef{plan.design.pipes[pipes.front()].id};

    const std::optional<PipeSegment> segment = nearestSegment(plan, pointer.at);
    if (segment && segment->distance < std::clamp(pointer.reach, 0.08, 0.12))
        return PipeRef{plan.design.pipes[segment->pipe].id};
    if (const int part = plan.map.partAt(Tile::at(pointer.at)); part >= 0)
        return PartRef{plan.design.parts[part].id};
    return std::nullopt;
}

std::optional<Subject> pickSolid(const ShipPlan &plan, const Pointer &pointer)
{
    std::optional<Subject> found = pick(plan, pointer);
    if (const Corner *corner = found ? std::get_if<Corner>(&*found) : nullptr) {
        const QList<int> pipes = plan.map.pipesAt(*corner);
        found.reset();
        if (pipes.size() == 1)
            found = PipeRef{plan.design.pipes[pipes[0]].id};
    }
    return found;
}

} // namespace hardstart
