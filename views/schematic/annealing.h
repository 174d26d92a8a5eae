#pragma once

#include "views/schematic/sketch.h"

namespace hardstart::schematic {

/// Gives each assembly a cell and a pose, by simulated annealing on a Sketch. The search is
/// seeded and its work is bounded, so one cluster always gets the same seats, and soon.
///
/// Stores take row 0, exhausts the last row, and the parts of a shaft stand side by side.
std::vector<GridSlot> findSeats(const Cluster &cluster);

} // namespace hardstart::schematic
