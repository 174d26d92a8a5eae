#pragma once

#include "core/explorer/pilots/game_client.h"

namespace hardstart::explorer {

/// Takes the drive of the derelict alongside, if it is better. With `mends` it buys hints, cures
/// what it can and lays the feeds; otherwise it takes the drive as it comes.
void considerDrive(GameClient &client, bool mends);
/// Cures the emergencies that the ship has, with what is aboard.
void mendUnderWay(GameClient &client);
/// From 0 for cold gas to 4, by the tier in which the ship's engine is usual.
int driveTier(const GameState &game);

} // namespace hardstart::explorer
