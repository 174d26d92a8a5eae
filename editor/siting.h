#pragma once

#include "core/ship/edit.h"
#include "core/ship/ship_plan.h"

/// Edits that choose for themselves where on the grid a part goes. Each throws InputError where
/// there is no room.
namespace hardstart {

/// Adds a part as near to a point as leaves room round it for pipes. An igniter or a jacket goes
/// against the nearest chamber instead.
Edit placingNear(const ShipPlan &plan, const PartType &type, Vec2 point);

/// Puts a part into a pipe, as near its middle as there is room.
Edit splicingInto(const ShipPlan &plan, const PartType &type, int pipe);

/// Puts a part in place of another, turned so that the pipes which it keeps are shortest. An id
/// that only named the old type gives way to one for the new.
Edit replacingPart(const ShipPlan &plan, int part, const PartType &type,
                   const Catalogue &catalogue);

} // namespace hardstart
