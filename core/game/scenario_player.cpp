#include "core/game/scenario_player.h"

#include "core/base/input_error.h"
#include "core/game/game.h"
#include "core/missions/mission.h"
#include "core/piloting/adaptive_stepper.h"

namespace hardstart {

GameState play(const Scenario &scenario, bool warp,
               const std::function<void(const GameState &)> &watch)
{
    Game game(scenario.game);
    const GameState &state = game.state();
    AdaptiveStepper stepper;
    auto move = scenario.solution.begin();
    double lastMoved = 0; // s
    while (state.time < scenario.timeLimit && !missionOf(state).isWon() &&
           state.player().flight.situation != Situation::Crashed) {
        if (watch)
            watch(state);
        const bool hasMoves = move != scenario.solution.end();
        const double wait = hasMoves ? lastMoved + move->wait - state.time : never;
        if (wait < tickLength / 2 && areMet(move->when, state)) {
            try {
                game.apply(move->command(state));
            } catch (const InputError &error) {
                GameState ended = state;
                ended.log(state.player().id, {}, Event::Kind::Warning,
                          QCoreApplication::translate("Scenario", "Move %1 was refused: %2")
                              .arg(move - scenario.solution.begin() + 1)
                              .arg(error.message()));
                return ended;
            }
            ++move;
            lastMoved = state.time;
            stepper = AdaptiveStepper();
        } else if (warp) {
            const double longest =
                std::min(wait > 0 ? wait : never, scenario.timeLimit - state.time);
            stepper.step(game, std::max(tickLength, longest));
        } else {
            game.step();
        }
    }
    return state;
}

} // namespace hardstart
