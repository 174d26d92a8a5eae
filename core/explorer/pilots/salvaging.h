#pragma once

#include "core/explorer/pilots/game_client.h"

namespace hardstart::explorer {

/// Salvages, replumbs, trades or helps at the contact alongside.
void doBusiness(GameClient &client, bool refits);

/// From 0 for cold gas to 4, by the exhaust speed that the ship's engines were rated at.
int driveTier(const Ship &ship);

} // namespace hardstart::explorer
