#include "core/fluids/line_contents.h"

#include "core/fluids/fluid_table.h"

#include <algorithm>
#include <cmath>

namespace hardstart {
namespace {

constexpr double flashTime = 0.1; // s for boiling to swell a liquid e-fold

double volumeOf(const Parcel &parcel, const FluidState &state)
{
    return parcel.isEmpty() ? 0 : parcel.mass() / state.density;
}

} // namespace

double LineContents::occupiedVolume() const
{
    return volumeOf(ahead, fluid) + volumeOf(behind, fluidBehind);
}

double LineContents::springVolume() const
{
    return volumeOf(ahead, fluid) * fluid.compressibility +
           volumeOf(behind, fluidBehind) * fluidBehind.compressibility;
}

void LineContents::updateFluid(const FluidTable &fluids)
{
    fluidBehind = fluids.state(behind, pressure, boilPressure);
    fluid = ahead.isEmpty() ? fluidBehind : fluids.state(ahead, pressure, boilPressure);
}

// A small fall in pressure can flash a liquid to a hundred times its volume. Were that instant,
// a line's density would leap from one step to the next and never settle.
void LineContents::settleAt(double solvedPressure, double dt, const FluidTable &fluids)
{
    pressure = solvedPressure;
    const FluidState &wet = fluid.vapourPressure > fluidBehind.vapourPressure ? fluid : fluidBehind;
    const bool mayBoil = wet.flashiness > 0 || pressure < wet.vapourPressure;
    if (wet.vapourPressure <= 0 || !mayBoil || pressure > 2 * boilPressure) {
        boilPressure = pressure;
    } else if (wet.flashiness == 0) {
        boilPressure = std::max(pressure, boilPressure);
    } else {
        const double from = std::min(boilPressure, wet.vapourPressure);
        const double gap =
            std::clamp(std::log(std::max(pressure, thinnestPressure) / from), -1.0, 1.0);
        boilPressure =
            from * std::exp(gap * std::min(0.5, dt / flashTime) / std::max(1.0, wet.flashiness));
    }
    updateFluid(fluids);
}

bool LineContents::settleAsLiquid(double solvedPressure, const FluidTable &fluids)
{
    const auto &[species, held] = behind.components().front();
    if (solvedPressure < fluid.vapourPressure ||
        fluid.liquidDensity != fluids[species.fluid].liquidDensity ||
        !fluids[species.fluid].stillLiquid(behind.energy / held, solvedPressure, solvedPressure,
                                           fluid))
        return false;
    pressure = boilPressure = solvedPressure;
    fluidBehind.pressure = fluid.pressure;
    fluidBehind.temperature = fluid.temperature;
    fluidBehind.density = fluid.density;
    fluidBehind.vapourPressure = fluid.vapourPressure;
    fluidBehind.viscosity = fluid.viscosity;
    return true;
}

} // namespace hardstart
