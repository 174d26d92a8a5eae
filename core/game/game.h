#pragma once

#include "core/modes/command.h"
#include "core/modes/game_state.h"
#include "core/piloting/simulation.h"

namespace hardstart {

/// Plays a GameState: it asks the mode about each command, and sets the order of a tick. Tests, the
/// command line and the window all play through it.
class Game final : public Simulation
{
public:
    explicit Game(GameState start);

    const GameState &state() const { return *m_state; }
    const World &world() const override { return m_world; }
    const Ship &subject() const override { return m_state->player(); }

    /// Applies a command whole, or throws InputError with the reason and changes nothing.
    void apply(const Command &command);
    /// A step that throws may be half done, but leaves a game that can be saved and stepped.
    void step(double dt = tickLength) override;
    double longestStep() const override;
    void checkpoint() override { m_checkpoint = *m_state; }
    void rollBack() override { replaceState(m_checkpoint); }

private:
    void replaceState(GameState next);

    std::unique_ptr<GameState> m_state; // on the heap, so that the world may point to it
    GameState m_checkpoint;
    World m_world;
};

} // namespace hardstart
