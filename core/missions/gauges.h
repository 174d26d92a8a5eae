#pragma once

#include "core/missions/mission.h"

namespace hardstart {

struct Ship;

/// What a condition's instrument or part shows; NaN if there is nothing to read.
double readingOf(const Condition &condition, const WorldState &world);

/// The same for one instrument of any ship. Empty for an unknown name.
std::optional<double> gaugeReading(const QString &name, const WorldState &world, const Ship &ship);

} // namespace hardstart
