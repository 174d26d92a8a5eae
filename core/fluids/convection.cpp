#include "core/fluids/convection.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hardstart {
namespace {

constexpr double conductionOnly = 10; ///< Nusselt's number of a still fluid in a sphere

} // namespace

double Convector::rayleigh(double width, double gap, double gravity) const
{
    constexpr double jitter = 0.01; // m/s² that a coasting ship's small motions are worth
    return std::max(gravity, jitter) * expansivity * std::abs(gap) * width * width * width *
           density * density * heatCapacity / (viscosity * conductivity);
}

double Convector::atWall(double width, double gap, double gravity) const
{
    const double number = rayleigh(width, gap, gravity);
    return conductivity / width *
           std::max({conductionOnly, 0.59 * std::sqrt(std::sqrt(number)),
                     0.104 * std::pow(number, 0.352)});
}

double Convector::atSurface(double width, double gap, double gravity) const
{
    const double number = rayleigh(width, gap, gravity);
    return conductivity / width *
           std::max(conductionOnly,
                    gap > 0 ? 0.27 * std::sqrt(std::sqrt(number)) : 0.15 * std::cbrt(number));
}

double Convector::fromJet(double width, double flow) const
{
    constexpr double jetShare = 0.1; // of the vessel's width
    const double reynolds = 4 * flow / (std::numbers::pi * jetShare * width * viscosity);
    return reynolds > 0 ? conductivity / width * 0.56 * std::pow(reynolds, 0.67) : 0;
}

double Convector::inChannel(double width, double flux) const
{
    constexpr double laminar = 4.36;
    return conductivity / width *
           std::max(laminar,
                    0.023 * std::pow(flux * width / viscosity, 0.8) * std::pow(prandtl(), 0.4));
}

} // namespace hardstart
