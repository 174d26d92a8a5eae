#include "core/parts/media.h"

#include <cmath>

namespace hardstart {
namespace {

constexpr double likeMakeUp = 0.01; ///< of each component's own share
constexpr double leastMakeUp = 1e-6;
/// Of p·v. Heat swells a gas, or a boiling liquid, by less than a third of this share.
constexpr double likeEnthalpy = 0.03;

} // namespace

circuit::Medium mediumOf(const FluidState &fluid)
{
    constexpr double traceShare = 1e-30; // of gas: dividing by much less would overflow
    if (fluid.isVacuum())
        return {};
    return {fluid.gasShare < 1 ? 2 * fluid.density / (1 - fluid.gasShare) : 0,
            fluid.gasShare > traceShare ? fluid.density / (fluid.gasShare * fluid.pressure) : 0,
            fluid.chokedFlux,
            fluid.viscosity,
            fluid.vapourPressure,
            fluid.flashShare};
}

FluidState squeezed(FluidState fluid, double pressure)
{
    pressure = std::max(pressure, thinnestPressure);
    const double spring = std::min(fluid.compressibility, 1.0);
    const double newSpring = spring * fluid.pressure / pressure;
    const double volume = (1 - spring) + newSpring;
    fluid.pressure = pressure;
    fluid.density /= volume;
    fluid.gasShare = (std::max(0.0, fluid.gasShare - spring) + newSpring) / volume;
    fluid.compressibility = newSpring / volume;
    return fluid;
}

FluidState blended(const FluidState &first, const FluidState &second, double share, double pressure)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? first : second;
    const FluidState a = squeezed(first, pressure);
    const FluidState b = squeezed(second, pressure);
    FluidState result = share < 0.5 ? a : b;
    for (const auto member : {&FluidState::density, &FluidState::gasShare,
                              &FluidState::compressibility, &FluidState::viscosity})
        result.*member = std::lerp(a.*member, b.*member, share);
    return result;
}

bool resembles(const Parcel &parcel, const Parcel &held, const FluidState &heldState)
{
    if (parcel.isEmpty() || held.isEmpty())
        return false;
    const double perMass = 1 / parcel.mass();
    const double perHeld = 1 / held.mass();
    if (std::abs(parcel.energy * perMass - held.energy * perHeld) >
        likeEnthalpy * heldState.pressureVolume())
        return false;
    const auto isAlike = [&](double mass, double heldMass) {
        return std::abs(mass * perMass - heldMass * perHeld) <=
               likeMakeUp * mass * perMass + leastMakeUp;
    };
    // Both are in order of species.
    auto other = held.components().begin();
    const auto end = held.components().end();
    for (const auto &[species, mass] : parcel.components()) {
        for (; other != end && other->species < species; ++other) {
            if (!isAlike(0, other->mass))
                return false;
        }
        if (!isAlike(mass, other != end && other->species == species ? other++->mass : 0))
            return false;
    }
    return std::all_of(other, end,
                       [&](const Parcel::Component &each) { return isAlike(0, each.mass); });
}

} // namespace hardstart
