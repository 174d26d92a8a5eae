#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// Drops whatever is below the decouplers that have just been fired. Those of one ship cut and push
/// as one, so their order cannot matter. Says whether anything came off.
bool fireDecouplers(WorldState &world);

} // namespace hardstart
