#pragma once

#include "core/explorer/campaign.h"
#include "core/modes/game_mode.h"

namespace hardstart::explorer {

/// A contact is alongside within this gap and this speed. A line then keeps the two together.
inline constexpr double alongsideGap = 30;    // m
inline constexpr double alongsideSpeed = 0.3; // m/s

/// Explorer's rules, for a game whose mode's state is a Campaign.
const GameMode &referee();

/// Readies a run that has been read from a file. Throws InputError if it names something that does
/// not exist.
void resumeRun(GameState &game, DriveExamples examples);

} // namespace hardstart::explorer
