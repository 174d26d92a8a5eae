#pragma once

#include "core/ship/cuts.h"

namespace hardstart {

struct ShipPlan;

/// A drop, and the engines that light after it. The first stage of a ship drops nothing. The plain
/// numbers are indices of parts, or of the plan's engines.
struct RocketStage {
    std::vector<int> decouplers;
    std::vector<int> engines;
    Tiles dropped;
    std::vector<int> droppedEngines; ///< that burn before the drop
    std::vector<int> droppedTanks;   ///< that feed an engine before it
    bool leavesEngines = false;
};

/// The order in which a ship comes apart. It follows from its decouplers and engines, unless their
/// `stage` says otherwise:
///
/// - The lowest decouplers fire first, but never before one that is on the piece that they drop.
/// - An engine waits for each drop that clears its exhaust, or that takes another from below it.
struct Stages {
    static Stages of(const ShipPlan &plan);

    /// Whether a part belongs to an engine of a later stage.
    bool isWaiting(int part) const { return !waiting.empty() && waiting[part]; }
    /// Null if there is nothing to drop.
    const RocketStage *next() const { return list.size() > 1 ? &list[1] : nullptr; }

    std::vector<RocketStage> list; ///< empty for a ship with no decoupler
    std::vector<bool> waiting;     ///< by part; empty if none waits
    /// Its sequences work or watch a decoupler. They then light its stages too, and nothing waits.
    bool isSequenced = false;
};

/// The tiles that a nozzle's exhaust passes, nearest first, as far as the hull goes.
std::vector<Tile> exhaustPath(const ShipPlan &plan, int nozzle);

/// A design in which some decouplers or nozzles are in another stage, counted from 0, and every
/// other keeps the one that it has. With a decoupler among them, they make a new stage there.
ShipDesign restaged(const ShipPlan &plan, const std::vector<int> &parts, int stage);

} // namespace hardstart
