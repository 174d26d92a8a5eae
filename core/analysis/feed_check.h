#pragma once

#include "core/analysis/problem.h"
#include "core/world/world_state.h"

namespace hardstart {

/// Traces each nozzle and injector of the player's ship back to a tank, and names what is in the
/// way: a gap, something shut, or something fitted backwards. `used` says by part whether fluid
/// went through it in a trial; a thruster that is merely shut off is no fault if another ran.
Problems checkFeeds(WorldState state, const std::vector<bool> &used);

} // namespace hardstart
