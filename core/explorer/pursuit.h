#pragma once

#include "core/world/world_state.h"

/// The Adversary is a front that sweeps outward, at each tier's pace.
namespace hardstart::explorer {

/// These throw InputError outside Explorer.
const Campaign &campaignOf(const WorldState &world);
Campaign &campaignOf(WorldState &world);

bool isPursued(const WorldState &world);
/// s from now until the Adversary's front reaches a depth; negative once it has passed, and
/// `never` with no pursuer. Work on the ship counts as time gone.
double leadAt(const WorldState &world, double depth);
/// The same for where the player is.
double lead(const WorldState &world);
/// m outward that the front has come by some seconds from now. Only if there is a pursuer.
double frontDepth(const WorldState &world, double later = 0);
/// s that the tiers' own pace takes from the start to a depth.
double pacedTime(double depth);

/// Throws InputError if the Adversary would arrive before so many more seconds of work are done.
void requireTime(const WorldState &world, double seconds);
void spendTime(WorldState &world, double seconds);

} // namespace hardstart::explorer
