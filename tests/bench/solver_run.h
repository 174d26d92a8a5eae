#pragma once

#include "tests/support/water_network.h"

namespace hardstart::bench {

using testing::Shape;
using testing::WaterNetwork;

/// What another solver needs to repeat one of our runs.
struct Conditions {
    double density = 0;                // kg/m³
    double viscosity = 0;              // Pa·s
    std::vector<double> tankPressures; // Pa at the tank's corner, by tick
};

struct SolverRun {
    std::vector<double> seconds; ///< by tick
    std::vector<double> flows;   // kg/s by pipe, after the last tick
};

} // namespace hardstart::bench
