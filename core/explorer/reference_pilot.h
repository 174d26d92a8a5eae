#pragma once

#include "core/world/world_state.h"

namespace hardstart::explorer {

enum class PilotKind {
    Reference,
    Idle,        ///< does nothing
    NoRefit,     ///< as the reference, but keeps the drive that it starts with
    NoThrusters, ///< as the reference, but throws its thrusters away
};

/// Plays a run to its end, or until it gives up, with only a player's commands and knowledge.
/// `mostStops` ends it early, for tests and pictures.
WorldState playRun(WorldState start, PilotKind kind, int mostStops = 40);

} // namespace hardstart::explorer
