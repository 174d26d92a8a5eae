#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/tank_ports.h"
#include "core/parts/fragments/ullage.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

/// Holds liquid under gas, in equilibrium, inside an insulated wall.
class Tank : public PartBehaviour
{
public:
    explicit Tank(const PartType &type)
        : PartBehaviour(TankPorts::wiring()), m_ullage(type),
          m_volume(tunableOf(type, "volume_m3")), m_liquid(tunableOf(type, "liquid")),
          m_fill(tunableOf(type, "fill")), m_gas(tunableOf(type, "gas")),
          m_loadPressure(tunableOf(type, "pressure_pa")),
          m_loadTemperature(tunableOf(type, "temperature_k")),
          m_insulation(tunableOf(type, "insulation_m")), m_heater(tunableOf(type, "heater_w")),
          m_pressure(readingOf(type, "pressure_pa")),
          m_temperature(readingOf(type, "temperature_k")),
          m_liquidMass(readingOf(type, "liquid_kg")), m_gasMass(readingOf(type, "gas_kg")),
          m_level(readingOf(type, "level")), m_pressureShare(readingOf(type, "pressure_share"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &catalogue) const override
    {
        const double volume = tuning[m_volume.index];
        const Parcel contents =
            Vessel::contentsOf(catalogue.fluids, loadOf(tuning, catalogue.fluids), volume);
        return {Vessel::holding(catalogue.fluids, contents, volume).pressure};
    }

    Build build(const Part &part) const override
    {
        constexpr double thinnestWall = 0.0008; // m
        constexpr double foamDensity = 40;      // kg/m³
        const Material &metal = part.material();
        const double wall = std::max(metal.sphereMass(part[m_volume], part.rating()),
                                     area(part) * thinnestWall * metal.density);
        return {wall + area(part) * (part[m_insulation] * foamDensity + m_ullage.arealMass(part)),
                wall * metal.heatCapacity};
    }

    void fill(Part &part) const override
    {
        const Vessel::Load load = loadOf(part.state().tuning, part.fluids());
        part.state().stores[0] = Vessel::contentsOf(part.fluids(), load, part[m_volume]);
        part[part.capabilities().wallTemperature] = load.temperature;
        part.state().pressures[0] = vessel(part).pressure;
    }

    void setElements(Part &part) const override
    {
        part.cache<Cache>().ports.setElements(
            part, vessel(part), part[m_volume], m_ullage.liquidAtPort(part),
            m_ullage.hasBladder(part),
            part[m_heater] + insulationConductance(part) * area(part) *
                                 (roomTemperature - part[part.capabilities().wallTemperature]));
    }

    Outflow offer(const Part &part, int element, double mass, std::span<Arrival>) const override
    {
        return part.cache<Cache>().ports.offer(part, element, mass);
    }

    circuit::Bulk bulkInside(const Part &part, int element, const FluidState &fluid) const override
    {
        return part.cache<Cache>().ports.bulkInside(
            fluid, std::max(0.0, -part.solvedFlow(element)) * part.dt());
    }

    Parcel draw(Part &part, int element, double mass) const override
    {
        return part.cache<Cache>().ports.draw(part, element, mass);
    }

    void deliver(Part &part, int, const Parcel &parcel) const override
    {
        part.state().stores[0].add(parcel);
    }

    void declarePower(Part &part) const override { part.bus().ask(part[m_heater] * part.dt()); }

    void advance(Part &part) const override
    {
        exchangeHeat(part);

        const Vessel &held = vessel(part);
        m_ullage.advance(part, part[m_volume], held.liquidVolume / part[m_volume]);
        const double through = std::abs(part.moved(0)) + std::abs(part.moved(1));
        const bool wasLiquid = part.fluidOf(m_liquid) != noFluid;
        if (wasLiquid ? held.liquid.mass() < 1e-6 : held.pressure < 100)
            part.state().status = PartStatus::Empty;
        else if (wasLiquid && m_ullage.liquidAtPort(part) < 1)
            part.state().status = PartStatus::Unsettled;
        else if (part[m_heater] > 0 && part.bus().granted() < 1)
            part.state().status = PartStatus::NoPower;
        else
            part.state().status = flowStatus(through, true);
    }

    void observe(Part &part) const override
    {
        const Vessel &held = vessel(part);
        part[m_pressure] = held.pressure;
        part[m_temperature] =
            held.gas.isEmpty() ? part[part.capabilities().wallTemperature] : held.temperature;
        part[m_liquidMass] = held.liquid.mass();
        part[m_gasMass] = held.gas.mass();
        part[m_level] = std::min(1.0, held.liquidVolume / part[m_volume]);
        part[m_pressureShare] = std::min(1.0, held.pressure / std::max(part[m_loadPressure], 1e5));
        part.state().liquid = held.liquid.dominant();
        part.state().gas = held.gas.dominant();
    }

    Sway sway(const Part &part) const override
    {
        return m_ullage.sway(part, part[m_volume], part[m_level]);
    }

private:
    struct Cache {
        Parcel contents;
        double volume = 0;
        Vessel vessel;
        TankPorts ports;
    };

    Vessel::Load loadOf(const std::vector<double> &tuning, const FluidTable &fluids) const
    {
        Vessel::Load load{static_cast<FluidId>(tuning[m_liquid.index]) - 1, tuning[m_fill.index],
                          static_cast<FluidId>(tuning[m_gas.index]) - 1,
                          tuning[m_loadPressure.index], tuning[m_loadTemperature.index]};
        if (load.temperature == 0) {
            load.temperature =
                load.liquid == noFluid ? roomTemperature : fluids[load.liquid].referenceTemperature;
        }
        return load;
    }

    const Vessel &vessel(const Part &part) const
    {
        auto &cache = part.cache<Cache>();
        if (cache.contents != part.state().stores[0] || cache.volume != part[m_volume]) {
            cache.contents = part.state().stores[0];
            cache.volume = part[m_volume];
            cache.vessel = Vessel::holding(part.fluids(), cache.contents, cache.volume);
        }
        return cache.vessel;
    }

    /// m² of a sphere.
    double area(const Part &part) const
    {
        return std::cbrt(36 * std::numbers::pi * part[m_volume] * part[m_volume]);
    }

    /// W/m²/K from outside to its wall.
    double insulationConductance(const Part &part) const
    {
        constexpr double bareWall = 3;         // W/m²/K
        constexpr double conductivity = 0.005; // W/m/K
        return 1 / (1 / bareWall + part[m_insulation] / conductivity);
    }

    void exchangeHeat(Part &part) const
    {
        constexpr double wetWall = 300; // W/m²/K
        constexpr double dryWall = 20;
        constexpr double unfelt = 1e-6; // K: less lets a tank at rest sleep

        Parcel &contents = part.state().stores[0];
        if (contents.mass() < 1e-12) {
            heatWall(part, std::exchange(contents.energy, 0));
            part.expel(contents.takeAll());
        }
        // Worked from the start of the step, unless most of the contents have changed since.
        const Cache &cache = part.cache<Cache>();
        const bool similar = std::abs(contents.mass() / cache.contents.mass() - 1) < 0.1;
        const Vessel &held = similar ? cache.vessel : vessel(part);
        // J/K over the step, implicit in the temperatures of both the wall and the contents.
        const double outer = insulationConductance(part) * area(part) * part.dt();
        const double inner =
            contents.isEmpty()
                ? 0
                : 1 / (1 / (std::lerp(dryWall, wetWall, part[m_level]) * area(part) * part.dt()) +
                       1 / held.heatCapacity);
        const auto gapTo = [&](double temperature) {
            const double gap = temperature - part[part.capabilities().wallTemperature];
            return std::abs(gap) < unfelt ? 0 : gap;
        };
        const double heater = part[m_heater] * part.dt() * part.bus().granted();
        const double rise =
            (heater + outer * gapTo(roomTemperature) + inner * gapTo(held.temperature)) /
            (part.built().wallCapacity + outer + inner);
        const double leak = outer * (gapTo(roomTemperature) - rise);
        const double heat = inner * (rise - gapTo(held.temperature));
        part.shedHeat(-leak);
        contents.energy += heat;
        heatWall(part, heater + leak - heat);
    }

    Ullage m_ullage;
    Tunable m_volume;
    Tunable m_liquid;
    Tunable m_fill;
    Tunable m_gas;
    Tunable m_loadPressure;
    Tunable m_loadTemperature;
    Tunable m_insulation;
    Tunable m_heater;
    Reading m_pressure;
    Reading m_temperature;
    Reading m_liquidMass;
    Reading m_gasMass;
    Reading m_level;
    Reading m_pressureShare;
};

} // namespace

Behaviours tankBehaviours()
{
    return {{"tank", make<Tank>}};
}

} // namespace hardstart
