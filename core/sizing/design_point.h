#pragma once

#include "core/sizing/attempt.h"

namespace hardstart {

/// The cycle that meets the goals, with the widest margins that have one. If none has, throws an
/// OutOfReach that says what pressure would.
Cycle designPointOf(const SizingTask &task);

} // namespace hardstart
