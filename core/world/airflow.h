#pragma once

#include "core/world/world_state.h"

/// What still air does to a hull that moves through it.
namespace hardstart {

inline constexpr double skinWarning = 750; // K
inline constexpr double skinLimit = 900;   // K

/// m/s of the air past a point of the ship's frame, in that frame.
Vec2 windAt(const RigidBody &body, Vec2 point);
/// W/m² on a blunt face, by Sutton and Graves's relation for a nose radius of 1 m.
double heatFluxOn(const RigidBody &body, double density);

/// Adds a force that the air makes at a point, cut to what a step of `dt` can take without
/// blowing that point backwards.
void addAirForce(Loads &loads, const RigidBody &body, Vec2 force, Vec2 point, double dt);

/// m² of drag coefficient times area: for a wind from the side, and for one from the nose.
Vec2 dragAreas(const Ship &ship);
void addHullDrag(Loads &loads, const Ship &ship, double density, double dt);

/// Says whether the ship has burnt up.
bool heatSkin(WorldState &world, Ship &ship, double dt);

} // namespace hardstart
