#pragma once

#include "core/flight/planet.h"

namespace hardstart {

/// The way to push, as a unit vector in space, on the climb to an orbit at an altitude in m. It is
/// straight up at first, and leans over as the top of the arc rises. It always holds the ship's
/// weight, if `acceleration` in m/s² can, and keeps near the wind while that is strong.
Vec2 climbDirection(const Planet &planet, const Motion &motion, double altitude,
                    double acceleration);

} // namespace hardstart
