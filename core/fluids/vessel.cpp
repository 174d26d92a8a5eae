#include "core/fluids/vessel.h"

#include "core/base/input_error.h"
#include "core/base/units.h"
#include "core/fluids/combustion.h"
#include "core/fluids/find_root.h"

#include <QCoreApplication>
#include <QVarLengthArray>

namespace hardstart {
namespace {

struct VesselText {
    Q_DECLARE_TR_FUNCTIONS(Vessel)
};

/// Pa at which burnt gas in a tank is looked up, before its own pressure is known.
constexpr double productPressure = 1e6;

/// Fluids at one temperature in part of a tank. Each search starts from the last one's answer.
class Zone
{
public:
    enum class Phases { Both, LiquidOnly };

    Zone(const FluidTable &fluids, const Parcel &contents, Phases phases,
         double nearTemperature = 0)
        : m_contents(contents), m_products(productsIn(fluids, contents, productPressure)),
          m_phases(phases),
          temperature(nearTemperature > 0 ? std::max(nearTemperature, coldest)
                                          : fluids[contents.dominant().fluid].storageTemperature)
    {
        for (const auto &[species, mass] : contents.components()) {
            if (species.burnt)
                continue;
            m_members.append({species, &fluids[species.fluid], mass});
            if (phases == Phases::LiquidOnly)
                m_hottest = std::min(m_hottest, fluids[species.fluid].criticalTemperature);
        }
    }

    /// Finds the temperature that its energy gives, in `space` m³ of which the gas has at least
    /// `reserve`, with its liquid under a pressure.
    void settle(double space, double reserve, double pressure)
    {
        const double guess = std::min(temperature, m_hottest);
        take(guess, space, reserve, pressure);
        const auto excess = [&](double tried) {
            if (tried != temperature)
                take(tried, space, reserve, pressure);
            return energy - m_contents.energy;
        };
        findRoot(excess, {coldest, m_hottest}, guess, m_capacity, 1e-7);
    }

    void take(double newTemperature, double space, double reserve, double pressure)
    {
        const double spring = gasVolume > 0 ? gasVolume / temperature : 0;
        temperature = newTemperature;
        divide(space, reserve, pressure);
        gasPressure = m_products.mass * m_products.gas.gasConstant * temperature / gasVolume;
        energy = m_products.mass * m_products.enthalpy(temperature) - gasPressure * gasVolume;
        m_capacity = m_products.mass * m_products.gas.heatCapacity;
        liquidVolume = give = 0;
        for (Member &member : m_members) {
            if (member.gasMass > 0) {
                if (member.gasMass == member.mass) {
                    member.gas = member.substance->gasFilling(gasVolume / member.mass, temperature,
                                                              member.partial * spring *
                                                                  temperature / gasVolume);
                }
                member.partial = member.gas.pressure;
                gasPressure += member.partial;
                energy += member.gasMass * member.gas.internalEnergy();
                m_capacity += member.gasMass * member.gas.isochoricCapacity();
            }
            if (const double mass = member.mass - member.gasMass; mass > 0) {
                liquidVolume += mass * member.liquid.volume;
                give += mass * member.liquid.volume * member.liquid.softness / pressure;
                energy += mass * member.liquid.internalEnergy();
                m_capacity += mass * member.liquid.heatCapacity;
            }
        }
    }

    Vessel::Layer liquid(double pressure) const
    {
        Vessel::Layer layer{.volume = liquidVolume, .temperature = temperature};
        for (const Member &member : m_members) {
            const double mass = member.mass - member.gasMass;
            if (mass <= 0)
                continue;
            layer.parcel.add(member.species, mass);
            layer.internalEnergy += mass * member.liquid.internalEnergy();
            layer.heatCapacity += mass * member.liquid.heatCapacity;
            blendIn(layer, mass * member.liquid.volume / liquidVolume, mass, member.liquid,
                    member.substance->liquidConductivity);
        }
        layer.parcel.energy = layer.internalEnergy + pressure * liquidVolume;
        return finished(std::move(layer));
    }

    Vessel::Layer gas() const
    {
        Vessel::Layer layer{.volume = gasVolume, .temperature = temperature};
        double stiffness = 0; // Pa
        const auto add = [&](double mass, const Phase &phase, double gasConstant) {
            layer.internalEnergy += mass * phase.internalEnergy();
            layer.heatCapacity += mass * phase.isochoricCapacity();
            stiffness += phase.pressure / phase.softness;
            blendIn(layer, phase.pressure / gasPressure, mass, phase,
                    gasConductivity(phase.viscosity, phase.isochoricCapacity() + gasConstant,
                                    gasConstant));
        };
        for (const Member &member : m_members) {
            layer.parcel.add(member.species, member.gasMass);
            if (member.gasMass > 0)
                add(member.gasMass, member.gas, member.substance->gasConstant);
        }
        for (const auto &[species, mass] : m_contents.components())
            layer.parcel.add(species, species.burnt ? mass : 0);
        if (m_products.mass > 0) {
            const double gasConstant = m_products.gas.gasConstant;
            add(m_products.mass,
                m_products.phase(temperature,
                                 m_products.mass * gasConstant * temperature / gasVolume),
                gasConstant);
        }
        layer.parcel.energy = layer.internalEnergy + gasPressure * gasVolume;
        layer.softness = 1 / stiffness;
        return finished(std::move(layer));
    }

    /// Pa at which its liquids boil. One that is too hot to be liquid boils at any pressure.
    double vapourPressure() const
    {
        constexpr double nearlyCritical = 0.9999;
        if (temperature > nearlyCritical * m_hottest)
            return crushingPressure;
        double sum = 0;
        for (const Member &member : m_members)
            sum += member.gasMass < member.mass ? member.substance->vapourPressure(temperature) : 0;
        return sum;
    }

    /// Pa of the gases that are also in a parcel.
    double partialPressureOf(const Parcel &parcel) const
    {
        double sum = 0;
        for (const Member &member : m_members)
            sum += parcel.massOf(member.species) > 0 ? member.partial : 0;
        return sum;
    }

private:
    struct Member {
        Species species;
        const Substance *substance = nullptr;
        double mass = 0;    // kg
        double gasMass = 0; // kg
        double partial = 0; // Pa
        Phase liquid;
        Phase gas;
    };

    /// Finds the gas's space, once each fluid has saturated it or run out of liquid.
    void divide(double space, double reserve, double pressure)
    {
        // Above its critical temperature a fluid fills the reserve too. So that nothing jumps
        // there, a liquid takes the reserve over as it nears that.
        constexpr double yieldsFrom = 0.97;
        constexpr double mostYielded = 0.999;
        const auto mayCondense = [this](const Member &member) {
            return temperature < member.substance->criticalTemperature;
        };
        for (Member &member : m_members) {
            member.gasMass = m_phases == Phases::Both ? member.mass : 0;
            if (m_phases == Phases::LiquidOnly)
                member.liquid = member.substance->liquid(temperature, pressure);
            else if (mayCondense(member))
                member.gas = member.substance->gas(temperature,
                                                   member.substance->vapourPressure(temperature));
        }
        gasVolume = space;
        yielded = 0;
        // Each liquid found shrinks the space, and so may condense another.
        double left = space;
        double packing = 1;
        for (bool hasShrunk = m_phases == Phases::Both; std::exchange(hasShrunk, false);) {
            for (Member &member : m_members) {
                if (member.gasMass == 0 || !mayCondense(member) ||
                    member.mass * member.gas.volume <= gasVolume)
                    continue;
                member.liquid = member.substance->liquid(temperature, pressure);
                member.gasMass = 0;
                left -= member.mass * member.liquid.volume;
                packing -= member.liquid.volume / member.gas.volume;
                const double nearness = temperature / member.substance->criticalTemperature;
                yielded = std::max(yielded, mostYielded * reserve * (nearness - yieldsFrom) /
                                                (1 - yieldsFrom));
                const double least = std::min(reserve - yielded, gasVolume);
                gasVolume = packing > 0 ? std::clamp(left / packing, least, gasVolume) : least;
                hasShrunk = true;
            }
        }
        for (Member &member : m_members) {
            if (m_phases == Phases::Both && member.gasMass == 0)
                member.gasMass = gasVolume / member.gas.volume;
        }
    }

    /// `share` is of the layer's volume, or of its pressure.
    static void blendIn(Vessel::Layer &layer, double share, double mass, const Phase &phase,
                        double conductivity)
    {
        layer.softness += share * phase.softness / phase.pressure;
        layer.convector.heatCapacity += mass * phase.heatCapacity;
        layer.convector.expansivity += share * phase.expansivity();
        layer.convector.viscosity += share * phase.viscosity;
        layer.convector.conductivity += share * conductivity;
    }

    static Vessel::Layer finished(Vessel::Layer layer)
    {
        if (const double mass = layer.parcel.mass(); mass > 0) {
            layer.convector.density = mass / layer.volume;
            layer.convector.heatCapacity /= mass;
        }
        return layer;
    }

    const Parcel &m_contents;
    Products m_products;
    Phases m_phases;
    QVarLengthArray<Member, 3> m_members; ///< unburnt
    double m_hottest = hottest;           // K
    double m_capacity = 0;                // J/K

public:
    double temperature;      // K
    double gasVolume = 0;    // m³
    double gasPressure = 0;  // Pa
    double liquidVolume = 0; // m³
    double yielded = 0;      // m³ of the reserve that the liquid may take
    double give = 0;         // m³/Pa of the liquid
    double energy = 0;       // J
};

/// A liquid is under the pressure of the gas, or under more if that is what makes it fit. `settle`
/// brings both zones to a pressure; they may be one zone.
template <typename Settle>
Vessel vesselOf(const Zone &below, const Zone &above, double volume, double nearPressure,
                const Settle &settle)
{
    constexpr double tolerance = 2e-7;
    const auto excess = [&](double pressure) {
        settle(pressure);
        const double overGas = pressure - above.gasPressure;
        return below.give > 0
                   ? std::min(overGas, (volume + below.yielded - below.liquidVolume) / below.give)
                   : overGas;
    };
    const double first = nearPressure > 0 ? std::min(nearPressure, crushingPressure) : atmosphere;
    double pressure = first - excess(first);
    const double squeezed = std::abs(pressure - first) * below.give; // m³
    if (squeezed > tolerance * std::min(above.gasVolume, volume - below.liquidVolume)) {
        const double slope = 1 + above.gasPressure * below.give / above.gasVolume;
        pressure = findRoot(excess, {1e-30, crushingPressure}, pressure, slope, tolerance);
    }
    const bool isOverfull = pressure > (1 + 50 * tolerance) * above.gasPressure &&
                            below.liquidVolume > (1 - Vessel::reserveShare) * volume;
    Vessel vessel{.gas = above.gas(),
                  .gasPressure = above.gasPressure,
                  .pressure = isOverfull ? pressure : above.gasPressure,
                  .vapourPressure = below.vapourPressure()};
    vessel.liquid = below.liquid(vessel.pressure);
    if (isOverfull)
        vessel.liquid.volume = std::max(vessel.liquid.volume, volume);
    return vessel;
}

void checkLoad(const FluidTable &fluids, const Vessel::Load &load)
{
    constexpr double leeway = 0.02; // for a pressure typed from a table
    const QString temperature = formatValue(load.temperature, Quantity::Temperature);
    double gasPressure = load.pressure;
    if (load.liquid != noFluid) {
        const Substance &liquid = fluids[load.liquid];
        if (load.temperature >= liquid.criticalTemperature) {
            throw InputError(
                VesselText::tr("%1 cannot be liquid at %2; cool it below %3, or load it as the gas")
                    .arg(liquid.label, temperature,
                         formatValue(liquid.criticalTemperature, Quantity::Temperature)));
        }
        const double vapourPressure = liquid.vapourPressure(load.temperature);
        gasPressure -= vapourPressure;
        if (load.gas != noFluid && gasPressure < -leeway * vapourPressure) {
            throw InputError(
                VesselText::tr("%1 at %2 boils below %3; raise the pressure or cool it")
                    .arg(liquid.label, temperature,
                         formatValue(vapourPressure, Quantity::Pressure)));
        }
    }
    if (load.gas == noFluid || load.gas == load.liquid)
        return;
    const Substance &gas = fluids[load.gas];
    const double limit = gas.vapourPressure(load.temperature);
    if (load.temperature < gas.criticalTemperature && gasPressure > (1 + leeway) * limit) {
        throw InputError(
            VesselText::tr("%1 at %2 condenses above %3; choose another gas or lower the pressure")
                .arg(gas.label, temperature, formatValue(limit, Quantity::Pressure)));
    }
}

} // namespace

Parcel Vessel::Layer::stored() const
{
    Parcel result = parcel;
    result.energy = internalEnergy;
    return result;
}

Vessel Vessel::holding(const FluidTable &fluids, const Parcel &contents, double volume)
{
    return holding(fluids, contents, {}, volume, {});
}

Vessel Vessel::holding(const FluidTable &fluids, const Parcel &contents, const Parcel &ullage,
                       double volume, const Guess &guess)
{
    const double reserve = reserveShare * volume;
    const auto isBurnt = [](const Parcel::Component &each) { return each.species.burnt; };
    if (contents.isEmpty() || ullage.isEmpty() ||
        std::ranges::any_of(contents.components(), isBurnt)) {
        Parcel both = contents;
        both.add(ullage);
        if (both.isEmpty())
            return {.gas = {.volume = volume + reserve}};
        Zone all(fluids, both, Zone::Phases::Both, guess.liquidTemperature);
        return vesselOf(all, all, volume, guess.pressure,
                        [&](double pressure) { all.settle(volume + reserve, reserve, pressure); });
    }
    Zone below(fluids, contents, Zone::Phases::LiquidOnly, guess.liquidTemperature);
    Zone above(fluids, ullage, Zone::Phases::Both, guess.gasTemperature);
    Vessel vessel = vesselOf(below, above, volume, guess.pressure, [&](double pressure) {
        below.settle(volume, reserve, pressure);
        above.settle(reserve + std::max(0.0, volume - below.liquidVolume), reserve / 2, pressure);
    });
    vessel.vapourLack = vessel.vapourPressure - above.partialPressureOf(contents);
    if (above.liquidVolume > 0) {
        const Layer mist = above.liquid(vessel.gasPressure);
        vessel.mist = mist.stored();
        vessel.gas.parcel.add(mist.parcel);
        vessel.gas.internalEnergy += mist.internalEnergy;
        vessel.gas.volume += mist.volume;
    }
    return vessel;
}

double Vessel::energyAt(const FluidTable &fluids, const Parcel &contents, double volume,
                        double temperature)
{
    const double reserve = reserveShare * volume;
    Zone all(fluids, contents, Zone::Phases::Both);
    vesselOf(all, all, volume, 0,
             [&](double pressure) { all.take(temperature, volume + reserve, reserve, pressure); });
    return all.energy;
}

Parcel Vessel::contentsOf(const FluidTable &fluids, const Load &stated, double volume)
{
    Load load = stated;
    if (load.fill <= 0)
        load.liquid = noFluid;
    checkLoad(fluids, load);

    Parcel contents;
    const double reserve = reserveShare * volume;
    const bool hasGas = load.gas != noFluid && load.gas != load.liquid;
    const double vapour =
        load.liquid == noFluid ? 0 : fluids[load.liquid].vapourPressure(load.temperature);
    const double pressure = std::max({hasGas ? load.pressure : 0, vapour});
    const double gasVolume = volume + reserve - (load.liquid == noFluid ? 0 : load.fill * volume);
    if (load.liquid != noFluid) {
        const Substance &liquid = fluids[load.liquid];
        contents.add({load.liquid},
                     load.fill * volume / liquid.liquid(load.temperature, pressure).volume +
                         gasVolume / liquid.gas(load.temperature, vapour).volume);
    }
    if (pressure > vapour) {
        contents.add({load.gas},
                     gasVolume / fluids[load.gas].gas(load.temperature, pressure - vapour).volume);
    }
    if (!contents.isEmpty()) {
        Zone all(fluids, contents, Zone::Phases::Both);
        all.take(load.temperature, volume + reserve, reserve, pressure);
        contents.energy = all.energy;
    }
    return contents;
}

} // namespace hardstart
