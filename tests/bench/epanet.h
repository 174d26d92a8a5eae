#pragma once

#include "tests/bench/solver_run.h"

namespace hardstart::bench {

/// Solves the network with the EPANET toolkit library (2.2 or later) at this path, one hydraulic
/// step for each tick, at its default accuracy. Throws std::runtime_error.
SolverRun runEpanet(const QString &libraryPath, const WaterNetwork &network,
                    const Conditions &conditions);

} // namespace hardstart::bench
