#pragma once

#include "core/ship/design.h"

/// A ship hangs together where its hull has gaps of no more than one tile.
namespace hardstart::explorer {

/// Throws InputError if a part that has been added or moved floats clear of the rest.
void checkAttached(const ShipDesign &before, const ShipDesign &after);
/// With struts of hull to whatever floats.
ShipDesign braced(ShipDesign design);

} // namespace hardstart::explorer
