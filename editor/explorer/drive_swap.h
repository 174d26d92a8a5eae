#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"
#include "core/models/subject.h"
#include "core/ship/edit.h"

namespace hardstart {

/// The ids of the parts tagged as a ship's drive.
QStringList drivePartsOf(const ShipDesign &ship);
/// A drive's pipes, and then its parts.
Subjects wholeDriveOf(const ShipPlan &plan);

/// The drive of the derelict alongside in place of the player's own, with the rest of the ship
/// laid out anew round it.
struct DriveSwap {
    explorer::Jettison junk; ///< old parts that are not worth their mass, or have no room
    Edit refit;              ///< to make once those are gone
    GameState outcome;       ///< with the engines rated
};

/// Throws InputError with the reason.
DriveSwap planDriveSwap(const GameState &game);

} // namespace hardstart
