#pragma once

#include "views/schematic/layout.h"

namespace hardstart::schematic {

/// Fills in the labels and the bounds of a layout that has its symbols and lines. No label
/// overlaps anything. False if a name had to go far from its part, or a net got no readings.
bool placeLabels(Layout &layout);

} // namespace hardstart::schematic
