#include "core/parts/fragments/bell.h"

#include "core/circuit/pipe_friction.h"
#include "core/fluids/combustion.h"

namespace hardstart {
namespace {

constexpr double usualLength = 0.8;

/// The share of the ideal thrust that a bell delivers. A short one lets the exhaust fan out, and a
/// long one has more wall for the boundary layer to drag on.
double bellEfficiency(double length, double throatReynolds)
{
    constexpr double leastEfficiency = 0.5;
    constexpr double wallDrag = 0.28; // the loss at a Reynolds number of 1
    constexpr double fanning = 0.01;
    const double stretch = length / usualLength;
    return (1 - fanning / (stretch * stretch * stretch * std::sqrt(stretch))) *
           std::max(leastEfficiency, 1 - wallDrag * stretch * std::pow(throatReynolds, -0.2));
}

/// Of an isentropic flow that has expanded by this ratio of pressures; 1 if it is still subsonic.
double machAfter(double pressureRatio, double gamma)
{
    return std::sqrt(std::max(1.0, 2 / (gamma - 1) * (std::pow(pressureRatio, 1 - 1 / gamma) - 1)));
}

double areaRatioAt(double mach, double gamma)
{
    return std::pow((2 + (gamma - 1) * mach * mach) / (gamma + 1), (gamma + 1) / (2 * gamma - 2)) /
           mach;
}

/// The area ratio at which a jet leaves the wall, by Schmucker's criterion. A bell turns its flow
/// back toward the axis, so its wall feels up to twice the mean pressure.
double separatingAreaRatio(const FluidState &gas, double ambient)
{
    constexpr double leastGamma = 1.2; // exhaust stiffens as it cools
    constexpr double wallExcess = 0.9;
    constexpr double fullBell = 40; // the area ratio from which it has all of that
    constexpr int passes = 5;
    const double gamma = std::max(leastGamma, gas.gamma);
    double wallShare = 1; // of the air's pressure
    double areaRatio = 1;
    for (int pass = 0; pass < passes; ++pass) {
        const double mach = machAfter(gas.pressure / (wallShare * ambient), gamma);
        wallShare = std::pow(1.88 * mach - 1, -0.64);
        const double overMean =
            1 + wallExcess * std::min(1.0, std::log(areaRatio) / std::log(fullBell));
        areaRatio =
            areaRatioAt(machAfter(overMean * gas.pressure / (wallShare * ambient), gamma), gamma);
    }
    return areaRatio;
}

} // namespace

Bell::Jet Bell::jet(const FluidTable &fluids, const Parcel &parcel, const FluidState &gas,
                    double flow, double ambient) const
{
    constexpr double suction = 0.1; // of the air's pressure, on the wall just past the jet
    const double openArea = circuit::areaOfBore(throat) * opening;
    const double flowing =
        ambient > 0 ? std::min(areaRatio, separatingAreaRatio(gas, ambient)) : areaRatio;
    const double speed = idealExhaustSpeed(fluids, parcel, gas, flowing) *
                         bellEfficiency(length, flow * throat / (openArea * gas.viscosity));
    const double pressedRatio = flowing + suction * std::min(areaRatio - flowing, flowing);
    return {
        std::max(0.0, flow * speed - ambient * openArea * std::lerp(1, pressedRatio, gas.gasShare)),
        gas.gasShare * (1 - flowing / areaRatio)};
}

/// The heat flux falls with the 0.9th power of the section, as in Bartz's equation.
Liner Bell::liner() const
{
    constexpr double beforeThroat = 3;       // throat areas
    constexpr double supersonicShare = 0.85; // of the flux that the section alone would give
    constexpr double wallSine = 0.41; // of its angle where most of the heat is, at the usual length
    const double afterThroat =
        supersonicShare * 10 * (std::pow(areaRatio, 0.1) - 1) * length / (usualLength * wallSine);
    return {throat, circuit::areaOfBore(throat) * (beforeThroat + afterThroat), true};
}

double Bell::wallArea() const
{
    return 3 * circuit::areaOfBore(throat) * areaRatio * length / usualLength;
}

} // namespace hardstart
