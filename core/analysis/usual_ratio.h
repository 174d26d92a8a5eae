#pragma once

#include "core/fluids/fluid_table.h"
#include "core/ship/ship_plan.h"

namespace hardstart {

/// The mixture ratio, to a tenth, at which an engine's propellants give the most specific impulse.
/// None unless its tanks hold an oxidiser and a fuel that burn together.
std::optional<double> usualRatio(const ShipPlan &plan, const FluidTable &fluids,
                                 const Engine &engine);

} // namespace hardstart
