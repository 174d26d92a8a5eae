#include "core/parts/fragments/plant.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

class Drill : public PartBehaviour
{
public:
    explicit Drill(const PartType &type)
        : PartBehaviour({}), m_power(type), m_ice(readingOf(type, "ice_kg_s")),
          m_ore(readingOf(type, "ore_kg_s")), m_spareIce(readingOf(type, "spare_ice"))
    {
    }

    Build build(const Part &part) const override { return {m_power.rated(part) / 400}; }

    void declarePower(Part &part) const override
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
        // Ice that no melter takes is lost, beyond what the hopper holds or one long step digs.
        constexpr double hopper = 5; // kg
        const double fresh = part[m_ice] * part.dt();
        part[m_spareIce] = std::min(part[m_spareIce], std::max(hopper, fresh)) + fresh;
    }

private:
    static constexpr double specificEnergy = 6e4; // J/kg of rock

    PlantPower m_power;
    Reading m_ice;
    Reading m_ore;
    Reading m_spareIce; // kg
};

class Melter : public Plant
{
public:
    // J/kg to warm ice from 170 K, melt it, and bring it to room temperature.
    explicit Melter(const PartType &type) : Plant(type, false, 6e5) {}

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
        const Reading ice = drill.capabilities().spareIce;
        return ice ? &drill[ice] : nullptr;
    }
};

class Electrolyser : public Plant
{
public:
    // Water's heat of formation, at 80% efficiency.
    explicit Electrolyser(const PartType &type) : Plant(type, true, 15.87e6 / 0.8) {}

protected:
    void work(Part &part, double mass) const override
    {
        constexpr double hydrogenShare = 0.111898;
        std::vector<Parcel> &stores = part.state().stores;
        Parcel rest = stores[0].take(mass);
        const double split = rest.remove({part.fluids().find("water")}, mass);
        if (!rest.isEmpty()) { // anything but water passes as it is
            rest.energy = part.fluids().enthalpy(rest, roomTemperature, deliveryPressure(part));
            stores[1].add(rest);
        }
        stores[1].add(made(part, "hydrogen", split * hydrogenShare));
        stores[1].add(made(part, "oxygen", split * (1 - hydrogenShare)));
    }
};

/// Does not raise the pressure: it takes in only what comes above the pressure that it delivers.
class Separator : public Plant
{
public:
    explicit Separator(const PartType &type)
        : Plant(type, true, 2e5), m_fluid(tunableOf(type, "fluid"))
    {
    }

protected:
    double leastIntakePressure(const Part &part) const override { return deliveryPressure(part); }

    void work(Part &part, double mass) const override
    {
        std::vector<Parcel> &stores = part.state().stores;
        const double pressure = deliveryPressure(part);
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

/// Like the separator, it does not raise the pressure.
class Chiller : public Plant
{
public:
    explicit Chiller(const PartType &type)
        : Plant(type, true, 1.5e6), m_thermostat(tunableOf(type, "thermostat_k"))
    {
    }

protected:
    double leastIntakePressure(const Part &part) const override { return deliveryPressure(part); }

    double specificEnergy(const Part &part) const override
    {
        constexpr double carnotShare = 0.3;
        constexpr double radiatorTemperature = 330; // K
        constexpr double least = 1e3;               // J/kg, for what is cold already
        const Parcel &waiting = part.state().stores[0];
        if (waiting.isEmpty())
            return least;
        // Heat is removed at every temperature from the inlet's down to the thermostat's. Their
        // geometric mean stands for that range.
        const double cold = part[m_thermostat];
        const double warm = part.fluids().state(waiting, deliveryPressure(part)).temperature;
        const double mean = std::min(std::sqrt(cold * std::max(warm, cold)), roomTemperature);
        const double heat = (waiting.energy - chilledEnergy(part, waiting)) / waiting.mass();
        return std::max(least, heat * (radiatorTemperature - mean) / (carnotShare * mean));
    }

    void work(Part &part, double mass) const override
    {
        Parcel parcel = part.state().stores[0].take(mass);
        parcel.energy = chilledEnergy(part, parcel);
        part.state().stores[1].add(parcel);
    }

private:
    double chilledEnergy(const Part &part, const Parcel &parcel) const
    {
        return std::min(parcel.energy,
                        part.fluids().enthalpy(parcel, part[m_thermostat], deliveryPressure(part)));
    }

    Tunable m_thermostat;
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
