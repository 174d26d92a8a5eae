#include "core/parts/fragments/exhaust.h"

#include "core/fluids/combustion.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"

namespace hardstart {

Exhaust::Exhaust(const PartType &type)
    : PartBehaviour({{{Wiring::port(0), Wiring::ground()}}}), m_throat(tunableOf(type, "throat_m")),
      m_areaRatio(tunableOf(type, "area_ratio")), m_length(tunableOf(type, "bell_length")),
      m_flow(readingOf(type, "mass_flow_kg_s")), m_thrust(readingOf(type, "thrust_n")),
      m_impulse(readingOf(type, "isp_s")), m_pressure(readingOf(type, "chamber_pressure_pa")),
      m_temperature(readingOf(type, "temperature_k")),
      m_areaRatioReading(readingOf(type, "area_ratio")),
      m_mixtureRatio(readingOf(type, "mixture_ratio")), m_separated(readingOf(type, "separated"))
{
}

double Exhaust::throatArea(const Part &part) const
{
    return areaOfBore(part[m_throat]);
}

Bell Exhaust::bellOf(const std::vector<double> &tuning) const
{
    return {tuning[m_throat.index], tuning[m_areaRatio.index], tuning[m_length.index]};
}

Build Exhaust::build(const Part &part) const
{
    constexpr double thickness = 0.001; // m
    const Material &metal = part.material();
    // The wall near the throat is thicker, and only that part of the bell gets hot.
    const double hotVolume = 8 * throatArea(part) * std::sqrt(part[m_areaRatio]) * thickness;
    return {casingMass(part, part[m_throat] / 2) +
                bellOf(part.state().tuning).wallArea() * thickness * metal.density,
            hotVolume * metal.density * metal.heatCapacity};
}

void Exhaust::setElements(Part &part) const
{
    part.set(0, circuit::Restriction{.area = throatArea(part) * opening(part),
                                     .backPressure = part.ambientPressure(),
                                     .oneWay = part.ambientPressure() > 0});
}

void Exhaust::meetWall(Part &part, Parcel &parcel) const
{
    double film = 0;
    for (const Part *other : part.hookup.touching) {
        if (joinsThroat(*other, part))
            film = (*other)[other->capabilities().burner.filmInUse];
    }
    heatLiner(part, parcel, part.fluids().state(parcel, part.pressure(0)), film);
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
                   std::max(1.0, 0.33 * std::pow(stream.pressure / (exitShare * ambient), 0.78)),
                   "ε = 0.33·(p/pₑ)^0.78",
                   {{"p", stream.pressure, Quantity::Pressure},
                    {"pₑ", exitShare * ambient, Quantity::Pressure}});
    }
    Bell bell = bellOf(sizing.tuning());
    bell.throat = boreOfArea(wantedArea);
    Parcel leaving = stream.second;
    leaving.energy -= sizeLiner(sizing, bell.liner(), stream);
    sizing.thrust =
        bell.jet(sizing.fluids(), leaving, sizing.fluids().state(leaving, stream.pressure),
                 stream.flow(), ambient)
            .thrust;
}

void Exhaust::pass(Part &part, int, Parcel &parcel) const
{
    meetWall(part, parcel);
    const FluidState gas = part.fluids().state(parcel, part.pressure(0));
    Bell bell = bellOf(part.state().tuning);
    bell.opening = std::max(opening(part), 1e-6);
    const Bell::Jet jet =
        bell.jet(part.fluids(), parcel, gas, parcel.mass() / part.dt(), part.ambientPressure());
    part.effects.thrust.y = jet.thrust;
    part[m_separated] = jet.separated;
    part[m_temperature] = gas.temperature;
    part[m_mixtureRatio] = Propellants(part.fluids(), parcel, Propellants::Among::All).ratio();
    part.state().gas = gas.species;
}

void Exhaust::advance(Part &part) const
{
    radiate(part, liner(part.state().tuning).radiatingArea());
    const double flow = part.moved(0);
    part[m_flow] = flow;
    part[m_thrust] = part.effects.thrust.y;
    part[m_impulse] = flow > stillFlow ? part[m_thrust] / (flow * standardGravity) : 0;
    part[m_pressure] = part.pressure(0);
    if (flow <= stillFlow)
        part[m_temperature] = part[m_mixtureRatio] = part[m_separated] = 0;
    part.state().status = flowStatus(flow, part.isFed(0));
}

} // namespace hardstart
