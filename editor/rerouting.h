#pragma once

#include "core/ship/edit.h"
#include "core/ship/ship_plan.h"

/// Edits that cut a stretch out of a pipe and lay it another way.
namespace hardstart {

/// The stretch from one corner of a pipe's path to the next.
struct PipeSegment {
    int pipe = 0; ///< index in the design
    int index = 0;
    double distance = 0; // m from the point that it was found by
};

/// Of the segments that run along or across the tile under a point.
std::optional<PipeSegment> nearestSegment(const ShipPlan &plan, Vec2 point);

/// Puts a part with one way through it into the pipe that crosses its tile, or else passes within
/// `reach` m of `point`. The part is turned to suit, and faces the way that the pipe's ends
/// suggest unless `reversed`. Empty if there is no such pipe or no room.
std::optional<Edit> splicing(const ShipPlan &plan, PartDesign part, Vec2 point, double reach,
                             bool reversed);

/// Takes the pipe round about a segment through another corner. Throws InputError.
Edit bending(const ShipPlan &plan, const PipeSegment &segment, Corner waypoint);

/// A route through each corner in turn, which never meets itself. Empty when there is none.
std::vector<Corner> routeThrough(const HexMap &map, const std::vector<Corner> &corners);

} // namespace hardstart
