#pragma once

#include "core/sizing/proof.h"
#include "core/sizing/sized_design.h"

namespace hardstart {

/// What the sizer is asked to do.
struct SizingTask {
    double thrustOfEach() const
    {
        return goals.thrust.value_or(0) / static_cast<double>(graph.mainNozzles().size());
    }

    const ShipPlan &plan;
    std::shared_ptr<const Catalogue> catalogue;
    EngineGoals goals;
    std::vector<const Engine *> engines;
    FeedGraph graph;
    std::stop_token stop;
};

/// One sized engine, and how its test firing went.
struct SizingAttempt {
    /// How near a goal must hold, throughout the steady burn. Ticks may differ a little from the
    /// proof's long steps, and must still be within 2%.
    static constexpr double promised = 0.018;
    static constexpr double centred = 0.003; ///< how near the middle of its spread is brought

    /// It starts and is centred on its goals, so no other start would do better.
    bool onlySags() const { return stray > promised && offset < 2 * centred; }
    bool isGood() const { return stray <= promised && !missesTime; }
    /// The least is the best.
    std::tuple<double, bool, qsizetype> rank() const
    {
        return {std::max(stray, promised), missesTime, proof.warnings.size()};
    }

    Cycle cycle;
    SizedDesign sized;
    ShipDesign design;
    Proof proof;
    double stray = never;  ///< the furthest that any reading gets from its goal, as a share
    double offset = never; ///< the same for the middle of each reading's spread
    double spread = 0;     ///< the same from that middle
    bool missesTime = false;
    int firings = 0; ///< that it took to find
};

} // namespace hardstart
