#include "core/parts/fragments/tank_heat.h"

#include "core/circuit/pipe_friction.h"
#include "core/parts/barrel.h"
#include "core/parts/fragments/hot_wall.h"

namespace hardstart {
namespace {

double slendernessOf(const Part &part)
{
    const std::optional<Barrel> shape = Barrel::of(part.type(), part.state().tuning);
    return shape ? shape->slenderness() : 1;
}

} // namespace

TankHeat::TankHeat(const Part &part, const Vessel &vessel, double volume, double insulation)
    : m_width(std::cbrt(6 * volume / std::numbers::pi)),
      m_area(slendernessOf(part) * std::numbers::pi * m_width * m_width),
      m_level(std::min(1.0, vessel.liquid.volume / volume))
{
    constexpr double bareWall = 3;         // W/m²/K
    constexpr double conductivity = 0.005; // W/m/K of the insulation
    constexpr double leastSurface = 0.2;   // of the tank's section
    m_outer = m_area / (1 / bareWall + insulation / conductivity);
    if (vessel.liquid.parcel.isEmpty() || vessel.gas.parcel.isEmpty())
        return;
    // Vapour crosses the surface as readily as heat does, by Lewis's analogy, so one rate serves.
    const double surface = circuit::areaOfBore(m_width) *
                           std::max(leastSurface, std::sqrt(4 * m_level * (1 - m_level)));
    const double coefficient = vessel.gas.convector.atSurface(
        m_width, vessel.gas.temperature - vessel.liquid.temperature, part.acceleration.length());
    m_contact = -std::expm1(-coefficient * surface * part.dt() / vessel.gas.heatCapacity);
}

double TankHeat::areaOf(const Part &part, double volume)
{
    return slendernessOf(part) * std::cbrt(36 * std::numbers::pi * volume * volume);
}

double TankHeat::leak(const Part &part) const
{
    return m_outer * (part.climate().temperature - part[part.capabilities().wallTemperature]);
}

TankHeat::Gains TankHeat::exchange(Part &part, const Vessel &vessel, double heater) const
{
    constexpr double unfelt = 1e-4; // K: less lets a tank at rest sleep
    const auto gapTo = [&](double temperature) {
        const double gap = temperature - part[part.capabilities().wallTemperature];
        return std::abs(gap) < unfelt ? 0 : gap;
    };
    // A tank of liquid takes its pressurant through a diffuser, which makes no jet.
    const double filling =
        m_level > 0 ? 0 : std::max(0.0, -part.moved(0)) + std::max(0.0, -part.moved(1));
    // Real tanks are cylinders with domed ends and fittings, which a sphere understates.
    const double insideArea = 1.4 * m_area;
    // J/K over the step, implicit in the temperatures of both the wall and the layer.
    const auto conductance = [&](const Vessel::Layer &layer, double share) {
        if (layer.parcel.isEmpty() || share <= 0)
            return 0.0;
        const double coefficient =
            layer.convector.atWall(m_width, gapTo(layer.temperature), part.acceleration.length()) +
            layer.convector.fromJet(m_width, filling);
        return 1 / (1 / (coefficient * share * insideArea * part.dt()) + 1 / layer.heatCapacity);
    };
    const double outer = m_outer * part.dt();
    const double wet = conductance(vessel.liquid, m_level);
    const double dry = conductance(vessel.gas, 1 - m_level);
    const double rise =
        (heater + outer * gapTo(part.climate().temperature) +
         wet * gapTo(vessel.liquid.temperature) + dry * gapTo(vessel.gas.temperature)) /
        (part.built().wallCapacity + outer + wet + dry);
    const double leaked = outer * (gapTo(part.climate().temperature) - rise);
    const Gains gains{wet * (rise - gapTo(vessel.liquid.temperature)),
                      dry * (rise - gapTo(vessel.gas.temperature))};
    part.shedHeat(-leaked);
    heatWall(part, heater + leaked - gains.liquid - gains.gas);
    return gains;
}

} // namespace hardstart
