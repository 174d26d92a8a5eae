#pragma once

#include "core/models/subject.h"

/// Ways to widen a selection. Each gives the subjects that it was given, last and in order.
namespace hardstart {

/// With every pipe that their pipes and corners lead to without passing through a part.
Subjects withWholeRuns(const ShipPlan &plan, const Subjects &subjects);
/// With everything that pipes, touching ports and shafts lead to.
Subjects withConnected(const ShipPlan &plan, const Subjects &subjects);
/// With the parts that share a tag with one of them; if none has a tag, that share a type.
Subjects withAlike(const ShipPlan &plan, const Subjects &subjects);
/// With their twins across the centre line.
Subjects withTwins(const ShipPlan &plan, const Subjects &subjects);

/// Reflects in the ship's centre line, x = 0.
inline constexpr Placement reflection{.mirrored = true};

/// The part of the same type on the reflected tile: itself on the centre line, or null.
const PartDesign *twinOf(const ShipPlan &plan, const PartDesign &part);
/// For a port, the same port of its part's twin, if it has one. Otherwise the reflected corner.
std::optional<Corner> twinOf(const ShipPlan &plan, Corner corner);

} // namespace hardstart
