#pragma once

#include "core/motion/stack.h"

namespace hardstart {

/// m from a ship's lowest point, gear included, to the ground.
double clearance(const Ship &ship, const Planet &planet);
/// Stands a ship on the ground beneath it, parked.
void setDown(Ship &ship, const Planet &planet);

/// Has the ground push back on a stack that has just been moved through a step, and logs
/// landings, parking and crashes. Says whether anything broke.
bool meetGround(WorldState &world, Stack &stack, double dt);

} // namespace hardstart
