#pragma once

#include "core/analysis/problem.h"
#include "core/state/world_state.h"

namespace hardstart {

/// What went through a part in a trial.
struct Use {
    bool any = false;
    double seconds = 0; ///< of flow, before any tank ran out
};

/// Traces each nozzle and injector of a trial's ship back to a tank, and names what is in the
/// way: a gap, something shut, or something fitted backwards. `uses` is by part.
/// A thruster that is merely shut off is no fault if another ran.
Problems checkFeeds(WorldState state, const std::vector<Use> &uses);

} // namespace hardstart
