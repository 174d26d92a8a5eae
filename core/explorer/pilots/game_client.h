#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"
#include "core/modes/command.h"

namespace hardstart::explorer {

inline constexpr double hour = 3600; // s

/// What a scripted pilot has of the game: commands, warp, and a look at it.
class GameClient
{
public:
    GameClient() = default;
    virtual ~GameClient() = default;
    Q_DISABLE_COPY_MOVE(GameClient)

    virtual const GameState &game() const = 0;
    /// Plays another game in the same way, to try something out.
    virtual std::unique_ptr<GameClient> fork(GameState start) const = 0;
    /// Says whether it was accepted.
    virtual bool attempt(const Command &command) = 0;
    /// Warps until `isDone`, the end of the run, or for `most` seconds.
    virtual void waitFor(const std::function<bool()> &isDone, double most) = 0;

    const Campaign &campaign() const { return campaignOf(game()); }
    const Ship &ship() const { return game().player(); }
    bool isOver() const { return campaign().outcome != Outcome::Open; }
    /// m/s that the main engines have left, by a fresh trial if the ship has changed.
    double deltaV();
};

} // namespace hardstart::explorer
