#include "core/fluids/vessel.h"

#include "core/base/input_error.h"
#include "core/base/units.h"
#include "core/fluids/combustion.h"
#include "core/fluids/find_temperature.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct VesselText {
    Q_DECLARE_TR_FUNCTIONS(Vessel)
};

/// Pa at which burnt gas in a tank is looked up, before its own pressure is known.
constexpr double productPressure = 1e6;

/// A kind of fluid that may condense.
struct Condensable {
    double mass = 0;
    double liquidVolume = 0;  // m³/kg
    double vapourDensity = 0; // kg/m³; 0 where it cannot condense
};

/// m³ of gas space once each fluid has saturated it or run out of liquid.
double gasVolumeOf(const QVarLengthArray<Condensable, 3> &fluids, double volume)
{
    const double reserve = Vessel::reserveShare * volume;
    // Each liquid found shrinks the space, and so may condense another.
    double space = volume + reserve;
    for (qsizetype pass = 0; pass < fluids.size(); ++pass) {
        double left = volume + reserve;
        double packing = 1;
        for (const Condensable &fluid : fluids) {
            if (fluid.vapourDensity > 0 && fluid.mass > fluid.vapourDensity * space) {
                left -= fluid.mass * fluid.liquidVolume;
                packing -= fluid.vapourDensity * fluid.liquidVolume;
            }
        }
        space = packing > 0 ? std::clamp(left / packing, reserve, space) : reserve;
    }
    return space;
}

Vessel atTemperature(const FluidTable &fluids, const Parcel &contents, const Products &products,
                     double volume, double temperature)
{
    QVarLengthArray<Condensable, 3> kinds;
    for (const auto &[species, mass] : contents.components()) {
        const Substance &substance = fluids[species.fluid];
        if (species.burnt || temperature >= substance.criticalTemperature) {
            kinds.append({mass});
        } else {
            kinds.append({mass, substance.saturation(temperature).liquidVolume,
                          1 / substance.vapourVolume(temperature)});
        }
    }

    Vessel vessel{.temperature = temperature, .gasVolume = gasVolumeOf(kinds, volume)};
    vessel.gasPressure = products.mass * products.gas.gasConstant * temperature / vessel.gasVolume;
    vessel.gas.energy = products.mass * products.enthalpy(temperature);
    vessel.heatCapacity = products.mass * products.gas.heatCapacity;
    double liquidCapacity = 0; // m³ at the density that the liquid's flow work is counted with
    double swelling = 0;       // J of flow work in a warm liquid beyond that
    for (qsizetype i = 0; i < kinds.size(); ++i) {
        const auto &[species, mass] = contents.components()[i];
        const double saturated = kinds[i].vapourDensity * vessel.gasVolume;
        const double gas = saturated > 0 ? std::min(mass, saturated) : mass;
        vessel.gas.add(species, gas);
        if (species.burnt)
            continue;
        const Substance &substance = fluids[species.fluid];
        const double partial =
            std::max(1e-30, substance.gasPressure(temperature, vessel.gasVolume / gas));
        vessel.gasPressure += partial;
        vessel.gas.energy += gas * substance.gas(temperature, partial).enthalpy;
        vessel.heatCapacity +=
            gas * (substance.gasHeatCapacity(temperature) - substance.gasConstant);
        if (const double liquid = mass - gas; liquid > 0) {
            vessel.liquid.add(species, liquid);
            vessel.liquid.energy += liquid * substance.liquid(temperature, 0).enthalpy;
            swelling += liquid * substance.vapourPressure(temperature) *
                        (kinds[i].liquidVolume - 1 / substance.liquidDensity);
            vessel.liquidVolume += liquid * kinds[i].liquidVolume;
            liquidCapacity += liquid / substance.liquidDensity;
            vessel.heatCapacity += liquid * substance.liquidHeatCapacity;
        }
    }
    vessel.internalEnergy =
        vessel.liquid.energy + vessel.gas.energy - vessel.gasPressure * vessel.gasVolume - swelling;
    vessel.pressure =
        vessel.gasPressure + Vessel::bulkModulus * std::max(0.0, vessel.liquidVolume / volume - 1);
    vessel.liquid.energy += vessel.pressure * liquidCapacity;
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

Vessel Vessel::holding(const FluidTable &fluids, const Parcel &contents, double volume)
{
    if (contents.isEmpty())
        return {.gasVolume = volume * (1 + reserveShare)};

    const Products products = productsIn(fluids, contents, productPressure);
    const auto at = [&](double temperature) {
        return atTemperature(fluids, contents, products, volume, temperature);
    };
    const double guess = fluids[contents.dominant().fluid].storageTemperature;
    Vessel vessel = at(guess);
    const auto excess = [&](double temperature) {
        if (temperature != vessel.temperature)
            vessel = at(temperature);
        return vessel.internalEnergy - contents.energy;
    };
    // The search ends on the temperature that it last tried, so the values set by that try are the
    // answer's.
    findTemperature(excess, coldest, hottest, guess, vessel.heatCapacity);
    return vessel;
}

Parcel Vessel::contentsOf(const FluidTable &fluids, const Load &stated, double volume)
{
    Load load = stated;
    if (load.fill <= 0)
        load.liquid = noFluid;
    checkLoad(fluids, load);

    Parcel contents;
    double gasVolume = volume * (1 + reserveShare);
    double gasPressure = load.pressure;
    if (load.liquid != noFluid) {
        const Substance &liquid = fluids[load.liquid];
        const Substance::Saturation saturation = liquid.saturation(load.temperature);
        gasVolume -= load.fill * volume;
        gasPressure -= saturation.pressure;
        contents.add({load.liquid}, load.fill * volume / saturation.liquidVolume +
                                        gasVolume / liquid.vapourVolume(load.temperature));
    }
    if (load.gas != noFluid && load.gas != load.liquid && gasPressure > 0) {
        contents.add({load.gas},
                     gasVolume / fluids[load.gas].gas(load.temperature, gasPressure).volume);
    }
    contents.energy = atTemperature(fluids, contents, {}, volume, load.temperature).internalEnergy;
    return contents;
}

} // namespace hardstart
