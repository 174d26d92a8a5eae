#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

constexpr double efficiency = 0.75;
constexpr double bladeEffectiveness = 0.02;
constexpr double wheelEnergy = 5e7;        // J at the rated speed, for each m² of throat
constexpr double typicalChokedFlux = 0.45; ///< Γ²

/// J/kg from an isentropic expansion, ∫ v·dp, for the gas and for the liquid in it.
double idealWork(const FluidState &gas, double up, double down)
{
    const double exponent = 1 - 1 / gas.gamma;
    return gas.pressureVolume() *
           std::lerp(1 - down / up, (1 - std::pow(down / up, exponent)) / exponent, gas.gasShare);
}

/// Takes work from the gas that drops through it, and gives that to its shaft.
class Turbine : public FlowPart
{
public:
    explicit Turbine(const PartType &type)
        : FlowPart(type), m_ratedSpeed(tunableOf(type, "rated_speed_rad_s")),
          m_flywheel(tunableOf(type, "flywheel_kg_m2")), m_power(readingOf(type, "power_w")),
          m_inletTemperature(readingOf(type, "inlet_temperature_k"))
    {
    }

    Build build(const Part &part) const override
    {
        // Blades are thin, and follow the gas in a second.
        constexpr double bladeCapacity = 2e5; // J/K for each m² of throat
        const double ratedSpeed = part[m_ratedSpeed];
        return {4 * casingMass(part, part[bore]), bladeCapacity * boreArea(part),
                2 * wheelEnergy * boreArea(part) / (ratedSpeed * ratedSpeed) + part[m_flywheel],
                ratedSpeed};
    }

    void setElements(Part &part) const override
    {
        FlowPart::setElements(part);
        part.cache<Step>() = {};
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        const double up = part.pressure(inlet);
        const double down = part.pressure(outlet);
        touchWall(part, parcel, std::max(up, down), bladeEffectiveness);
        if (part.solvedFlow(0) <= 0 || down >= up)
            return;

        const FluidState gas = part.fluids().state(parcel, up);
        const double work = efficiency * idealWork(gas, up, down) * parcel.mass();
        parcel.energy -= work;
        part.shaft().drive(work);
        part.cache<Step>() = {work, gas.temperature};
    }

    void advance(Part &part) const override
    {
        FlowPart::advance(part);
        radiate(part, 10 * boreArea(part));
        part[m_power] = part.cache<Step>().work / part.dt();
        part[m_inletTemperature] = part.cache<Step>().temperature;
    }

    FeedRole feedRole() const override { return FeedRole::Turbine; }

    void size(Sizing &sizing) const override
    {
        const Stream &stream = sizing.inlets[0];
        const FluidState gas = sizing.fluidAt(0);
        const double down = sizing.outletPressure;
        const double area =
            areaToPass(stream.flow(), gas, down, true) / std::sqrt(typicalChokedFlux);
        sizing.shaftPower = efficiency * idealWork(gas, stream.pressure, down) * stream.flow();
        sizing.set(bore, boreOfArea(area), "π·d²/4 = ṁ·√(R·T)/√(0.45·(p₁² − p₂²))",
                   {{"ṁ", stream.flow(), Quantity::MassFlow},
                    {"T", gas.temperature, Quantity::Temperature},
                    {"p₁", stream.pressure, Quantity::Pressure},
                    {"p₂", down, Quantity::Pressure},
                    {"P", sizing.shaftPower, Quantity::Power}});
        sizing.rotorEnergy = wheelEnergy * areaOfBore(sizing[bore]);
        sizing.standHeat(gas.temperature);
        sizing.outflow = stream.second;
        sizing.outflow.energy -= sizing.shaftPower;
    }

protected:
    circuit::Restriction law(const Part &part) const override
    {
        // Stodola's ellipse, scaled so that the flow into a vacuum is the throat's choked flow.
        return {.area = boreArea(part) * std::sqrt(typicalChokedFlux), .ellipse = true};
    }

private:
    struct Step {
        double work = 0;        // J
        double temperature = 0; // K
    };

    Tunable m_ratedSpeed;
    Tunable m_flywheel;
    Reading m_power;
    Reading m_inletTemperature;
};

} // namespace

Behaviours turbineBehaviours()
{
    return {{"turbine", make<Turbine>}};
}

} // namespace hardstart
