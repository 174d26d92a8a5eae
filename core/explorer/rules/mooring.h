#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"

namespace hardstart::explorer {

/// A contact is alongside within this gap and this speed. A line then keeps the two together.
inline constexpr double alongsideGap = 30;    // m
inline constexpr double alongsideSpeed = 0.3; // m/s
inline constexpr double alongsideSpin = 0.02; // rad/s from that of a wreck that tumbles

bool isUnderThrust(const Ship &ship);
/// Makes a line fast, holds it, or lets it go.
void findAlongside(GameState &game);
/// A wreck that would be alongside but for its tumbling; else null.
const Contact *tumblingNear(const GameState &game);
void carryOut(GameState &game, const Grapple &order);
/// Adds the ship as it is now to the route. `contact` is null for the end.
void recordStop(GameState &game, const Contact *contact);

} // namespace hardstart::explorer
