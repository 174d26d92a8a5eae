#pragma once

#include "tests/bench/solver_run.h"

namespace hardstart::bench {

/// The straightforward way to solve the network: a node at every corner, nothing pruned or
/// merged, Newton's method started from the last tick, and Eigen's SparseLU with its pattern
/// analysed once. It has our friction table and our tolerance, so only the method differs.
SolverRun runPlainNewton(const WaterNetwork &network, const Conditions &conditions);

} // namespace hardstart::bench
