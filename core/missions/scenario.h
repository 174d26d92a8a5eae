#pragma once

#include "core/world/world.h"

#include <functional>

/// Scenario files, as described in docs/scenarios.md. Errors are InputErrors that name the place.
namespace hardstart {

struct Scenario {
    /// One thing that the recorded player does, once its wait is over and its conditions are met.
    struct Move {
        double wait = 0; // s after the move before
        std::vector<Condition> when;
        /// Gives the command, which for a planned burn depends on where the ship is by then.
        std::function<Command(const WorldState &)> command;
    };

    WorldState world; ///< with the mission in it
    std::vector<Move> solution;
    double timeLimit = 0; // s for a recorded play; a live player has none
};

/// Whether a file says that it is a scenario.
bool isScenario(const QString &path);
Scenario loadScenario(const QString &path, const std::shared_ptr<const Catalogue> &catalogue);

/// Plays until the mission is won, the ship is lost or the time is up, and gives the world then.
/// A move that is refused is logged and ends the play. With `warp` it takes long steps where it
/// can.
WorldState play(const Scenario &scenario, bool warp = true);

} // namespace hardstart
