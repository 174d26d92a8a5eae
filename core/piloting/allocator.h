#pragma once

#include "core/state/ship.h"

namespace hardstart {

/// In a ship's own frame.
struct Wrench {
    Vec2 force;        // N
    double torque = 0; // N·m about the centre of mass
};

/// Steers every part to come as near to `wanted` as the layout allows, and gives what that is.
/// Wheels, gimbals and control surfaces take the torque first, because they cost no propellant.
Wrench allocate(Ship &ship, const Wrench &wanted);

/// N·m that steering can give at present: anticlockwise for a positive `way`.
double mostTorque(const Ship &ship, double way);
/// N that thrusters can give along a unit direction of the ship's frame, without turning it.
double mostForce(const Ship &ship, Vec2 direction);

} // namespace hardstart
