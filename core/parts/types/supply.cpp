#include "core/parts/fragments/flow_part.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

/// A test-stand boundary: a pressure source that gives or takes any amount.
class Supply : public PartBehaviour
{
public:
    explicit Supply(const PartType &type)
        : PartBehaviour({{{Wiring::ground(), Wiring::port(0)}}}), m_fluid(tunableOf(type, "fluid")),
          m_pressure(tunableOf(type, "pressure_pa")),
          m_temperature(tunableOf(type, "temperature_k")), m_flow(readingOf(type, "mass_flow_kg_s"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &) const override
    {
        return {tuning[m_pressure.index]};
    }

    void setElements(Part &part) const override
    {
        part.set(0, circuit::PressureSource{part[m_pressure]});
        part.setOutflow(0, sample(part).state);
    }

    Outflow offer(const Part &part, int, double mass, std::span<Arrival>) const override
    {
        return {sample(part).kilogram.scaled(mass), sample(part).state};
    }

    Parcel draw(Part &part, int, double mass) const override
    {
        const Parcel given = sample(part).kilogram.scaled(mass);
        part.effects.suppliedMass += given.mass();
        part.effects.suppliedEnergy += given.energy;
        return given;
    }

    void deliver(Part &part, int, const Parcel &parcel) const override
    {
        part.effects.suppliedMass -= parcel.mass();
        part.effects.suppliedEnergy -= parcel.energy;
    }

    void advance(Part &part) const override
    {
        part[m_flow] = part.moved(0);
        part.state().status = flowStatus(part.moved(0), true);
    }

    void observe(Part &part) const override
    {
        part.state().liquid = part.state().gas = {part.fluidOf(m_fluid)};
    }

private:
    struct Sample {
        std::vector<double> tuning;
        Parcel kilogram;
        FluidState state;
    };

    const Sample &sample(const Part &part) const
    {
        auto &cached = part.cache<Sample>();
        if (cached.tuning == part.state().tuning)
            return cached;
        cached = {part.state().tuning};
        if (const FluidId fluid = part.fluidOf(m_fluid); fluid != noFluid) {
            const double temperature = part[m_temperature] > 0
                                           ? part[m_temperature]
                                           : part.fluids()[fluid].storageTemperature;
            cached.kilogram = part.fluids().parcel(fluid, 1, temperature, part[m_pressure]);
            cached.state = part.fluids().state(cached.kilogram, part[m_pressure]);
        }
        return cached;
    }

    Tunable m_fluid;
    Tunable m_pressure;
    Tunable m_temperature;
    Reading m_flow;
};

} // namespace

Behaviours supplyBehaviours()
{
    return {{"supply", make<Supply>}};
}

} // namespace hardstart
