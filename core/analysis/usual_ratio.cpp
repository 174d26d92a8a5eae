#include "core/analysis/usual_ratio.h"

#include "core/fluids/combustion.h"

namespace hardstart {

std::optional<double> usualRatio(const ShipPlan &plan, const FluidTable &fluids,
                                 const Engine &engine)
{
    constexpr double pressure = 5e6; // Pa
    constexpr double areaRatio = 40;
    FluidId oxidiser = noFluid;
    FluidId fuel = noFluid;
    for (const Engine::Store &store : engine.stores) {
        const PartDesign &part = plan.design.parts[store.part];
        const Capabilities &can = part.type->capabilities;
        const bool holdsLiquid = can.tank && part.tuning[can.tank.liquid.index] > 0;
        const Tunable choice = holdsLiquid ? can.tank.liquid
                               : can.tank  ? can.tank.gas
                                           : can.supply.fluid;
        const FluidId fluid = static_cast<FluidId>(part.tuning[choice.index]) - 1;
        oxidiser = fluids.isOxidiser(fluid) ? fluid : oxidiser;
        fuel = fluids.isFuel(fluid) ? fluid : fuel;
    }
    const Reaction *reaction =
        oxidiser == noFluid || fuel == noFluid ? nullptr : fluids.reaction(oxidiser, fuel);
    if (!reaction)
        return {};
    std::pair best(0.0, 0.0); // m/s, and the ratio
    for (int tenths = 5; tenths <= 10 * reaction->hottestRatio(); ++tenths) {
        Parcel gas({fuel}, 1, 0);
        gas.add({oxidiser}, tenths / 10.0);
        gas = burnt(fluids, gas);
        best =
            std::max(best, {idealExhaustSpeed(fluids, gas, fluids.state(gas, pressure), areaRatio),
                            tenths / 10.0});
    }
    return best.second;
}

} // namespace hardstart
