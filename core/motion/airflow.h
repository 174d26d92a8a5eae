#pragma once

#include "core/state/world_state.h"

/// What still air does to a hull that moves through it.
namespace hardstart {

inline constexpr double skinWarning = 750; // K
inline constexpr double skinLimit = 900;   // K

/// m/s of the air past a point of the ship's frame, in that frame.
Vec2 windAt(const RigidBody &body, Vec2 point);
/// W/m² on a blunt face, by Sutton and Graves's relation for a nose radius of 1 m.
double heatFluxOn(const RigidBody &body, double density);

/// m² of drag coefficient times area: for a wind from the side, and for one from the nose.
Vec2 dragAreas(const Ship &ship);
/// Half of that drag acts toward each end, which damps a tumble.
std::array<AirSurface, 2> hullSurfaces(const Ship &ship);

/// Says whether the ship has burnt up.
bool heatSkin(WorldState &world, Ship &ship, double dt);

} // namespace hardstart
