#pragma once

#include "core/fluids/fluid_table.h"
#include "core/state/ledger.h"
#include "core/state/ship.h"

namespace hardstart {

struct LineTransfer {
    Stock added;              ///< in new pipes that start full
    std::vector<Parcel> left; ///< by old junction: from pipes that are gone
};

/// Sets the lines and runs of `to`, which has its new plan. Fluid, and the rating that it was built
/// for, stay in each stretch of pipe that both plans have.
LineTransfer transferLines(const Ship &from, Ship &to, const FluidTable &fluids);

} // namespace hardstart
