#pragma once

#include "core/world/world_state.h"

namespace hardstart {

/// s that a step may last before flight needs looking at again; 0 where it must tick.
double longestStep(const WorldState &world);
/// s, at least, until the player's ship meets air, ground or another ship, or has a burn to make.
double untilEvent(const WorldState &world);

} // namespace hardstart
