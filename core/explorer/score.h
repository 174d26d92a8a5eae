#pragma once

#include "core/explorer/campaign.h"

namespace hardstart::explorer {

/// For how far a run has come, what was mended on the way, and how it ended.
int scoreOf(const GameState &game);

} // namespace hardstart::explorer
