#pragma once

#include "core/world/world_state.h"

/// What working ships do. They fly by the same autopilot, on their own plumbing.
namespace hardstart::explorer {

/// Whether a contact will trade with the player now.
bool willTrade(const Campaign &campaign, const Contact &contact);
/// The player has begun to take a contact's fluid. Only a crew minds.
void rob(WorldState &world, int ship);
/// Some kg have come through the salvage hose.
void receive(WorldState &world, const Transfer &transfer, double mass);
/// The player has come alongside, or has left.
void greet(WorldState &world, Contact &contact);
void partFrom(WorldState &world, Contact &contact);

/// Says whether a ship woke, fell dormant or was damaged.
bool runCrews(WorldState &world);
/// Whether any crew is about to act.
bool areCrewsBusy(const Campaign &campaign);

} // namespace hardstart::explorer
