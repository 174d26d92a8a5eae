#include "core/game/scripted_run.h"

#include "core/base/input_error.h"
#include "core/game/game.h"
#include "core/piloting/adaptive_stepper.h"

namespace hardstart {
namespace {

class HeadlessClient : public explorer::GameClient
{
public:
    explicit HeadlessClient(GameState start) : m_game(std::move(start)) {}

    const GameState &game() const override { return m_game.state(); }

    std::unique_ptr<GameClient> fork(GameState start) const override
    {
        return std::make_unique<HeadlessClient>(std::move(start));
    }

    bool attempt(const Command &command) override
    {
        try {
            m_game.apply(command);
            return true;
        } catch (const InputError &) {
            return false;
        }
    }

    void waitFor(const std::function<bool()> &isDone, double most) override
    {
        AdaptiveStepper stepper;
        for (double left = most; left >= tickLength && !isOver() && !isDone();)
            left -= stepper.step(m_game, left);
    }

private:
    Game m_game;
};

} // namespace

GameState playRun(GameState start, explorer::PilotKind kind, int mostStops)
{
    HeadlessClient client(std::move(start));
    explorer::flyRun(client, kind, mostStops);
    return client.game();
}

} // namespace hardstart
