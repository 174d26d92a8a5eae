#pragma once

#include "core/modes/game_state.h"
#include "views/canvas/scene.h"

namespace hardstart {

/// Explorer's pursuer, on the side from which it comes. It is a red star while the lead is long,
/// and grows into a ship that fills the edge of the view, and fires.
void drawAdversary(const Scene &scene, const GameState &game);

} // namespace hardstart
