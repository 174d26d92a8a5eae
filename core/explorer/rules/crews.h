#pragma once

#include "core/explorer/campaign.h"

/// What working ships do. They fly by the same autopilot, on their own plumbing.
namespace hardstart::explorer {

/// Whether a contact will trade with the player now.
bool willTrade(const Campaign &campaign, const Contact &contact);
/// The player has begun to take a contact's fluid. Only a crew minds.
void rob(GameState &game, int ship);
/// Some kg have come through the salvage hose.
void receive(GameState &game, const Transfer &transfer, double mass);
/// The player has come alongside, or has left.
void greet(GameState &game, Contact &contact);
void partFrom(GameState &game, Contact &contact);

/// Says whether a ship woke, fell dormant or was damaged.
bool runCrews(GameState &game);
/// Whether any crew is about to act.
bool areCrewsBusy(const Campaign &campaign);

} // namespace hardstart::explorer
