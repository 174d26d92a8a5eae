#pragma once

#include "core/fluids/parcel.h"

namespace hardstart {

/// What a parcel is like at one pressure, taken as one homogeneous fluid.
struct FluidState {
    Species species;            ///< what it looks like; no fluid for a vacuum
    double temperature = 0;     // K
    double density = 0;         // kg/m³
    double gasShare = 1;        ///< of the mass
    double compressibility = 1; ///< d ln ρ / d ln p: 0 for a liquid, 1 for an ideal gas
    double pressureVolume = 0;  ///< p/ρ in J/kg, which is R·T for an ideal gas
    double liquidVolume = 0;    // m³ of liquid in each kg
    double vapourPressure = 0;  // Pa, of the liquid
    double viscosity = 0;       // Pa·s
    double heatCapacity = 0;    // J/kg/K, at constant pressure
    double gamma = 1.4;
    double chokedFlux = 0; ///< Γ², where choked flow is Γ·p·A/√(p/ρ)

    bool isVacuum() const { return species.fluid == noFluid; }
    bool isGas() const { return gasShare >= 0.5; }

    bool operator==(const FluidState &) const = default;
};

} // namespace hardstart
