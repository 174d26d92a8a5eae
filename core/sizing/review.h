#pragma once

#include "core/analysis/design_report.h"

namespace hardstart {

/// The design report, with each engine judged too. Where other sizes would make an engine run well,
/// they are given as its problems, with their cures, in place of all that follows from them.
DesignReport reviewOf(const WorldState &state, int shipId, const std::stop_token &stop = {},
                      const OnBurnt &onBurnt = {});

} // namespace hardstart
