#include "core/parts/fragments/exhaust.h"

#include "core/fluids/combustion.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"

namespace hardstart {
namespace {

/// The share of the ideal thrust that a bell delivers. These two losses serve every nozzle: the
/// exhaust fans out, and a turbulent boundary layer drags on the wall.
double bellEfficiency(double throatReynolds)
{
    constexpr double leastEfficiency = 0.5;
    constexpr double wallDrag = 0.28; // the loss at a Reynolds number of 1
    constexpr double divergence = 0.99;
    return divergence * std::max(leastEfficiency, 1 - wallDrag * std::pow(throatReynolds, -0.2));
}

/// In air the jet leaves the wall where it falls to 40% of the pressure outside.
double flowingAreaRatio(double areaRatio, double pressure, double ambient)
{
    constexpr double separationShare = 0.4;
    if (ambient <= 0)
        return areaRatio;
    return std::clamp(0.33 * std::pow(pressure / (separationShare * ambient), 0.78), 1.0,
                      areaRatio);
}

} // namespace

Exhaust::Exhaust(const PartType &type)
    : PartBehaviour({{{Wiring::port(0), Wiring::ground()}}}), m_throat(tunableOf(type, "throat_m")),
      m_areaRatio(tunableOf(type, "area_ratio")), m_flow(readingOf(type, "mass_flow_kg_s")),
      m_thrust(readingOf(type, "thrust_n")), m_impulse(readingOf(type, "isp_s")),
      m_pressure(readingOf(type, "chamber_pressure_pa")),
      m_temperature(readingOf(type, "temperature_k")),
      m_areaRatioReading(readingOf(type, "area_ratio")),
      m_mixtureRatio(readingOf(type, "mixture_ratio"))
{
}

double Exhaust::throatArea(const Part &part) const
{
    return areaOfBore(part[m_throat]);
}

double Exhaust::hotArea(const Part &part) const
{
    return 4 * throatArea(part) * std::sqrt(part[m_areaRatio]);
}

Build Exhaust::build(const Part &part) const
{
    constexpr double thickness = 0.001; // m
    const Material &metal = part.material();
    const double bellArea = 3 * throatArea(part) * part[m_areaRatio];
    return {casingMass(part, part[m_throat] / 2) + bellArea * thickness * metal.density,
            hotArea(part) * 2 * thickness * metal.density * metal.heatCapacity};
}

void Exhaust::setElements(Part &part) const
{
    part.set(0, circuit::Restriction{.area = throatArea(part) * opening(part),
                                     .backPressure = part.ambientPressure(),
                                     .oneWay = part.ambientPressure() > 0});
}

double Exhaust::wallEffectiveness(const Part &part) const
{
    constexpr double stantonNumber = 0.002;
    constexpr double meanAreaRatio = 6;
    // A Stanton number of 0.002, where the bell is six times as wide as the throat.
    return stantonNumber / meanAreaRatio * hotArea(part) / throatArea(part);
}

void Exhaust::pass(Part &part, int, Parcel &parcel) const
{
    const double pressure = part.pressure(0);
    touchWall(part, parcel, pressure, wallEffectiveness(part));
    const FluidState gas = part.fluids().state(parcel, pressure);

    const double flow = parcel.mass() / part.dt();
    const double openArea = throatArea(part) * std::max(opening(part), 1e-6);
    const double ambient = part.ambientPressure();
    const double areaRatio = flowingAreaRatio(part[m_areaRatio], pressure, ambient);
    const double jet = idealExhaustSpeed(part.fluids(), parcel, gas, areaRatio) *
                       bellEfficiency(flow * part[m_throat] / (openArea * gas.viscosity));
    const double exitArea = openArea * std::lerp(1, areaRatio, gas.gasShare);
    part.effects.thrust.y = std::max(0.0, flow * jet - ambient * exitArea);

    part[m_temperature] = gas.temperature;
    part[m_mixtureRatio] = Propellants(part.fluids(), parcel, Propellants::Among::All).ratio();
    part.state().gas = gas.species;
}

void Exhaust::advance(Part &part) const
{
    radiate(part, hotArea(part));
    const double flow = part.moved(0);
    part[m_flow] = flow;
    part[m_thrust] = part.effects.thrust.y;
    part[m_impulse] = flow > stillFlow ? part[m_thrust] / (flow * standardGravity) : 0;
    part[m_pressure] = part.pressure(0);
    if (flow <= stillFlow)
        part[m_temperature] = part[m_mixtureRatio] = 0;
    part.state().status = flowStatus(flow, part.isFed(0));
}

} // namespace hardstart
