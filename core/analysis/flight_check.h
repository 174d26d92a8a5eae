#pragma once

#include "core/analysis/design_report.h"

/// What a test stand does not show.
namespace hardstart {

/// Names each nozzle that is firing into a part of its own ship.
void checkExhausts(const Ship &burning, Problems &problems);
/// Names each decoupler that would free nothing.
void checkDecouplers(const Ship &ship, Problems &problems);
/// For a rocket that stands on a planet, adds its prospects and its centre of pressure to a report
/// that has its stages.
void checkFlight(const WorldState &state, const Ship &ship, DesignReport &report);

} // namespace hardstart
