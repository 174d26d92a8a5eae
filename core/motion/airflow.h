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

/// m² of drag coefficient times area, at low speed: for a wind from the side, and for one along the
/// ship. Its noses count only if that comes from ahead.
Vec2 dragAreas(const Ship &ship, bool isNoseFirst = false);
/// How many times that the drag is at a speed in m/s, which peaks just past that of sound.
double dragRise(double speed, const Air &air);
/// Half of the drag acts toward each end, which damps a tumble.
std::array<AirSurface, 2> hullSurfaces(const Ship &ship, const Air &air);

/// Says whether the ship has burnt up.
bool heatSkin(WorldState &world, Ship &ship, double dt);

} // namespace hardstart
