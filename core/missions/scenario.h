#pragma once

#include "core/missions/mission.h"
#include "core/modes/command.h"
#include "core/modes/game_state.h"

#include <functional>

namespace hardstart {

struct Scenario {
    /// One thing that the recorded player does, once its wait is over and its conditions are met.
    struct Move {
        double wait = 0; // s after the move before
        std::vector<Condition> when;
        /// Gives the command, which for a planned burn depends on where the ship is by then.
        std::function<Command(const GameState &)> command;
    };

    GameState game; ///< with the mission in it
    std::vector<Move> solution;
    double timeLimit = 0; // s for a recorded play; a live player has none
};

} // namespace hardstart
