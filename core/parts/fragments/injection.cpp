#include "core/parts/fragments/injection.h"

#include "core/circuit/pipe_friction.h"

namespace hardstart {
namespace {

constexpr double coldestStorable = 200; // K, normal boiling point

/// How much coarser than usual its drops are. They shrink as the jets get faster.
double coarseness(double stiffness, double exponent)
{
    constexpr double usualDrop = 0.2;
    return std::pow(usualDrop / std::clamp(stiffness, usualDrop / 10, 1.0), exponent);
}

} // namespace

/// The slownesses are in the ratios of the L* that such propellants are customarily given.
Spray Spray::of(const FluidTable &fluids, std::span<const FluidState> feeds, double pressure)
{
    constexpr double cryogenSlowness = 0.5;
    constexpr double gasSlowness = 0.2;
    constexpr double hypergolicShare = 0.7;
    constexpr double gasStiffness = 3;
    Spray spray{.stiffness = 1};
    for (const FluidState &feed : feeds) {
        const bool isStorable = fluids[feed.species.fluid].normalBoilingPoint > coldestStorable;
        spray.slowness += std::lerp(isStorable ? 1 : cryogenSlowness, gasSlowness, feed.gasShare) /
                          static_cast<double>(feeds.size());
        spray.stiffness =
            std::clamp((feed.pressure / pressure - 1) * std::lerp(1, gasStiffness, feed.gasShare),
                       0.0, spray.stiffness);
    }
    if (feeds.size() == 2) {
        const auto [first, second] = std::pair(feeds[0].species.fluid, feeds[1].species.fluid);
        const Reaction *reaction =
            fluids.isFuel(first) ? fluids.reaction(second, first) : fluids.reaction(first, second);
        spray.slowness *= reaction && reaction->hypergolic ? hypergolicShare : 1;
    }
    return spray;
}

/// A small engine has finer holes, and so smaller drops. From a throat of 15 cm up, holes are added
/// and not widened.
double Spray::burningTime(const FluidState &gas, double flow) const
{
    constexpr double slowestTime = 3.1e-4; // s
    constexpr double largeThroat = 0.15;   // m
    const double throatArea = flow / std::sqrt(gas.chokedFlux * gas.pressure * gas.density);
    return slowestTime * slowness * coarseness(stiffness, 0.4) *
           std::pow(std::min(1.0, throatArea / circuit::areaOfBore(largeThroat)), 0.2);
}

/// Streaks of the wrong mixture cost heat only where both propellants are scarce, in a hot flame.
double Spray::mixingLoss(const FluidTable &fluids, const FluidState &gas) const
{
    constexpr double ofDroplets = 0.025;
    constexpr double ofVapour = 0.003;
    constexpr double coolFlame = 1200; // K
    const bool isStorable = fluids[gas.species.fluid].normalBoilingPoint > coldestStorable;
    return (isStorable ? ofDroplets : ofVapour) * coarseness(stiffness, 0.25) *
           std::clamp(gas.temperature / coolFlame - 1, 0.0, 1.0);
}

double Spray::roughness() const
{
    constexpr double worst = 0.4;
    return worst * std::max(0.0, 1 - stiffness / leastInjectorDrop);
}

/// The largest drops go last, so what is unburnt falls as a power of the time.
double combustionEfficiency(double stays, double mixingLoss, double roughness)
{
    constexpr double least = 0.6;
    constexpr double roughnessCost = 0.2;
    const double unburnt = 1 / ((1 + stays) * (1 + stays));
    return std::max(least,
                    std::sqrt(1 - unburnt) * (1 - mixingLoss) * (1 - roughnessCost * roughness));
}

/// About half of a film mixes in and burns, and the rest leaves as cool vapour.
double filmLoss(double filmFlowShare)
{
    return filmFlowShare / 2;
}

} // namespace hardstart
