#pragma once

#include "core/missions/mission.h"

namespace hardstart {

/// What a condition's instrument or part shows; NaN if there is nothing to read.
double readingOf(const Condition &condition, const WorldState &world);

} // namespace hardstart
