#pragma once

#include "core/fluids/convection.h"
#include "core/fluids/fluid_table.h"

namespace hardstart {

/// The contents of a closed tank: a liquid, and a gas over it.
struct Vessel {
    /// Room for gas alone, as a share of the volume, so that a full tank's gas has a pressure.
    static constexpr double reserveShare = 0.002;

    // The energy of each parcel that these take is its internal energy.
    /// In equilibrium: at one temperature, and each liquid under its own vapour pressure.
    static Vessel holding(const FluidTable &fluids, const Parcel &contents, double volume);
    /// Where the search for a state begins. It saves time, and 0 is for not known.
    struct Guess {
        double liquidTemperature = 0; // K
        double gasTemperature = 0;    // K
        double pressure = 0;          // Pa

        bool operator==(const Guess &) const = default;
    };
    /// A liquid and a gas that share only their pressure. With no `ullage`, as above.
    static Vessel holding(const FluidTable &fluids, const Parcel &contents, const Parcel &ullage,
                          double volume, const Guess &guess);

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
    /// J of internal energy that some contents have, in equilibrium at a temperature.
    static double energyAt(const FluidTable &fluids, const Parcel &contents, double volume,
                           double temperature);

    /// One of its two layers.
    struct Layer {
        Parcel parcel;             ///< with the enthalpy with which it would leave
        double internalEnergy = 0; // J
        double volume = 0;         // m³; the gas's includes the reserve
        double temperature = 0;    // K
        double heatCapacity = 0;   // J/K in the closed tank, leaving out evaporation
        double softness = 0; // 1/Pa: the share of its volume that a pascal takes, with no heat
        Convector convector;

        /// With its internal energy.
        Parcel stored() const;
    };

    /// Whether its liquid is warmer than its boiling point.
    bool isBoiling() const { return vapourPressure > pressure; }
    /// The gas's p·V^γ is constant as it is squeezed.
    double gasExponent() const { return 1 / (gas.softness * gasPressure); }

    Layer liquid;
    Layer gas;
    Parcel mist;               ///< what has condensed out of the gas, and is still part of it
    double gasPressure = 0;    // Pa
    double pressure = 0;       // Pa: more than the gas's when overfull
    double vapourPressure = 0; // Pa at which its liquid boils
    double vapourLack = 0;     // Pa by which that liquid's vapour falls short of that
};

} // namespace hardstart
