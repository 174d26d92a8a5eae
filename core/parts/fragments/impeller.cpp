#include "core/parts/fragments/impeller.h"

#include <algorithm>
#include <cmath>

namespace hardstart {
namespace {

/// ω·√Q/(suction/ρ)^¾ that an inducer reaches with its whole rise; 30,000 in US units.
constexpr double suctionSpecificSpeed = 11;

double bestFlowOf(double area, double shutoff, double density)
{
    return area * std::sqrt(2 * Impeller::bestDroop * shutoff / density);
}

/// rad/s at which a flow and a pressure make a specific speed of 1.
double unitSpeed(double flow, double pressure, double density)
{
    return std::pow(pressure / density, 0.75) / std::sqrt(flow);
}

/// Pa at shut-off. A light liquid reaches the limit of the rim's speed, and a dense one that of the
/// blades' load.
double mostRiseOfAStage(double density)
{
    constexpr double fastestTip = 610; // m/s
    constexpr double headCoefficient = 0.68;
    constexpr double heaviestLoad = 5e7; // Pa
    return std::min(headCoefficient * density * fastestTip * fastestTip, heaviestLoad);
}

/// The losses are shares of the useful work. Gaps and roughness count for more in a small pump,
/// friction on the discs at a low specific speed, and the speed of the flow at a high one.
double efficiencyOf(double specificSpeed, double size, int stages)
{
    constexpr double least = 0.1;
    const double losses =
        0.17 * std::pow(0.1 / size, 0.4) + 0.053 * std::pow(specificSpeed, -4.0 / 3) +
        0.08 * std::min(specificSpeed * specificSpeed, 4 * specificSpeed) + 0.015 * (stages - 1);
    return std::max(least, 1 / (1 + losses));
}

} // namespace

Impeller::Impeller(double area, double askedShutoff, double speed, int askedStages, double density)
    : stages(askedStages), bestFlow(bestFlowOf(area, askedShutoff, density))
{
    constexpr double leastSpecificSpeed = 0.18;
    constexpr int mostForEfficiency = 4;
    const auto specificSpeed = [&](double rise) {
        return speed / unitSpeed(bestFlow, (1 - bestDroop) * rise / stages, density);
    };
    if (stages == 0) {
        stages = std::min(mostStages,
                          static_cast<int>(std::ceil(askedShutoff / mostRiseOfAStage(density))));
        while (stages < mostForEfficiency && specificSpeed(askedShutoff) < leastSpecificSpeed)
            ++stages;
    }
    shutoff = std::min(askedShutoff, stages * mostRiseOfAStage(density));
    bestFlow = bestFlowOf(area, shutoff, density);
    efficiency = efficiencyOf(specificSpeed(shutoff), std::cbrt(bestFlow / speed), stages);
    bestPower = bestFlow * (1 - bestDroop) * shutoff / efficiency;
    suction = density * std::pow(speed * std::sqrt(bestFlow) / suctionSpecificSpeed, 4.0 / 3);
}

double Impeller::speedFor(double specificSpeed, double area, double shutoff, double density)
{
    return specificSpeed *
           unitSpeed(bestFlowOf(area, shutoff, density), (1 - bestDroop) * shutoff, density);
}

double Impeller::speedNeeding(double suction, double area, double shutoff, double density)
{
    return suctionSpecificSpeed * unitSpeed(bestFlowOf(area, shutoff, density), suction, density);
}

/// The share that it takes with no flow is that which puts its best efficiency at its best flow.
double Impeller::power(double speedShare, double riseShare, double flow) const
{
    constexpr double churning = 0.35;
    return bestPower * riseShare * (churning * speedShare + (1 - churning) * flow / bestFlow);
}

} // namespace hardstart
