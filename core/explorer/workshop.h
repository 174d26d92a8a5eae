#pragma once

#include "core/explorer/order.h"
#include "core/ship/edit.h"
#include "core/world/world_state.h"

/// Fitting and salvaging. What throws InputError may leave the world half changed: work on a copy.
namespace hardstart::explorer {

/// The contact that the ship is alongside, if it is of this kind; else null.
const Contact *alongside(const WorldState &world, Contact::Kind kind);

/// Makes an edit to the player's ship out of what there is. A part that it adds is the one with
/// that id in the hold or on the derelict alongside, or else any spare that can be so tuned. What
/// it removes goes to the hold.
void refitFromSpares(WorldState &world, const Edit &edit);
void carryOut(WorldState &world, const Take &order);
void carryOut(WorldState &world, const Jettison &order);

/// A copy of the run on the test stand, where refits follow the same rules and nothing counts.
WorldState onTheStand(WorldState world);

} // namespace hardstart::explorer
