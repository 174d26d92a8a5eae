#pragma once

#include "core/base/range.h"
#include "core/hex/vec2.h"

namespace hardstart {

struct Motion {
    Vec2 position; // m
    Vec2 velocity; // m/s
};

/// A pull toward the origin, or an even one toward -y, or none.
struct Gravity {
    double mu = 0;      // m³/s²
    double uniform = 0; // m/s²

    Vec2 at(Vec2 position) const;
    /// Free fall in closed form, so that a step of any length is exact.
    Motion fall(const Motion &from, double seconds) const;
};

/// The conic that a motion follows round the origin.
struct Orbit {
    Orbit(const Motion &motion, double mu);

    double energy = 0;             // J/kg
    double periapsis = 0;          // m from the centre
    double apoapsis = never;       // m from the centre
    double period = never;         // s
    double untilApoapsis = never;  // s
    double untilPeriapsis = never; // s; never once an open orbit has passed it
};

} // namespace hardstart
