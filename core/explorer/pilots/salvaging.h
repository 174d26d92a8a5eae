#pragma once

#include "core/explorer/pilots/game_client.h"

namespace hardstart::explorer {

/// The ship of the contact alongside.
const Ship &otherShip(const GameClient &client);
bool isDrive(const Ship &ship, const QString &id);
/// Runs every hose that is worth its time, to tanks that `wants` accepts.
void pumpAll(GameClient &client, int from, int to, const std::function<bool(const Pump &)> &wants);
/// Takes valuables, kits, and parts that are worth their mass.
void takeSaleable(GameClient &client);
/// Answers a hail, helps with gas, and trades, as far as the contact alongside allows.
void doBusiness(GameClient &client);

} // namespace hardstart::explorer
