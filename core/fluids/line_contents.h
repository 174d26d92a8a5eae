#pragma once

#include "core/fluids/fluid_state.h"

namespace hardstart {

class FluidTable;

/// What the pipes round one junction hold: half of each run that ends there.
struct LineContents {
    Parcel ahead;  ///< an earlier, different fluid, which leaves first; mostly empty
    Parcel behind; ///< well mixed with whatever arrives
    double pressure = 0;       // Pa, as last solved
    double statePressure = 0;  // Pa, at which `fluid` was worked out
    double boilPressure = 0;   // Pa, trails the pressure: liquid takes a moment to flash
    FluidState fluid;          ///< of the parcel that leaves next; follows from the above

    const Parcel &leaving() const { return ahead.isEmpty() ? behind : ahead; }
    double mass() const { return ahead.mass() + behind.mass(); }
    double energy() const { return ahead.energy + behind.energy; }
    void updateFluid(const FluidTable &fluids);
};

} // namespace hardstart
