#pragma once

#include "core/ship/ship_plan.h"

#include <QSet>

namespace hardstart {

/// The other ports that pipes alone join to one.
std::vector<HexMap::Port> portsJoinedTo(const ShipPlan &plan, HexMap::Port port);

/// By index: the pipes that lead from these parts only to each other.
QSet<int> pipesAmong(const ShipPlan &plan, const QSet<QString> &parts);

} // namespace hardstart
