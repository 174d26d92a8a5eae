#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// What the autopilot asks of the steering.
struct SteeringDemand {
    std::optional<double> heading; // rad from +y
    std::optional<double> spin;    // rad/s: to hold, or at which the heading is moving
    Vec2 acceleration;             // m/s² from thrusters, in space
};

/// Steers the ship's parts for the coming step. The helm overrides the demand.
void steer(WorldState &world, Ship &ship, const SteeringDemand &demand, double dt);

} // namespace hardstart
