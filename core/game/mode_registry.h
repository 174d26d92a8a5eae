#pragma once

#include "core/modes/game_mode.h"

namespace hardstart {

/// The rules that go with the type of a game's `modeState`.
const GameMode &modeOf(const GameState &game);

} // namespace hardstart
