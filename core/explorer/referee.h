#pragma once

#include "core/world/command.h"

/// What the world calls on to keep Explorer's rules. Outside Explorer each does nothing, except
/// that an order is refused.
namespace hardstart::explorer {

/// A contact is alongside within this gap and this speed. A line then keeps the two together.
inline constexpr double alongsideGap = 30;    // m
inline constexpr double alongsideSpeed = 0.3; // m/s

/// Throws InputError for a command that would make something from nothing.
void permit(const WorldState &world, const Command &command);
/// Throws InputError, and may then leave the world half changed.
void carryOut(WorldState &world, const Order &order);
/// The nearest value that a part's rating allows, for whatever sets it as it runs.
double withinRating(const WorldState &world, const Ship &ship, ValueRef tunable, double value);
/// What a ship's drills can reach; null for nothing.
Deposit *depositAt(WorldState &world, const Ship &ship);

/// At the end of a step. Says whether the plumbing must be made again.
bool advance(WorldState &world, double dt);
/// s that a step may last.
double longestStep(const WorldState &world);

/// Throws InputError if a saved run names something that does not exist.
void checkLoaded(const WorldState &world);

} // namespace hardstart::explorer
