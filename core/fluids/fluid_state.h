#pragma once

#include "core/fluids/parcel.h"

namespace hardstart {

/// Pa. Properties are never worked out below this, where volumes would have no bound.
inline constexpr double thinnestPressure = 1e-3;

/// Pa. Trapped fluid never pushes harder than this, even on parts that cannot break.
inline constexpr double crushingPressure = 1e9;

/// What a parcel is like at one pressure, taken as one homogeneous fluid.
struct FluidState {
    Species species;        ///< what it looks like; no fluid for a vacuum
    double pressure = 0;    // Pa
    double temperature = 0; // K
    double density = 0;     // kg/m³
    double gasShare = 1;    ///< of the volume; a dense supercritical fluid counts as part liquid
    double compressibility = 1; ///< d ln ρ / d ln p: 0 for a liquid, 1 for an ideal gas
    double liquidDensity = 0;   // kg/m³ that it would have as a stored liquid
    double vapourPressure = 0;  // Pa, of the liquid in it
    double flashExpansion = 0;  ///< growth of ln volume as the ln of its boiling pressure falls
    /// The share of its vapour pressure by which a liquid's pressure falls below that, in a hole
    /// that its flashing has choked.
    double flashShare = 0;
    double vapourShare = 0;  ///< of the volume: the vapour of the liquid that is boiling
    double viscosity = 1e-5; // Pa·s
    double heatCapacity = 0; // J/kg/K, of its liquid as stored and of its gas as an ideal one
    double gamma = 1.4;
    double chokedFlux = 0.47; ///< Γ², where choked flow is Γ·p·A/√(p/ρ)

    bool isVacuum() const { return species.fluid == noFluid; }
    bool isGas() const { return gasShare >= 0.5; }
    /// p/ρ in J/kg, which is R·T for an ideal gas.
    double pressureVolume() const { return density > 0 ? pressure / density : 0; }

    bool operator==(const FluidState &) const = default;
};

} // namespace hardstart
