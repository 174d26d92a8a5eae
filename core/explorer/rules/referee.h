#pragma once

#include "core/explorer/campaign.h"
#include "core/modes/game_mode.h"

namespace hardstart::explorer {

/// Explorer's rules, for a game whose mode's state is a Campaign.
const GameMode &referee();

/// Readies a run that has been read from a file. Throws InputError if it names something that does
/// not exist.
void resumeRun(GameState &game, DriveExamples examples);

} // namespace hardstart::explorer
