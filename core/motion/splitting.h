#pragma once

#include "core/ship/cuts.h"
#include "core/state/world_state.h"

/// How one ship becomes two.
namespace hardstart {

/// Makes debris, last in the world, of some of a ship's tiles.
void split(WorldState &world, int shipId, Tiles dropped);
/// Makes debris a ship that can be flown, with its valves and pumps as designed.
void revive(Ship &debris);
/// The tunable that is held at its least in debris, so that its engines stop; -1 if there is none.
int cutOffSetting(const PartType &type);

// These say whether the world's ships have changed.

/// The largest piece stays the ship, and the others become debris.
bool breakInto(WorldState &world, int shipId, std::vector<Tiles> pieces);
/// Frees the pieces that only a burst part held on.
bool shedWreckage(WorldState &world, int shipId);
bool removeDebris(WorldState &world, const std::function<bool(const Ship &)> &isLost);

} // namespace hardstart
