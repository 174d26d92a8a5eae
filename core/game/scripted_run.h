#pragma once

#include "core/explorer/pilots/reference_pilot.h"

namespace hardstart {

/// Has a scripted pilot play a run of Explorer, and gives the game as it ends. See flyRun().
GameState playRun(GameState start, explorer::PilotKind kind, int mostStops = 40);

} // namespace hardstart
