#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// s that a step may last before flight needs looking at again; 0 where it must tick.
double longestFlightStep(const WorldState &world);
/// s, at least, until a ship meets air, ground or another ship, or has a burn to make.
double untilEvent(const WorldState &world, const Ship &ship);

} // namespace hardstart
