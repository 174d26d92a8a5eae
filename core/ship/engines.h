#pragma once

#include "core/ship/design.h"

#include <algorithm>

namespace hardstart {

struct ShipPlan;

/// A nozzle and the machinery that feeds it, found from the plumbing alone. Nozzles that share a
/// pump, a chamber or their last valve are one engine. The plain numbers are indices of parts.
struct Engine {
    /// A tank or a supply of its propellant.
    struct Store {
        int part = 0;
        int regulator = -1; ///< for a bottle of gas
    };

    QString name; ///< the id of a main nozzle
    std::vector<int> nozzles;
    std::vector<int> exhausts; ///< nozzles that dump its turbines' gas
    /// All that serve no other engine, in the design's order: those above and, beside its plumbing,
    /// its igniters, motors and controllers.
    std::vector<int> parts;
    std::vector<Store> stores;
    /// It feeds its own turbine or heats its own core, and so must be lit at full throttle.
    bool bootstraps = false;
    double reserve = 0; // s of flow that a shutdown takes
    Sequences borrowed; ///< those of the ship's own steps that set its parts

    bool owns(int part) const { return std::ranges::binary_search(parts, part); }
};

std::vector<Engine> findEngines(const ShipPlan &plan);

} // namespace hardstart
