#pragma once

#include "core/sizing/goals.h"

#include <stop_token>

namespace hardstart {

/// The design with these parts and pipes sized for `factor` times the flow, at the same pressures.
/// Passages grow by its root, and volumes, powers and stores by all of it, so the burn lasts as
/// long. Thresholds and targets that read those parts follow. `kept` is as in EngineGoals. Throws
/// OutOfReach if a size would leave its range, and NeedsRoom if a larger tank would do. `original`
/// is the design before any tank grew.
ShipDesign scaled(const ShipPlan &plan, const ShipDesign &original, const Catalogue &catalogue,
                  double factor, const std::set<int> &parts, const std::set<int> &pipeIds,
                  const QStringList &kept = {});

/// Fires a design and its scaled copy. Gives goals for each engine, wholly among `parts`, that ran
/// before and is not now the same at `factor` times the thrust.
/// The sizer aims at the middle of a burn, so the goals for a copy that it has already trimmed lean
/// against what is left.
std::vector<EngineGoals> goalsMissedByScaling(const ShipPlan &plan, const ShipDesign &copy,
                                              const std::shared_ptr<const Catalogue> &catalogue,
                                              double factor, const std::set<int> &parts,
                                              bool isTrimmed, const std::stop_token &stop);

} // namespace hardstart
