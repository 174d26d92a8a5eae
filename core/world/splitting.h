#pragma once

#include "core/world/world_state.h"

/// How one ship becomes two. Each says whether the world's ships have changed.
namespace hardstart {

/// Drops whatever is below each decoupler that has just been fired.
bool fireDecouplers(WorldState &world);
/// Frees the pieces that only a burst part held on.
bool shedWreckage(WorldState &world, int shipId);
/// Forgets debris that is far from the player, and has crashed or is falling through air. Explorer
/// forgets all that is far.
bool sweepDebris(WorldState &world);

} // namespace hardstart
