#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/plant.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

class Drill : public PartBehaviour
{
public:
    explicit Drill(const PartType &type)
        : PartBehaviour(type, {}), m_power(type), m_ice(readingOf(type, "ice_kg_s")),
          m_ore(readingOf(type, "ore_kg_s")), m_spareIce(readingOf(type, "spare_ice"))
    {
    }

    Build build(const Part &part) const override { return {m_power.rated(part) / 400}; }

    void bargain(Part &part) const override
    {
        const double rock = part.deposit() ? part.deposit()->left : 0;
        part.cache<double>() = std::min(m_power.allowance(part), rock * specificEnergy);
        part.bus().ask(part.cache<double>());
    }

    void advance(Part &part) const override
    {
        const double asked = part.cache<double>();
        const double wanted = asked * m_power.use(part, asked) / specificEnergy;
        part[m_ice] = part[m_ore] = 0;
        if (Deposit *deposit = part.deposit()) {
            const double dug = std::min(wanted, deposit->left);
            deposit->left -= dug;
            deposit->oreDug += dug * deposit->oreShare;
            part[m_ice] = dug * deposit->iceShare / part.dt();
            part[m_ore] = dug * deposit->oreShare / part.dt();
        }
        // What melters have not taken within two steps boils away.
        const double fresh = part[m_ice] * part.dt();
        part[m_spareIce] = std::min(part[m_spareIce], fresh) + fresh;
    }

private:
    static constexpr double specificEnergy = 6e4; // J/kg of rock

    PlantPower m_power;
    Reading m_ice;
    Reading m_ore;
    Reading m_spareIce; // kg
};

/// A plant whose outlet pushes at a set pressure.
class PumpingPlant : public Plant
{
public:
    PumpingPlant(const PartType &type, bool hasIntake, double specificEnergy)
        : Plant(type, hasIntake, specificEnergy), m_pressure(tunableOf(type, "set_pressure_pa"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &) const override
    {
        return {tuning[m_pressure.index]};
    }

protected:
    double deliveryPressure(const Part &part) const override { return part[m_pressure]; }

    Parcel made(const Part &part, const QString &fluid, double mass) const
    {
        return part.fluids().parcel(part.fluids().find(fluid), mass, roomTemperature,
                                    part[m_pressure]);
    }

private:
    Tunable m_pressure;
};

class Melter : public PumpingPlant
{
public:
    // J/kg to warm ice from 170 K, melt it, and bring it to room temperature.
    explicit Melter(const PartType &type) : PumpingPlant(type, false, 6e5) {}

protected:
    double feedstock(const Part &part) const override
    {
        double mass = 0;
        for (Part *other : part.hookup.touching)
            mass += iceIn(*other) ? *iceIn(*other) : 0;
        return mass;
    }

    void work(Part &part, double mass) const override
    {
        for (Part *other : part.hookup.touching) {
            if (double *ice = iceIn(*other)) {
                const double taken = std::min(mass, *ice);
                *ice -= taken;
                mass -= taken;
                part.state().stores[0].add(made(part, "water", taken));
                part.effects.suppliedMass += taken;
            }
        }
    }

private:
    static double *iceIn(Part &drill)
    {
        const int index = drill.type().readingIndex(u"spare_ice");
        return index < 0 ? nullptr : &drill.state().readings[index];
    }
};

class Electrolyser : public PumpingPlant
{
public:
    // Water's heat of formation, at 80% efficiency.
    explicit Electrolyser(const PartType &type) : PumpingPlant(type, true, 15.87e6 / 0.8) {}

    /// Anything but water is purged overboard.
    void deliver(Part &part, int element, const Parcel &parcel) const override
    {
        const Species water{part.fluids().find("water")};
        if (element > 0 || parcel.massOf(water) == parcel.mass()) {
            Plant::deliver(part, element, parcel);
            return;
        }
        Parcel rest = parcel;
        part.state().stores[0].add(water, rest.remove(water, parcel.mass()));
        part.expel(rest);
    }

protected:
    void work(Part &part, double mass) const override
    {
        constexpr double hydrogenShare = 0.111898;
        std::vector<Parcel> &stores = part.state().stores;
        const double split = stores[0].take(mass).mass();
        stores[1].add(made(part, "hydrogen", split * hydrogenShare));
        stores[1].add(made(part, "oxygen", split * (1 - hydrogenShare)));
    }
};

/// Does not raise the pressure: both outlets push at the inlet's.
class Separator : public Plant
{
public:
    explicit Separator(const PartType &type)
        : Plant(type, true, 2e5), m_fluid(tunableOf(type, "fluid"))
    {
    }

protected:
    double deliveryPressure(const Part &part) const override { return part.fluid(0).pressure; }

    void work(Part &part, double mass) const override
    {
        std::vector<Parcel> &stores = part.state().stores;
        const double pressure = std::max(deliveryPressure(part), 1.0);
        Parcel rest = stores[0].take(mass);
        const double temperature = part.fluids().state(rest, pressure).temperature;
        const Species species{part.fluidOf(m_fluid)};
        Parcel chosen;
        chosen.add(species, rest.remove(species, mass));
        if (rest.isEmpty())
            chosen.energy = rest.energy;
        else if (!chosen.isEmpty())
            chosen.energy = part.fluids().enthalpy(chosen, temperature, pressure);
        rest.energy -= chosen.energy;
        stores[1].add(chosen);
        stores[2].add(rest);
    }

private:
    Tunable m_fluid;
};

class Chiller : public FlowPart
{
public:
    explicit Chiller(const PartType &type)
        : FlowPart(type), m_power(type), m_thermostat(tunableOf(type, "thermostat_k")),
          m_heat(readingOf(type, "heat_w")), m_granted(readingOf(type, "granted"))
    {
    }

    Build build(const Part &part) const override
    {
        return {FlowPart::build(part).mass + m_power.rated(part) / 400};
    }

    void setElements(Part &part) const override
    {
        part.cache<Step>() = {};
        FlowPart::setElements(part);
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        constexpr double carnotShare = 0.3;
        constexpr double radiatorTemperature = 330; // K
        const double pressure = std::max(downstreamPressure(part), 1.0);
        const double cold = part[m_thermostat];
        const double excess = parcel.energy - part.fluids().enthalpy(parcel, cold, pressure);
        if (excess <= 0)
            return;
        // Heat is lifted from all the way down, which the geometric mean stands for.
        const double warm = part.fluids().state(parcel, pressure).temperature;
        const double mean = std::min(std::sqrt(cold * std::max(warm, cold)), roomTemperature);
        const double heatPerJoule = carnotShare * mean / (radiatorTemperature - mean);
        auto &step = part.cache<Step>();
        step.asked = std::min(excess / heatPerJoule, m_power.allowance(part));
        step.heat = step.asked * part[m_granted] * heatPerJoule;
        parcel.energy -= step.heat;
        part.shedHeat(step.heat);
    }

    void bargain(Part &part) const override { part.bus().ask(part.cache<Step>().asked); }

    void advance(Part &part) const override
    {
        FlowPart::advance(part);
        part[m_granted] = m_power.use(part, part.cache<Step>().asked);
        part[m_heat] = part.cache<Step>().heat / part.dt();
    }

private:
    struct Step {
        double asked = 0; // J of electricity
        double heat = 0;  // J
    };

    PlantPower m_power;
    Tunable m_thermostat;
    Reading m_heat;
    Reading m_granted; ///< in the last step, since the fluid passes before the bus settles
};

} // namespace

Behaviours miningBehaviours()
{
    return {{"drill", make<Drill>},
            {"melter", make<Melter>},
            {"electrolyser", make<Electrolyser>},
            {"separator", make<Separator>},
            {"chiller", make<Chiller>}};
}

} // namespace hardstart
