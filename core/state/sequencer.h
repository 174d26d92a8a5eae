#pragma once

#include "core/state/ship.h"

#include <functional>

namespace hardstart {

const Sequence &currentSequence(const Ship &ship);

/// Carries out the steps that are due at the start of a step of `dt` seconds, and moves the ramps
/// on. `set` changes a live tunable.
void advanceSequence(Ship &ship, double dt, const std::function<void(ValueRef, double)> &set);

} // namespace hardstart
