#pragma once

#include "core/modes/game_mode.h"

namespace hardstart {

/// Free play, with every power and no goal.
class Sandbox : public GameMode
{
public:
    void permit(const GameState &game, const Command &command) const override;
    std::optional<GameState> after(const GameState &game, const Command &command) const override;
};

} // namespace hardstart
