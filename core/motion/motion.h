#pragma once

#include "core/state/ship_mass.h"
#include "core/state/world_state.h"

namespace hardstart {

/// What one ship's parts did to it during a step, in its own frame.
struct Push {
    Loads thrust;
    std::vector<AirSurface> surfaces; ///< none in a vacuum
    Weight weight;                    ///< at the end of the step
};

/// Moves every ship through a step, under its push, gravity, the ground and the others. There is
/// a push for each ship, in order. Says whether anything broke.
bool moveShips(WorldState &world, std::span<const Push> pushes, double dt);

} // namespace hardstart
