#pragma once

#include "core/modes/command.h"
#include "core/modes/game_state.h"

namespace hardstart {

/// The rules of one way to play. One object serves every game of the mode, and all that differs
/// between them is in GameState::modeState.
class GameMode
{
public:
    GameMode() = default;
    virtual ~GameMode() = default;
    Q_DISABLE_COPY_MOVE(GameMode)

    /// Throws InputError with the reason unless the mode lists this command, and allows it now.
    virtual void permit(const GameState &game, const Command &command) const = 0;
    /// The game after a command that the mode carries out itself. Empty for one that it leaves to
    /// the world and the pilot. Throws InputError.
    virtual std::optional<GameState> after(const GameState &game, const Command &command) const = 0;

    virtual void beforeStep(GameState &) const {}
    /// Says whether ships or hoses have come, gone or been rebuilt.
    virtual bool afterStep(GameState &, double /*dt*/) const { return false; }
    /// s that the coming step may last.
    virtual double longestStep(const GameState &) const { return never; }
    /// Whether debris that coasts out of sight through a vacuum can be met again.
    virtual bool keepsDistantDebris() const { return true; }
};

} // namespace hardstart
