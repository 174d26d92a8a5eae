#include "core/fluids/line_contents.h"

#include "core/fluids/fluid_table.h"

namespace hardstart {
namespace {

double volumeOf(const Parcel &parcel, const FluidState &state)
{
    return parcel.isEmpty() ? 0 : parcel.mass() / state.density;
}

} // namespace

double LineContents::occupiedVolume() const
{
    return volumeOf(ahead, fluid) + volumeOf(behind, fluidBehind);
}

void LineContents::updateFluid(const FluidTable &fluids)
{
    fluidBehind = fluids.state(behind, pressure, boilPressure);
    fluid = ahead.isEmpty() ? fluidBehind : fluids.state(ahead, pressure, boilPressure);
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
    feedPressure = 0;
    fluidBehind.pressure = fluid.pressure;
    fluidBehind.temperature = fluid.temperature;
    fluidBehind.density = fluid.density;
    fluidBehind.vapourPressure = fluid.vapourPressure;
    fluidBehind.flashShare = fluid.flashShare;
    fluidBehind.viscosity = fluid.viscosity;
    return true;
}

} // namespace hardstart
