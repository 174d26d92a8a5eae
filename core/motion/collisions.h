#pragma once

#include "core/motion/stack.h"

namespace hardstart {

/// Before a step: gives stacks that would meet during it the impulses that stop them at first
/// touch, however fast they close. Says whether anything broke.
bool collide(WorldState &world, std::vector<Stack> &stacks, double dt);

} // namespace hardstart
