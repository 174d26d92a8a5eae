#pragma once

#include "core/state/ship.h"

namespace hardstart {

/// Readies a copy of a ship, as it now is, for a report: settles its tanks and lights its engines.
void ignite(Ship &ship);

} // namespace hardstart
