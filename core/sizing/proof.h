#pragma once

#include "core/base/range.h"
#include "core/ship/feed_graph.h"
#include "core/sizing/goals.h"
#include "core/state/world_state.h"

#include <stop_token>

namespace hardstart {

/// What a design did when it was fired on a stand until it had shut down.
struct Proof {
    /// Of its thrust, below which an engine has not started.
    static constexpr double stalledShare = 0.3;

    /// The least and the most of a reading, from when the engine should be steady until it stops.
    struct Spread {
        void take(double value)
        {
            least = std::min(least, value);
            most = std::max(most, value);
        }
        double middle() const { return (least + most) / 2; }
        /// The furthest that it strays from a goal, as a share.
        double strayFrom(double goal) const { return std::max(most / goal - 1, 1 - least / goal); }

        double least = never;
        double most = -never;
    };
    struct Nozzle {
        Spread thrust;   // N, with its share of the turbines' exhaust
        Spread pressure; // Pa
        Spread ratio;
    };

    /// `engines` and `graph` are those of the same plumbing, and `duration` the seconds that its
    /// tanks should last. It gives up on an engine that has stalled, and has no readings if it is
    /// stopped.
    static Proof of(const ShipDesign &design, const std::shared_ptr<const Catalogue> &catalogue,
                    const std::vector<const Engine *> &engines, const FeedGraph &graph,
                    const EngineGoals &goals, double duration, const std::stop_token &stop);

    std::map<int, Nozzle> nozzles;  ///< by stage
    std::map<int, Spread> turbines; // K at the inlet, by stage
    std::map<int, Spread> speeds;   ///< shares of their rated ones, likewise
    Spread thrust;                  // N of them all
    double lastThrust = 0;          // N
    double flow = 0;                // kg/s
    double specificImpulse = 0;     // s
    double burnTime = 0;            // s with over half of its thrust
    std::optional<Event> failure;   ///< the first
    QList<Event> warnings;
};

} // namespace hardstart
