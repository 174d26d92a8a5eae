#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// Puts a ship at its launch, with no course and the autopilot off. At time zero near a planet,
/// its start sequence waits for the player.
void placeShip(const WorldState &world, Ship &ship, const Launch &launch);

} // namespace hardstart
