#pragma once

#include "core/ship/edit.h"
#include "core/ship/ship_plan.h"

/// Edits that put parts somewhere and lay again the pipes that this disturbs. Each throws
/// InputError, with the reason, where there is no room.
namespace hardstart {

/// Pipes across the new part's tiles go round it. Its ports join whatever they land on.
Edit placing(const ShipPlan &plan, const PartDesign &part);

/// Puts a part of another type in place of one, under the same id. It keeps the settings that the
/// two share, and the pipes of each port that it has a match for.
Edit replacing(const ShipPlan &plan, int index, const PartType &type, const Placement &placement);

/// Every pipe stays joined to what it was joined to. Those wholly among the moved parts keep
/// their shape.
Edit moving(const ShipPlan &plan, const QStringList &parts, const Placement &motion);

/// The motion that turns things about a tile, or mirrors them in the column through it.
Placement turnAbout(Tile pivot, int sixths);
Placement mirrorAbout(Tile pivot);

} // namespace hardstart
