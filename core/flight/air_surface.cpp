#include "core/flight/air_surface.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hardstart {
namespace {

using BluffBody = AirSurface::BluffBody;
using Drogue = AirSurface::Drogue;
using Foil = AirSurface::Foil;

// Each gives m²: the force over the dynamic pressure. `downwind` is a unit vector.
Vec2 areaIn(const BluffBody &bluff, Vec2 downwind)
{
    return {bluff.dragArea.x * downwind.x, bluff.dragArea.y * downwind.y};
}

Vec2 areaIn(const Drogue &dish, Vec2 downwind)
{
    return downwind * (dish.dragArea * std::abs(downwind.y));
}

Vec2 areaIn(const Foil &foil, Vec2 downwind)
{
    const Foil::Polar polar = foil.in(downwind);
    return (downwind * polar.drag - downwind.perpendicular() * polar.lift) * foil.area;
}

double steepnessOf(const BluffBody &bluff)
{
    return 2 * std::max(bluff.dragArea.x, bluff.dragArea.y);
}

double steepnessOf(const Drogue &dish)
{
    return 2 * dish.dragArea;
}

/// Its lift falls away in the stall about twice as fast as it rose.
double steepnessOf(const Foil &foil)
{
    return 2 * Foil::liftSlope * foil.area;
}

} // namespace

Foil::Polar Foil::in(Vec2 wind) const
{
    constexpr double stallAngle = 0.28; // rad
    constexpr double stallWidth = 0.12; // rad over which the flow lets go
    constexpr double skinDrag = 0.012;
    constexpr double inducedDrag = 1 / (std::numbers::pi * 8 * 0.8); // aspect ratio 8

    const double attack = std::atan2(-wind.x, -wind.y) + incidence;
    const double stalled = std::clamp((std::abs(attack) - stallAngle) / stallWidth, 0.0, 1.0);
    const double attached = liftSlope * std::clamp(attack, -stallAngle, stallAngle) + camber;
    // Once stalled it is a flat plate.
    const double plate = 1.5 * std::sin(attack);
    return {attack, std::lerp(attached, plate * std::cos(attack), stalled),
            skinDrag + extraDrag +
                std::lerp(inducedDrag * attached * attached, plate * std::sin(attack), stalled),
            stalled > 0};
}

Vec2 AirSurface::force(Vec2 wind, double density) const
{
    const Vec2 downwind = Vec2{dot(wind, xAxis), dot(wind, yAxis)}.unit();
    const Vec2 area = std::visit([&](const auto &own) { return areaIn(own, downwind); }, shape);
    return (xAxis * area.x + yAxis * area.y) * (density * dot(wind, wind) / 2);
}

double AirSurface::steepness() const
{
    return std::visit([](const auto &own) { return steepnessOf(own); }, shape);
}

} // namespace hardstart
