#pragma once

#include "core/state/world_state.h"

/// Harm that comes from outside. The plumbing must be made again afterwards.
namespace hardstart {

/// Breaks a part, and spills what it holds.
void wreck(WorldState &world, Ship &ship, int part);
/// Breaks the sound part nearest to a point of the ship's frame, if there is one.
void wreckNearest(WorldState &world, Ship &ship, Vec2 point);
void wreckAll(WorldState &world, Ship &ship);

/// Logs a failure, ends the flight and lets go of the controls.
void loseShip(WorldState &world, Ship &ship, const QString &causeAndCure);

/// Whether a player should be told of it. Liquid that floats matters only once it is drawn on.
bool isInTrouble(const PartState &part);

} // namespace hardstart
