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
    double feedPressure = 0; // Pa, the highest from which fluid has come since it last had room
    double storing = 0;      // kg/s taken in, as last solved
    double leaking = 0;      // kg/s lost, as last solved
    double passing = 0;      // kg/s that really went through
    double autoRating = 0;   // Pa that its pipes are built for, unless they state a rating
    bool burst = false;
    double hole = 0;     // m across, where it has burst; 0 for its whole bore
    bool warned = false; ///< it has been logged as near bursting, and still is

    // These follow from the above.
    FluidState fluid; ///< of the parcel that leaves next
    FluidState fluidBehind;

    const Parcel &leaving() const { return ahead.isEmpty() ? behind : ahead; }
    double mass() const { return ahead.mass() + behind.mass(); }
    double energy() const { return ahead.energy + behind.energy; }
    /// m³ that it takes up at its pressure.
    double occupiedVolume() const;
    /// Of the two slugs, the one nearer to boiling.
    const FluidState &wetter() const
    {
        return fluid.vapourPressure > fluidBehind.vapourPressure ? fluid : fluidBehind;
    }
    bool isBoiling() const { return fluid.flashExpansion > 0 || fluidBehind.flashExpansion > 0; }

    void updateFluid(const FluidTable &fluids);
    /// Takes a newly solved pressure quickly, for a line that holds only one liquid and is not
    /// boiling. False if it may boil at that pressure, and then nothing has changed.
    bool settleAsLiquid(double solvedPressure, const FluidTable &fluids);
};

} // namespace hardstart
