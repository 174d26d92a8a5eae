#pragma once

#include "core/parts/part.h"

namespace hardstart {

/// A part or a pipe warns above this many times its pressure rating.
inline constexpr double warningFactor = 1.5;

/// Warns of, and then inflicts, too much pressure, heat or speed.
void checkLimits(Part &part);

} // namespace hardstart
