#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"
#include "core/state/editing.h"

/// Fitting and salvaging. What throws InputError may leave the world half changed: work on a copy.
namespace hardstart::explorer {

/// The contact that the ship is alongside, if it is of this kind; else null.
const Contact *alongside(const GameState &game, Contact::Kind kind);

/// Makes an edit to the player's ship out of what there is. A part that it adds is the one with
/// that id in the hold or on the derelict alongside, or else any spare that can be so tuned. What
/// it removes goes to the hold.
void refitFromSpares(GameState &game, const Edit &edit,
                     const std::vector<BurstLine> &burstLines = {});
void carryOut(GameState &game, const Take &order);
void carryOut(GameState &game, const Jettison &order);

/// A copy of the run on the test stand, where refits follow the same rules and nothing counts.
GameState onTheStand(GameState game);

} // namespace hardstart::explorer
