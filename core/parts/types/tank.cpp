#include "core/base/input_error.h"
#include "core/parts/barrel.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/tank_heat.h"
#include "core/parts/fragments/tank_ports.h"
#include "core/parts/fragments/tank_stores.h"
#include "core/parts/fragments/ullage.h"
#include "core/parts/types/behaviours.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

/// Holds liquid under gas, inside an insulated wall.
class Tank : public PartBehaviour
{
    Q_DECLARE_TR_FUNCTIONS(Tank)

public:
    explicit Tank(const PartType &type)
        : PartBehaviour(TankPorts::wiring()), m_ullage(type),
          m_length(type.capabilities.tank.length), m_width(type.capabilities.tank.width),
          m_volume(tunableOf(type, "volume_m3")), m_liquid(tunableOf(type, "liquid")),
          m_fill(tunableOf(type, "fill")), m_gas(tunableOf(type, "gas")),
          m_loadPressure(tunableOf(type, "pressure_pa")),
          m_loadTemperature(tunableOf(type, "temperature_k")),
          m_insulation(tunableOf(type, "insulation_m")), m_heater(tunableOf(type, "heater_w")),
          m_pressure(readingOf(type, "pressure_pa")),
          m_temperature(readingOf(type, "temperature_k")),
          m_gasTemperature(readingOf(type, "gas_temperature_k")),
          m_unmixed(readingOf(type, "unmixed")),
          m_guess{readingOf(type, "near_liquid_temperature"),
                  readingOf(type, "near_gas_temperature"), readingOf(type, "near_pressure")},
          m_before{readingOf(type, "last_liquid_temperature"),
                   readingOf(type, "last_gas_temperature"), readingOf(type, "last_pressure")},
          m_liquidMass(readingOf(type, "liquid_kg")), m_gasMass(readingOf(type, "gas_kg")),
          m_level(readingOf(type, "level")), m_pressureShare(readingOf(type, "pressure_share"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &catalogue) const override
    {
        const double volume = tuning[m_volume.index];
        if (const std::optional<Barrel> shape = shapeOf(tuning);
            shape && volume > 1.001 * shape->volume()) {
            throw InputError(tr("at this length and width it holds at most %1")
                                 .arg(formatValue(shape->volume(), Quantity::Volume)));
        }
        const Parcel contents =
            Vessel::contentsOf(catalogue.fluids, loadOf(tuning, catalogue.fluids), volume);
        return {Vessel::holding(catalogue.fluids, contents, volume).pressure};
    }

    Build build(const Part &part) const override
    {
        constexpr double thinnestWall = 0.0008; // m
        constexpr double foamDensity = 40;      // kg/m³
        const Material &metal = part.material();
        const double area = TankHeat::areaOf(part, part[m_volume]);
        const double wall = std::max(part.capabilities().tank.length
                                         ? metal.tubeMass(part[m_volume], part.rating())
                                         : metal.sphereMass(part[m_volume], part.rating()),
                                     area * thinnestWall * metal.density);
        return {wall + area * (part[m_insulation] * foamDensity + m_ullage.arealMass(part)),
                wall * metal.heatCapacity};
    }

    void fill(Part &part) const override
    {
        const Vessel::Load load = loadOf(part.state().tuning, part.fluids());
        stirTank(part.state()) = Vessel::contentsOf(part.fluids(), load, part[m_volume]);
        part[part.capabilities().wallTemperature] = load.temperature;
        part.state().pressures[0] = vessel(part).pressure;
    }

    void setElements(Part &part) const override
    {
        const Vessel &held = vessel(part);
        const TankHeat heat(part, held, part[m_volume], part[m_insulation]);
        part.cache<Cache>().ports.setElements(part, held,
                                              {.volume = part[m_volume],
                                               .liquidShare = m_ullage.liquidAtPort(part),
                                               .hasBladder = m_ullage.hasBladder(part),
                                               .heating = part[m_heater] + heat.leak(part),
                                               .contact = heat.contact()});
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

    void deliver(Part &part, int element, const Parcel &parcel) const override
    {
        part.cache<Cache>().ports.deliver(part, element, parcel);
    }

    void declarePower(Part &part) const override { part.bus().ask(part[m_heater] * part.dt()); }

    void advance(Part &part) const override
    {
        const double share = exchangeHeat(part);
        if (part.cache<Cache>().stores != part.state().stores)
            guessAhead(part);
        mixLayers(part, share);

        const Vessel &held = vessel(part);
        m_ullage.advance(part, part[m_volume], held.liquid.volume / part[m_volume]);
        const double through = std::abs(part.moved(0)) + std::abs(part.moved(1));
        const bool wasLiquid = part.fluidOf(m_liquid) != noFluid;
        if (wasLiquid ? held.liquid.parcel.mass() < 1e-6 : held.pressure < 100)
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
        part[m_gasTemperature] = held.gas.parcel.isEmpty()
                                     ? part[part.capabilities().wallTemperature]
                                     : held.gas.temperature;
        part[m_temperature] =
            held.liquid.parcel.isEmpty() ? part[m_gasTemperature] : held.liquid.temperature;
        part[m_liquidMass] = held.liquid.parcel.mass();
        part[m_gasMass] = held.gas.parcel.mass();
        part[m_level] = std::min(1.0, held.liquid.volume / part[m_volume]);
        part[m_pressureShare] = std::min(1.0, held.pressure / std::max(part[m_loadPressure], 1e5));
        part.state().liquid = held.liquid.parcel.dominant();
        part.state().gas = held.gas.parcel.dominant();
    }

    Sway sway(const Part &part) const override
    {
        return m_ullage.sway(part, part[m_volume], part[m_level]);
    }

private:
    struct Cache {
        std::vector<Parcel> stores;
        double volume = 0;
        Vessel::Guess guess;
        Vessel vessel;
        TankPorts ports;
    };

    std::optional<Barrel> shapeOf(const std::vector<double> &tuning) const
    {
        return m_length
                   ? std::optional(Barrel{static_cast<int>(std::lround(tuning[m_length.index])),
                                          static_cast<int>(std::lround(tuning[m_width.index]))})
                   : std::nullopt;
    }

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
        const Vessel::Guess guess{part[m_guess[0]], part[m_guess[1]], part[m_guess[2]]};
        if (cache.stores != part.state().stores || cache.volume != part[m_volume] ||
            cache.guess != guess) {
            cache.guess = guess;
            cache.stores = part.state().stores;
            cache.volume = part[m_volume];
            cache.vessel = Vessel::holding(part.fluids(), cache.stores[contentsStore],
                                           cache.stores[ullageStore], cache.volume, guess);
        }
        return cache.vessel;
    }

    /// A state that drifts steadily is guessed so well that it needs no search. Any other is sought
    /// from where it was: near a critical point the tables allow two, and it must keep to one.
    void guessAhead(Part &part) const
    {
        constexpr double steady = 0.001;
        const Vessel &held = part.cache<Cache>().vessel;
        const std::array now{held.liquid.temperature, held.gas.temperature, held.pressure};
        std::array<double, 3> drift{};
        // A guess within tolerance is kept as it is, and boiling would magnify that error.
        bool isSteady = part.ticks() <= 1 && held.vapourPressure < (1 - steady) * held.pressure;
        for (size_t i = 0; i < now.size(); ++i) {
            drift[i] = now[i] - std::exchange(part[m_before[i]], now[i]);
            isSteady &= std::abs(drift[i]) <= steady * now[i];
        }
        for (size_t i = 0; i < now.size(); ++i)
            part[m_guess[i]] = now[i] + (isSteady ? drift[i] : 0);
    }

    /// Gives the share of the way to equilibrium that its liquid and its gas should go.
    double exchangeHeat(Part &part) const
    {
        constexpr double similar = 0.1;
        std::vector<Parcel> &stores = part.state().stores;
        const Cache &cache = part.cache<Cache>();
        const double stirring = cache.ports.stirring();
        if (stirring >= 1 || std::ranges::any_of(stores, &Parcel::isEmpty))
            stirTank(part.state());
        if (Parcel &contents = stores[contentsStore];
            stores[ullageStore].isEmpty() && contents.mass() < 1e-12) {
            heatWall(part, std::exchange(contents.energy, 0));
            part.expel(contents.takeAll());
        }
        // A step of seconds works from the contents as the flows have left them, so that their heat
        // is not shed a step late. A tick need not. In a far longer step the wall has kept up with
        // the flows. Those work from their start, unless much of the contents has changed since.
        constexpr double wallTime = 10; // s
        const bool isMiddling = part.ticks() > 1 && part.dt() < wallTime;
        const auto isSimilar = [&](const Parcel &now, const Parcel &before) {
            return std::abs(now.mass() - before.mass()) <= similar * before.mass();
        };
        const Vessel &held = !isMiddling && std::ranges::equal(stores, cache.stores, isSimilar)
                                 ? cache.vessel
                                 : vessel(part);
        const TankHeat heat(part, held, part[m_volume], part[m_insulation]);
        const TankHeat::Gains gains =
            heat.exchange(part, held, part[m_heater] * part.dt() * part.bus().granted());
        stores[contentsStore].energy += gains.liquid;
        stores[stores[ullageStore].isEmpty() ? contentsStore : ullageStore].energy += gains.gas;

        for (const auto &[species, mass] : held.mist.components()) {
            const double rained = stores[ullageStore].remove(species, mass);
            const double energy = held.mist.energy * rained / held.mist.mass();
            stores[contentsStore].add({species, rained, energy});
            stores[ullageStore].energy -= energy;
        }
        return std::max(stirring, heat.contact());
    }

    /// Takes its liquid and its gas a share of the way to equilibrium, and further if the liquid
    /// would otherwise be above its boiling point. Small shares are saved up, as finding the
    /// equilibrium is slow.
    void mixLayers(Part &part, double share) const
    {
        constexpr double leastShare = 0.002;
        constexpr double traceShare = 1e-9;
        constexpr double thickMist = 0.5; // of the gas, which is then no gas
        std::vector<Parcel> &stores = part.state().stores;
        const bool isLayered = !stores[ullageStore].isEmpty();
        if (isLayered ? isAtRest(part) : vessel(part).liquid.parcel.isEmpty())
            return;
        part[m_unmixed] = isLayered ? std::min(1.0, part[m_unmixed] + share) : 1;
        if (part[m_unmixed] < leastShare && !vessel(part).isBoiling())
            return;
        const Parcel all = allInTank(part.state());
        const Vessel calm = isLayered ? Vessel::holding(part.fluids(), all, {}, part[m_volume],
                                                        part.cache<Cache>().guess)
                                      : vessel(part);
        // A tank that is brim full, or that has nothing left of its liquid, has no layers.
        if (calm.liquid.volume >= part[m_volume] ||
            (calm.liquid.parcel.isEmpty() && vessel(part).isBoiling())) {
            stirTank(part.state());
            return;
        }
        std::array goals{calm.liquid.stored(), calm.gas.stored()};
        // The search's small error in energy is shared by mass, as the gas alone would feel it.
        goals[contentsStore].energy +=
            (all.energy - goals[contentsStore].energy - goals[ullageStore].energy) *
            goals[contentsStore].mass() / all.mass();
        goals[ullageStore].energy = all.energy - goals[contentsStore].energy;
        const auto approach = [&](double way) {
            for (const int store : {contentsStore, ullageStore}) {
                stores[store] = stores[store].scaled(1 - way);
                stores[store].add(goals.at(store).scaled(way));
            }
        };
        if (part[m_unmixed] >= leastShare)
            approach(std::exchange(part[m_unmixed], 0));
        if (const Vessel &now = vessel(part); isLayered && now.isBoiling()) {
            const double superheat = now.vapourPressure - now.pressure;
            approach(superheat / (superheat + std::max(0.0, calm.pressure - calm.vapourPressure)));
        }
        if (stores[contentsStore].mass() < traceShare * all.mass() ||
            vessel(part).mist.mass() > thickMist * stores[ullageStore].mass())
            stirTank(part.state());
    }

    bool isAtRest(const Part &part) const
    {
        constexpr double unfelt = 2e-6; // of a temperature or a pressure
        const Cache &cache = part.cache<Cache>();
        const Vessel &held = cache.vessel;
        return cache.stores == part.state().stores &&
               std::abs(held.gas.temperature / held.liquid.temperature - 1) < unfelt &&
               std::abs(held.vapourLack) < unfelt * held.pressure;
    }

    Ullage m_ullage;
    Tunable m_length;
    Tunable m_width;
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
    Reading m_gasTemperature;
    Reading m_unmixed;               ///< the share of the way to equilibrium that is still owed
    std::array<Reading, 3> m_guess;  ///< saved, so that a loaded game finds the very same state
    std::array<Reading, 3> m_before; ///< what those were a step earlier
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
