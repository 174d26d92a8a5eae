#pragma once

#include "core/explorer/pilots/game_client.h"

namespace hardstart::explorer {

enum class PilotKind {
    Reference,
    Idle,        ///< does nothing
    NoRefit,     ///< as the reference, but keeps the drive that it starts with
    NoThrusters, ///< as the reference, but throws its thrusters away
    WholeDrives, ///< takes drives as they come, and never lays a pipe or cures a fault
};

/// Plays a run to its end, or until it gives up, with only a player's commands and knowledge.
/// `mostStops` ends it early, for tests and pictures.
void flyRun(GameClient &client, PilotKind kind, int mostStops);

} // namespace hardstart::explorer
