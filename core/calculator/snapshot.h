#pragma once

#include "core/game/game.h"

namespace hardstart {

struct Diagnostics;

/// The game at one moment, as the window sees it.
struct Snapshot {
    GameState game;
    WorldProfile profile;
    quint64 lastRequest = 0; ///< every request up to this one has been carried out or refused
    bool paused = false;
    double speed = 1; ///< simulated seconds per second, as asked for
    /// Null unless asked for. While running it may be some ticks behind the rest.
    std::shared_ptr<const Diagnostics> diagnostics;

    const Ship &player() const { return game.player(); }
};

} // namespace hardstart
