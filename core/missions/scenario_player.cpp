#include "core/missions/scenario.h"

#include "core/units/input_error.h"
#include "core/world/strider.h"

namespace hardstart {

WorldState play(const Scenario &scenario, bool warp)
{
    World world(scenario.world);
    const WorldState &state = world.state();
    Strider strider;
    auto move = scenario.solution.begin();
    double lastMoved = 0; // s
    while (state.time < scenario.timeLimit && !state.mission.isWon() &&
           state.ships.front().flight.situation != Situation::Crashed) {
        const bool hasMoves = move != scenario.solution.end();
        const double wait = hasMoves ? lastMoved + move->wait - state.time : never;
        if (wait < tickLength / 2 && areMet(move->when, state)) {
            try {
                world.apply(move->command(state));
            } catch (const InputError &error) {
                WorldState ended = state;
                ended.log(state.ships.front().id, {}, Event::Kind::Warning,
                          QCoreApplication::translate("Scenario", "Move %1 was refused: %2")
                              .arg(move - scenario.solution.begin() + 1)
                              .arg(error.message()));
                return ended;
            }
            ++move;
            lastMoved = state.time;
            strider = Strider();
        } else if (warp) {
            const double longest =
                std::min(wait > 0 ? wait : never, scenario.timeLimit - state.time);
            strider.step(world, std::max(tickLength, longest));
        } else {
            world.step();
        }
    }
    return state;
}

} // namespace hardstart
