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

/// The same for a tank that stretches. It stands upright on the old one's foot, holds at least as
/// much, and pushes up all that is above it.
Edit replacingWithBarrel(const ShipPlan &plan, int index, const PartType &type,
                         const Catalogue &catalogue);
/// Gives a tank that stretches another shape, which it then fills. It grows at its head, or else
/// wherever there is room, or else pushes up all that is above it.
Edit stretching(const ShipPlan &plan, int index, const Barrel &shape, const Catalogue &catalogue);
/// Its present shape if that holds a volume in m³, and else the next longer or wider one that does.
Barrel shapeToHold(const PartDesign &tank, double volume);

/// The motion that turns things about a tile, or mirrors them in the column through it.
Placement turnAbout(Tile pivot, int sixths);
Placement mirrorAbout(Tile pivot);

} // namespace hardstart
