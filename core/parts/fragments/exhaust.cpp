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

/// The area ratio at which a typical exhaust has expanded by this ratio of pressures.
double areaRatioFor(double pressureRatio)
{
    return 0.33 * std::pow(pressureRatio, 0.78);
}

/// In air the jet leaves the wall where it falls to 40% of the pressure outside.
double flowingAreaRatio(double areaRatio, double pressure, double ambient)
{
    constexpr double separationShare = 0.4;
    if (ambient <= 0)
        return areaRatio;
    return std::clamp(areaRatioFor(pressure / (separationShare * ambient)), 1.0, areaRatio);
}

/// N from a flow in kg/s of a parcel's make-up, through `openArea` m² of a throat this wide.
double thrustOf(const FluidTable &fluids, const Parcel &parcel, const FluidState &gas, double flow,
                double throat, double openArea, double areaRatio, double ambient)
{
    const double jet = idealExhaustSpeed(fluids, parcel, gas, areaRatio) *
                       bellEfficiency(flow * throat / (openArea * gas.viscosity));
    const double exitArea = openArea * std::lerp(1, areaRatio, gas.gasShare);
    return std::max(0.0, flow * jet - ambient * exitArea);
}

double hotAreaOf(double throatArea, double areaRatio)
{
    return 4 * throatArea * std::sqrt(areaRatio);
}

/// The gas meets the wall where the bell is six times as wide as the throat, on average.
double wallEffectivenessOf(double hotArea, double throatArea)
{
    constexpr double stantonNumber = 0.002;
    constexpr double meanAreaRatio = 6;
    return stantonNumber / meanAreaRatio * hotArea / throatArea;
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
    return hotAreaOf(throatArea(part), part[m_areaRatio]);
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
    return wallEffectivenessOf(hotArea(part), throatArea(part));
}

void Exhaust::sizeBell(Sizing &sizing) const
{
    constexpr double exitShare = 0.7; // of the air's pressure: as far as the jet may safely expand
    const Stream &stream = sizing.inlets[0];
    const FluidState gas = sizing.fluidAt(0);
    const double ambient = sizing.ambientPressure;
    const double wantedArea = areaToPass(stream.flow(), gas, ambient);
    sizing.set(m_throat, boreOfArea(wantedArea), "π·d²/4 = ṁ·c*/p",
               {{"ṁ", stream.flow(), Quantity::MassFlow},
                {"c*", stream.pressure * wantedArea / stream.flow(), Quantity::Speed},
                {"p", stream.pressure, Quantity::Pressure}});
    sizing.oversize[0] = areaOfBore(sizing[m_throat]) / wantedArea;
    if (sizing.areaRatio > 0) {
        sizing.set(m_areaRatio, sizing.areaRatio,
                   QCoreApplication::translate("Sizing", "as asked"));
    } else if (ambient > 0) {
        sizing.set(m_areaRatio,
                   std::max(1.0, areaRatioFor(stream.pressure / (exitShare * ambient))),
                   "ε = 0.33·(p/pₑ)^0.78",
                   {{"p", stream.pressure, Quantity::Pressure},
                    {"pₑ", exitShare * ambient, Quantity::Pressure}});
    }
    sizing.thrust = thrustOf(
        sizing.fluids(), stream.second, gas, stream.flow(), boreOfArea(wantedArea), wantedArea,
        flowingAreaRatio(sizing[m_areaRatio], stream.pressure, ambient), ambient);
    const double hot = hotAreaOf(wantedArea, sizing[m_areaRatio]);
    const double effectiveness = wallEffectivenessOf(hot, wantedArea);
    if (!sizing.isCooled) {
        sizing.standHeat(uncooledTemperature(sizing.fluids(), stream, effectiveness, hot));
        return;
    }
    constexpr double cooledWall = 800; // K
    const double wall = std::max(cooledWall, sizing.coolantTemperature);
    sizing.standHeat(wall);
    sizing.heat = std::max(0.0, heatIntoWall(sizing.fluids(), stream, effectiveness, hot, wall));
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
    part.effects.thrust.y =
        thrustOf(part.fluids(), parcel, gas, flow, part[m_throat], openArea, areaRatio, ambient);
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
