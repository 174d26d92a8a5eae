#pragma once

#include "core/fluids/fluid_state.h"

namespace hardstart {

class FluidTable;

/// What the pipes round one junction hold: half of each run that ends there.
struct LineContents {
    Parcel ahead;            ///< an earlier, different fluid, which leaves first; mostly empty
    Parcel behind;           ///< well mixed with whatever arrives
    double pressure = 0;     // Pa, as last solved
    double boilPressure = 0; // Pa, trails the pressure: liquid takes a moment to flash
    double storing = 0;      // kg/s taken in, as last solved
    double leaking = 0;      // kg/s lost, as last solved
    double passing = 0;      // kg/s that really went through
    bool burst = false;
    bool warned = false; ///< it has been logged as near bursting, and still is

    // These follow from the above.
    FluidState fluid; ///< of the parcel that leaves next
    FluidState fluidBehind;

    const Parcel &leaving() const { return ahead.isEmpty() ? behind : ahead; }
    double mass() const { return ahead.mass() + behind.mass(); }
    double energy() const { return ahead.energy + behind.energy; }
    /// m³ that it takes up at its pressure.
    double occupiedVolume() const;
    /// m³ by which that would shrink, for each e-fold rise in pressure.
    double springVolume() const;

    void updateFluid(const FluidTable &fluids);
    /// Takes the newly solved pressure, and lets boiling catch up with it for `dt` seconds.
    void settleAt(double solvedPressure, double dt, const FluidTable &fluids);
    /// The same, and quicker, for a line that holds only one liquid and is not flashing. False if
    /// it may boil at that pressure, and then nothing has changed.
    bool settleAsLiquid(double solvedPressure, const FluidTable &fluids);
};

} // namespace hardstart
