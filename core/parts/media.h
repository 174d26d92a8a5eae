#pragma once

#include "core/circuit/element.h"
#include "core/fluids/fluid_state.h"

/// A fluid as the circuit sees it during one step, in which it neither boils nor condenses.
namespace hardstart {

/// What leaves a place in a step.
struct Outflow {
    Parcel parcel;
    FluidState fluid;
};

circuit::Medium mediumOf(const FluidState &fluid);

inline circuit::Bulk bulkOf(const FluidState &fluid)
{
    if (fluid.isVacuum())
        return {};
    const double spring = std::min(fluid.compressibility, 1.0);
    return {(1 - spring) / fluid.density, spring * fluid.pressure / fluid.density};
}

/// m³ of a parcel in this state, at another pressure.
inline double volumeOf(const Parcel &parcel, const FluidState &state, double pressure)
{
    return parcel.isEmpty() ? 0 : parcel.mass() * bulkOf(state).at(pressure);
}

FluidState squeezed(FluidState fluid, double pressure);

/// Two fluids that flow together at a pressure. `share` of the volume is the second.
FluidState blended(const FluidState &first, const FluidState &second, double share,
                   double pressure);

/// Whether a parcel is so like the one held that it takes the same room for each kilogram, to about
/// a hundredth. That saves working out its state.
bool resembles(const Parcel &parcel, const Parcel &held, const FluidState &heldState);

} // namespace hardstart
