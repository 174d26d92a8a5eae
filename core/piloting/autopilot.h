#pragma once

#include "core/state/control_groups.h"
#include "core/state/world_state.h"

/// The autopilot has only what a player has: the steering, and the levels of control groups.
namespace hardstart {

/// Throws InputError, with the reason, for a mode that this ship cannot fly here.
void engage(WorldState &world, Ship &ship, Autopilot::Mode mode, std::optional<double> value,
            const Retune &retune);

/// Works the controls for the coming step, as the helm and the autopilot ask.
void fly(WorldState &world, Ship &ship, double dt, const Retune &retune);

} // namespace hardstart
