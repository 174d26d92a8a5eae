#pragma once

#include "core/fluids/fluid_table.h"

/// Burning only marks a parcel's components as burnt, and leaves its energy alone. The energy of
/// burnt gas is counted from the flame temperature that cold liquid propellants would reach.
namespace hardstart {

/// The oxidisers and fuels in a parcel, each taken to be all of its main one.
struct Propellants {
    enum class Among { Burnt, Unburnt, All };

    Propellants(const FluidTable &fluids, const Parcel &parcel, Among among);

    /// Oxidiser over fuel by mass; 0 without both.
    double ratio() const { return fuelMass > 0 ? oxidiserMass / fuelMass : 0; }

    FluidId oxidiser = noFluid;
    FluidId fuel = noFluid;
    double oxidiserMass = 0; // kg
    double fuelMass = 0;     // kg
};

/// The burnt share of a parcel.
struct Products {
    double mass = 0; // kg
    BurntGas gas;
    Species looks; ///< the fuel, which colours the flame

    double enthalpy(double temperature) const // J/kg
    {
        return gas.heatCapacity * (temperature - gas.temperature);
    }
    Phase phase(double temperature, double pressure) const;
};

Products productsIn(const FluidTable &fluids, const Parcel &parcel, double pressure);

/// Burns what can burn together. Beyond the reaction's range of ratios the excess is left
/// unburnt, and only cools the rest.
Parcel burnt(const FluidTable &fluids, Parcel parcel);

/// Breaks down every monopropellant, as a catalyst does.
Parcel decomposed(const FluidTable &fluids, Parcel parcel);

/// m/s: thrust in vacuum over mass flow, from a nozzle with no losses.
double idealExhaustSpeed(const FluidTable &fluids, const Parcel &parcel, const FluidState &state,
                         double areaRatio);

} // namespace hardstart
