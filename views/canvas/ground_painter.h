#pragma once

#include "core/state/ship.h"
#include "views/canvas/outlook.h"

namespace hardstart {

/// The ground that ships can touch, cut through, with its pads and runways.
void drawGround(const Outlook &outlook);
/// What a ship's exhaust or downwash blows off the ground.
void drawDust(const Outlook &outlook, const Ship &ship);

} // namespace hardstart
