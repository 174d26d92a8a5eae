#include "core/parts/liner.h"

#include "core/base/range.h"
#include "core/circuit/pipe_friction.h"

#include <numbers>

namespace hardstart {
namespace {

constexpr double linerThickness = 0.0004; // m between the gas and the coolant

} // namespace

GasHeating GasHeating::of(const FluidTable &fluids, const FluidState &gas, double flow,
                          const Liner &liner, double wall, double film)
{
    constexpr double filmTemperature = 600; // K
    const double section = circuit::areaOfBore(liner.width);
    const double reynolds = flow * liner.width / (section * gas.viscosity);
    const double prandtl = 4 * gas.gamma / (9 * gas.gamma - 5);
    const double shielding = gas.species.burnt ? fluids[gas.species.fluid].wallShielding : 0;
    // The last factor is σ, for the denser gas next to a cold wall.
    const double stanton = 0.026 * std::pow(reynolds * prandtl * prandtl * prandtl, -0.2) *
                           std::pow((1 + wall / gas.temperature) / 2, -0.68);
    return {
        flow * gas.heatCapacity * -std::expm1(-(1 - shielding) * stanton * liner.area / section),
        gas.temperature - filmShielding(film) * std::max(0.0, gas.temperature - filmTemperature)};
}

double filmShielding(double film)
{
    constexpr double halfway = 0.3; // of the fuel
    return film / (film + halfway);
}

double automaticFilm(double heat, double boiling)
{
    constexpr Range heats{0.8, 0.89}; // from none to the thickest
    constexpr Range boilings{0.4, 1};
    const auto along = [](double value, Range band) {
        return (value - band.least) / (band.most - band.least);
    };
    return thickestFilm *
           std::clamp(std::max(along(heat, heats), along(boiling, boilings)), 0.0, 1.0);
}

/// Hydrogen needs a seventh of the throat's area. A denser coolant can go faster for the same loss
/// of pressure, and must, as it takes up less heat.
double Channels::automaticSize(double throat, double liquidDensity)
{
    constexpr double hydrogenShare = 0.14;
    constexpr double hydrogenDensity = 71; // kg/m³
    constexpr double finest = 0.0004;      // m
    return std::max(finest,
                    throat / 4 * hydrogenShare * std::pow(hydrogenDensity / liquidDensity, 0.17));
}

double Channels::flowArea() const
{
    return std::numbers::pi * liner.width * size / jackets;
}

double Channels::resistance() const
{
    constexpr double frictionFactor = 0.018;
    const double length = liner.area / (std::numbers::pi * liner.width);
    return frictionFactor * length / (size * flowArea() * flowArea());
}

double Channels::effectiveness(const Convector &coolant, double flow) const
{
    constexpr double finning = 2; // the ribs between channels, and their bends, add as much again
    const double coefficient = finning * coolant.inChannel(size, flow / flowArea());
    const double conductance =
        liner.area / jackets / ((1 + coke) / coefficient + linerThickness / conductivity);
    return -std::expm1(-conductance / (flow * coolant.heatCapacity));
}

double Channels::wettedTemperature(double wall, double heat) const
{
    return wall - heat * jackets / liner.area * linerThickness / conductivity;
}

} // namespace hardstart
