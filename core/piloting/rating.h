#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// Starts and stops the main engines in a trial, and fires the thrusters in another.
EngineRating rateEngines(const WorldState &world, const Ship &ship);

/// m/s until the first tank that the main engines draw on is dry. Needs the ship's rating.
double deltaVLeft(const Ship &ship);
/// m/s that the thrusters can still give. Needs the rating too.
double thrusterDeltaVLeft(const Ship &ship);

/// m/s that the autopilot will plan on: the main engines', or some of the thrusters'.
double deltaVAvailable(const Ship &ship);

struct BurnCost {
    double deltaV = 0;     // m/s
    double duration = 0;   // s; endless with no engine
    double propellant = 0; // kg
};

/// By the rocket equation, from the ship's rating and its present mass.
BurnCost costOf(const Ship &ship, double deltaV);
BurnCost costOf(const Ship &ship, const std::vector<Burn> &burns);

} // namespace hardstart
