#include "core/fluids/combustion.h"

#include "core/fluids/gas_dynamics.h"

#include <algorithm>
#include <cmath>

namespace hardstart {
namespace {

/// Marks up to `mass` of a fluid as burnt, counting what is burnt already.
void markBurnt(Parcel &parcel, FluidId fluid, double mass)
{
    const Species product{fluid, true};
    parcel.add(product, parcel.remove({fluid}, mass - parcel.massOf(product)));
}

double wholeMassOf(const Parcel &parcel, FluidId fluid)
{
    return parcel.massOf({fluid, false}) + parcel.massOf({fluid, true});
}

} // namespace

Propellants::Propellants(const FluidTable &fluids, const Parcel &parcel, Among among)
{
    double mostOxidiser = 0;
    double mostFuel = 0;
    for (const auto &[species, mass] : parcel.components()) {
        if (among != Among::All && species.burnt != (among == Among::Burnt))
            continue;
        if (fluids.isOxidiser(species.fluid)) {
            oxidiserMass += mass;
            if (mass > mostOxidiser)
                std::tie(oxidiser, mostOxidiser) = std::pair(species.fluid, mass);
        } else if (fluids.isFuel(species.fluid)) {
            fuelMass += mass;
            if (mass > mostFuel)
                std::tie(fuel, mostFuel) = std::pair(species.fluid, mass);
        }
    }
}

Phase Products::phase(double temperature, double pressure) const
{
    constexpr double viscosityAt3000K = 8.63e-5; // Pa·s; it goes as the 3/4 power of temperature
    const double root = std::sqrt(temperature / 3000);
    const double cooling = gas.gasConstant / gas.heatCapacity;
    return {.pressure = pressure,
            .temperature = temperature,
            .enthalpy = enthalpy(temperature),
            .volume = gas.gasConstant * temperature / pressure,
            .heatCapacity = gas.heatCapacity,
            .swelling = cooling / pressure,
            .softness = 1 - cooling,
            .viscosity = viscosityAt3000K * root * std::sqrt(root)};
}

Products productsIn(const FluidTable &fluids, const Parcel &parcel, double pressure)
{
    double mass = 0;
    for (const Parcel::Component &component : parcel.components())
        mass += component.species.burnt ? component.mass : 0;
    if (mass == 0)
        return {};

    const Propellants from(fluids, parcel, Propellants::Among::Burnt);
    const Species looks{from.fuel == noFluid ? from.oxidiser : from.fuel, true};
    if (const Reaction *reaction = fluids.reaction(from.oxidiser, from.fuel))
        return {mass, reaction->gas(from.ratio(), pressure), looks};
    // The exhausts of two unlike engines have met, and no table covers their main ingredients.
    constexpr BurntGas ordinary{2000, 400, 1.25, 2000, 0.433};
    return {mass, ordinary, looks.fluid == noFluid ? parcel.dominant() : looks};
}

Parcel burnt(const FluidTable &fluids, Parcel parcel)
{
    const Propellants found(fluids, parcel, Propellants::Among::All);
    const Reaction *reaction =
        found.ratio() > 0 ? fluids.reaction(found.oxidiser, found.fuel) : nullptr;
    if (!reaction)
        return parcel;
    // The margin absorbs rounding, so that a mixture within the range burns completely.
    constexpr double margin = 1 + 1e-12;
    const double oxidiser = wholeMassOf(parcel, found.oxidiser);
    const double fuel = wholeMassOf(parcel, found.fuel);
    markBurnt(parcel, found.oxidiser, margin * std::min(oxidiser, fuel * reaction->leanestRatio()));
    markBurnt(parcel, found.fuel, margin * std::min(fuel, oxidiser / reaction->richestRatio()));
    return parcel;
}

Parcel decomposed(const FluidTable &fluids, Parcel parcel)
{
    const Parcel before = parcel;
    for (const auto &[species, mass] : before.components()) {
        if (!species.burnt &&
            (fluids.reaction(species.fluid, noFluid) || fluids.reaction(noFluid, species.fluid)))
            parcel.add({species.fluid, true}, parcel.remove(species, mass));
    }
    return parcel;
}

double idealExhaustSpeed(const FluidTable &fluids, const Parcel &parcel, const FluidState &state,
                         double areaRatio)
{
    constexpr double leastGamma = 1.05;
    constexpr double monatomicGamma = 5.0 / 3;
    constexpr double meanTemperatureShare = 0.7;
    const double liquidWork = 2 * state.pressureVolume() * (1 - state.gasShare);
    if (state.gasShare == 0)
        return std::sqrt(liquidWork);

    // A plain gas loses heat capacity as it cools in the nozzle. Its value at 70% of the chamber
    // temperature stands for the whole expansion.
    const double mass = parcel.mass();
    double capacityLost = 0;
    for (const auto &[species, componentMass] : parcel.components()) {
        if (!species.burnt) {
            const Substance &substance = fluids[species.fluid];
            capacityLost += componentMass / mass *
                            (substance.gasHeatCapacity(state.temperature) -
                             substance.gasHeatCapacity(meanTemperatureShare * state.temperature));
        }
    }
    const double gasConstant = state.heatCapacity * (1 - 1 / state.gamma);
    const double gamma = std::clamp(1 / (1 - gasConstant / (state.heatCapacity - capacityLost)),
                                    leastGamma, monatomicGamma);

    const Products products = productsIn(fluids, parcel, state.pressure);
    const double impulse = vacuumImpulseOf(gamma, areaRatio) *
                           std::lerp(1, products.gas.impulseGain(areaRatio), products.mass / mass);
    return std::sqrt(liquidWork + state.gasShare * state.pressureVolume() * impulse * impulse);
}

} // namespace hardstart
