#pragma once

#include "core/explorer/campaign.h"

/// The Adversary is a front that sweeps outward, at each tier's pace.
namespace hardstart::explorer {

/// See Difficulty::assisted.
bool isAssisted(const GameState &game);
bool isPursued(const GameState &game);
/// s from now until the Adversary's front reaches a depth; negative once it has passed, and
/// `never` with no pursuer. Work on the ship counts as time gone.
double leadAt(const GameState &game, double depth);
/// The same for where the player is.
double lead(const GameState &game);
/// m outward that the front has come by some seconds from now. Only if there is a pursuer.
double frontDepth(const GameState &game, double later = 0);
/// s that the tiers' own pace takes from the start to a depth.
double pacedTime(double depth);

/// Throws InputError if the Adversary would arrive before so many more seconds of work are done.
void requireTime(const GameState &game, double seconds);
void spendTime(GameState &game, double seconds);

} // namespace hardstart::explorer
