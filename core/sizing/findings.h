#pragma once

#include "core/sizing/attempt.h"
#include "core/sizing/sizer.h"

/// What the sizer tells the player about its best attempt.
namespace hardstart {

/// Why it misses its goals, and what might help.
QString whyNot(const SizingTask &task, const SizingAttempt &attempt);
/// Each change from `before` with its working, and the pressure budget.
SizingResult resultOf(const SizingTask &task, const SizingAttempt &attempt,
                      const ShipDesign &before);
/// Adds what a test firing reached.
void addProof(SizingResult &result, const Proof &proof);

} // namespace hardstart
