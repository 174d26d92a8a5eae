#pragma once

#include "core/fluids/fluid_table.h"
#include "core/world/ship.h"

namespace hardstart {

struct LineTransfer {
    double added = 0;   // kg, in new pipes that start full
    double spilled = 0; // kg, from pipes that are gone
};

/// Sets the lines and runs of `to`, which has its new plan. Fluid stays in each stretch of pipe
/// that both plans have.
LineTransfer transferLines(const Ship &from, Ship &to, const FluidTable &fluids);

} // namespace hardstart
