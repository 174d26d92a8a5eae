#pragma once

#include "core/fluids/fluid_table.h"

#include <span>

/// How completely a chamber burns what is sprayed into it. docs/thrust-chambers.md gives the model.
namespace hardstart {

/// Below this share of the chamber's pressure, a liquid injector's drop lets the engine chug.
inline constexpr double leastInjectorDrop = 0.05;

/// What a chamber's injectors make of their feed.
struct Spray {
    /// `feeds` are at the injectors that flow, and `pressure` is the chamber's.
    static Spray of(const FluidTable &fluids, std::span<const FluidState> feeds, double pressure);

    /// s in which three quarters of it burns, to make `flow` kg/s of this gas.
    double burningTime(const FluidState &gas, double flow) const;
    /// The share of the ideal c* that poor mixing costs, in a flame of this gas.
    double mixingLoss(const FluidTable &fluids, const FluidState &gas) const;
    /// How far the chamber's pressure swings, as a share of itself.
    double roughness() const;

    /// The softest injector's drop over the chamber's pressure. A gas's counts for more.
    double stiffness = 0;
    double slowness = 0; ///< 1 for storable liquids that need a spark
};

/// The share of the ideal c* that is reached after a stay of `stays` burning times.
double combustionEfficiency(double stays, double mixingLoss, double roughness);
/// The same that a film costs, which is this share of the whole flow.
double filmLoss(double filmFlowShare);

} // namespace hardstart
