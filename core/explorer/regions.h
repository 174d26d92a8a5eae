#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/rule_book.h"

/// A tier with two regions has one on each side of x = 0. The seed says which is where.
namespace hardstart::explorer {

/// The first band that lies outward of a depth.
int bandAhead(double depth);
/// From 0.
int tierAt(double depth);
const Region &regionOf(qint64 seed, int tier, bool onTheRight);
/// Where the player is.
const Region &regionOf(const GameState &game);
/// From 1: the number of the furthest tier that the player has been in.
int furthestRegion(const GameState &game);

} // namespace hardstart::explorer
