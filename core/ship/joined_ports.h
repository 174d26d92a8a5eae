#pragma once

#include "core/ship/ship_plan.h"

namespace hardstart {

/// The other ports that pipes alone join to one.
std::vector<HexMap::Port> portsJoinedTo(const ShipPlan &plan, HexMap::Port port);

} // namespace hardstart
