#pragma once

#include "tests/support/random_ship.h"

namespace hardstart::testing {

/// A ship, and the commands that it gets between spells of ticks. It repeats exactly.
struct Ordeal {
    struct Result {
        QString fault; ///< empty if there was none
        qint64 ticks = 0;
        qint64 unconverged = 0;
        bool flowed = false; ///< something left the ship
    };

    /// Makes the ordeal of a seed, and runs it. Every fourth has the example mod's parts.
    static std::pair<Ordeal, Result> ofSeed(int seed);

    Result run() const;
    /// With no command, part or pipe left that it can do without and still be `bad`.
    Ordeal shrunk(const std::function<bool(const Result &)> &bad) const;

    GameState start;
    std::vector<Command> commands;
};

} // namespace hardstart::testing
