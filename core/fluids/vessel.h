#pragma once

#include "core/fluids/fluid_table.h"

namespace hardstart {

/// The contents of a closed tank in equilibrium: one temperature, and each liquid under its own
/// vapour pressure.
struct Vessel {
    /// Room for gas alone, as a share of the volume, so that a full tank's pressure is finite.
    static constexpr double reserveShare = 0.002;
    /// Pa: how liquid and wall together resist overfilling.
    static constexpr double bulkModulus = 1e9;

    /// `contents.energy` is its internal energy.
    static Vessel holding(const FluidTable &fluids, const Parcel &contents, double volume);

    /// How a tank is filled.
    struct Load {
        FluidId liquid = noFluid;
        double fill = 0; ///< share of the volume
        FluidId gas = noFluid;
        double pressure = 0;    // Pa, total; unused without a gas
        double temperature = 0; // K
    };
    /// Throws InputError where the load could not be as stated.
    static Parcel contentsOf(const FluidTable &fluids, const Load &load, double volume);

    // These two carry the enthalpy with which they would leave.
    Parcel liquid;
    Parcel gas;
    double temperature = 0;    // K; 0 when empty
    double gasPressure = 0;    // Pa
    double pressure = 0;       // Pa: more than the gas's when overfull
    double liquidVolume = 0;   // m³
    double gasVolume = 0;      // m³, with the reserve
    double internalEnergy = 0; // J
    double heatCapacity = 0;   // J/K, leaving out evaporation
};

} // namespace hardstart
