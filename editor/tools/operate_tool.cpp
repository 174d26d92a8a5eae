#include "editor/tools/operate_tool.h"

namespace hardstart {

QString OperateTool::hint() const
{
    return tr("Click a part to work it, or Shift-click only to inspect it.");
}

/// From afar every corner is within reach of the pointer, and would hide the parts.
std::optional<Subject> OperateTool::under(const Pointer &pointer) const
{
    constexpr double longestReach = 0.1; // m
    return pick(plan(), {pointer.at, std::min(pointer.reach, longestReach)});
}

Preview OperateTool::preview(const Pointer &pointer) const
{
    return {.hovered = under(pointer)};
}

void OperateTool::press(const Pointer &pointer)
{
    const std::optional<Subject> subject = under(pointer);
    document().selection().set(subject ? Subjects{*subject} : Subjects());
    const PartDesign *part = partOf(plan(), subject.value_or(Subject()));
    if (part && part->type->takesClicks() && !pointer.adds)
        document().session().post(Operate{document().snapshot().game.playerId, part->id});
}

} // namespace hardstart
