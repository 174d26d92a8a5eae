#pragma once

#include "core/missions/scenario.h"

namespace hardstart {

/// Plays until the mission is won, the ship is lost or the time is up, and gives the game then.
/// A move that is refused is logged and ends the play. With `warp` it takes long steps where it
/// can.
/// `watch` sees the game before each step and each move.
GameState play(const Scenario &scenario, bool warp = true,
               const std::function<void(const GameState &)> &watch = {});

} // namespace hardstart
