#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

class Radiator : public FlowPart
{
public:
    explicit Radiator(const PartType &type)
        : FlowPart(type), m_area(tunableOf(type, "area_m2")), m_heat(readingOf(type, "heat_w"))
    {
    }

    Build build(const Part &part) const override
    {
        const double mass = 3 * part[m_area];
        return {mass, mass * part.material().heatCapacity};
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        constexpr double effectiveness = 0.8;
        touchWall(part, parcel, downstreamPressure(part), effectiveness);
    }

    void advance(Part &part) const override
    {
        constexpr double sky = 150; // K, edge-on to the sun
        FlowPart::advance(part);
        part[m_heat] = radiate(part, part[m_area], sky) / part.dt();
    }

private:
    Tunable m_area;
    Reading m_heat;
};

/// A solid core that heats whatever flows through it.
class Reactor : public FlowPart
{
public:
    explicit Reactor(const PartType &type)
        : FlowPart(type), m_rated(tunableOf(type, "rated_power_w")),
          m_drums(tunableOf(type, "drums")), m_power(readingOf(type, "power_w")),
          m_decay(readingOf(type, "decay_heat_w")), m_powerShare(readingOf(type, "power_share"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double massPerWatt = 3e-6; // kg/W
        constexpr double warmingRate = 1000; // K/s at full power with no flow
        return {massPerWatt * part[m_rated], part[m_rated] / warmingRate};
    }

    bool takesJacket() const override { return true; }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        touchWall(part, parcel, downstreamPressure(part), coreEffectiveness);
    }

    FeedRole feedRole() const override { return FeedRole::Reactor; }

    void size(Sizing &sizing) const override
    {
        constexpr double usualShare = 0.8; // of the core's melting point
        constexpr double usualDrums = 0.9; // which leaves some to control it with
        FlowPart::size(sizing);
        SteadyWall &core = sizing.wall;
        core.material = &sizing.material();
        if (core.temperature == 0)
            core.temperature = usualShare * core.material->meltingPoint;
        Parcel &gas = sizing.outflow;
        const double gained =
            coreEffectiveness *
            (sizing.fluids().enthalpy(gas, core.temperature, sizing.outletPressure) - gas.energy);
        gas.energy += gained;
        const double power = gained + core.heat;
        sizing.set(m_rated, power / usualDrums, "P = (ṁ·Δh + Q)/0.9",
                   {{"ṁ", gas.mass(), Quantity::MassFlow},
                    {"Δh", gained / gas.mass(), Quantity::Energy, "/kg"},
                    {"Q", core.heat, Quantity::Power}});
        sizing.set(m_drums, power / sizing[m_rated], "P₁/P", {{"P₁", power, Quantity::Power}});
    }

    void advance(Part &part) const override
    {
        constexpr double areaPerWatt = 1e-9; // m²/W
        constexpr double fissionTime = 1;    // s for the chain reaction to follow the drums
        constexpr double decayTime = 10;     // s
        constexpr double decayShare = 0.06;
        FlowPart::advance(part);
        const auto follow = [&](double &value, double goal, double time) {
            value += (goal - value) * -std::expm1(-part.dt() / time);
            if (std::abs(goal - value) < 1e-9)
                value = goal;
        };
        follow(part[m_powerShare], part[m_drums], fissionTime);
        const double fission = part[m_powerShare] * part[m_rated];
        follow(part[m_decay], decayShare * fission, decayTime);

        part[m_power] = (1 - decayShare) * fission + part[m_decay];
        heatWall(part, part[m_power] * part.dt());
        part.effects.suppliedEnergy += part[m_power] * part.dt();
        radiate(part, areaPerWatt * part[m_rated]);
    }

private:
    static constexpr double coreEffectiveness = 0.95;

    Tunable m_rated;
    Tunable m_drums;
    Reading m_power;
    Reading m_decay;
    Reading m_powerShare;
};

/// Two streams on either side of one wall. Element 0 is the hot side and 1 the cold.
class HeatExchanger : public PartBehaviour
{
public:
    explicit HeatExchanger(const PartType &type)
        : PartBehaviour({{{Wiring::port(0), Wiring::port(1)}, {Wiring::port(2), Wiring::port(3)}}}),
          m_bores{tunableOf(type, "hot_bore_m"), tunableOf(type, "cold_bore_m")},
          m_flows{readingOf(type, "hot_flow_kg_s"), readingOf(type, "cold_flow_kg_s")},
          m_temperatures{readingOf(type, "hot_outlet_temperature_k"),
                         readingOf(type, "cold_outlet_temperature_k")},
          m_effectiveness(tunableOf(type, "effectiveness")), m_heat(readingOf(type, "heat_w"))
    {
    }

    Build build(const Part &part) const override
    {
        const double mass =
            3 * (casingMass(part, part[m_bores[0]]) + casingMass(part, part[m_bores[1]]));
        return {mass, (mass + part.type().baseMass) * part.material().heatCapacity};
    }

    void setElements(Part &part) const override
    {
        for (const int side : {0, 1})
            part.set(side, circuit::Restriction{areaOfBore(part[m_bores[side]])});
    }

    void pass(Part &part, int side, Parcel &parcel) const override
    {
        const double pressure = std::min(part.pressure(2 * side), part.pressure(2 * side + 1));
        const double heat = touchWall(part, parcel, pressure, part[m_effectiveness]);
        if (side == 1)
            part[m_heat] = heat / part.dt();
    }

    void advance(Part &part) const override
    {
        for (const int side : {0, 1}) {
            part[m_flows[side]] = part.moved(side);
            part[m_temperatures[side]] = part.fluid(2 * side + 1).temperature;
        }
        if (part.moved(1) == 0)
            part[m_heat] = 0;
        part.state().status = flowStatus(std::abs(part.moved(0)) + std::abs(part.moved(1)),
                                         part.isFed(0) || part.isFed(2));
    }

private:
    std::array<Tunable, 2> m_bores;
    std::array<Reading, 2> m_flows;
    std::array<Reading, 2> m_temperatures;
    Tunable m_effectiveness;
    Reading m_heat;
};

} // namespace

Behaviours heatBehaviours()
{
    return {{"radiator", make<Radiator>},
            {"reactor", make<Reactor>},
            {"heat-exchanger", make<HeatExchanger>}};
}

} // namespace hardstart
