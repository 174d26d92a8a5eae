#include "core/parts/fragments/flow_part.h"

#include "core/circuit/branch_law.h"

namespace hardstart {

FlowReadings::FlowReadings(const PartType &type)
    : m_flow(readingOf(type, "mass_flow_kg_s")),
      m_inletPressure(readingOf(type, "inlet_pressure_pa")),
      m_outletPressure(readingOf(type, "outlet_pressure_pa")),
      m_temperature(readingOf(type, "outlet_temperature_k"))
{
}

void FlowReadings::show(Part &part, int element, int inlet, int outlet) const
{
    part[m_flow] = part.moved(element);
    part[m_inletPressure] = part.pressure(inlet);
    part[m_outletPressure] = part.pressure(outlet);
    part[m_temperature] = part.fluid(outlet).temperature;
}

FlowPart::FlowPart(const PartType &type)
    : PartBehaviour({{{Wiring::port(inlet), Wiring::port(outlet)}}}),
      bore(tunableOf(type, "bore_m")), m_readings(type)
{
}

Build FlowPart::build(const Part &part) const
{
    return {casingMass(part, part[bore])};
}

circuit::Restriction FlowPart::law(const Part &part) const
{
    return {boreArea(part)};
}

void FlowPart::advance(Part &part) const
{
    m_readings.show(part, 0, inlet, outlet);
    part.state().status = law(part).area > 0
                              ? flowStatus(part.moved(0), part.isFed(inlet) || part.isFed(outlet))
                              : PartStatus::Shut;
}

void FlowPart::size(Sizing &sizing) const
{
    sizing.setBore(bore, 0, sizing.outletPressure);
    sizing.outflow = sizing.inlets[0].second;
}

double FlowPart::downstreamPressure(const Part &part)
{
    return part.pressure(part.solvedFlow(0) > 0 ? outlet : inlet);
}

double casingMass(const Part &part, double bore)
{
    constexpr double thinnestWall = 0.002; // m
    // Twice the bore across and four long, and never thinner than 2 mm.
    const double volume = areaOfBore(2 * bore) * 4 * bore;
    const Material &material = part.casing();
    return std::max(material.tubeMass(volume, part.rating()),
                    material.density * thinnestWall * 2 * volume / bore);
}

circuit::Restriction meteredIntake(const FluidState &fluid, double flow, double backPressure)
{
    constexpr double leastPressure = 1e4; // Pa, below which the metering valve is wide open
    const double pressure = std::max(fluid.pressure, leastPressure);
    const double density = fluid.isGas() && !fluid.isVacuum() ? pressure / fluid.pressureVolume()
                                                              : std::max(fluid.density, 1.0);
    const double drop = std::min(
        {1 - backPressure / pressure, circuit::liquidChokeShare(fluid.gasShare),
         circuit::flashingDrop(fluid.vapourPressure, fluid.flashShare, pressure) / pressure});
    const double flux = std::sqrt(density * pressure *
                                  std::lerp(2 * drop, fluid.chokedFlux, fluid.gasShare)); // kg/s/m²
    return {
        .area = flow > stillFlow ? flow / flux : 0, .backPressure = backPressure, .oneWay = true};
}

} // namespace hardstart
