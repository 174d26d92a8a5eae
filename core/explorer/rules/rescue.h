#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"

/// Distress calls: plumbing problems on another ship.
namespace hardstart::explorer {

/// The working ship alongside, if its engine is dead; else null.
const Contact *shipInDistress(const GameState &game);
/// A trial with that ship as the player's, on the test stand. The hold comes along. Throws
/// InputError if there is none.
GameState aboard(GameState game);
void carryOut(GameState &game, const Rescue &order);

} // namespace hardstart::explorer
