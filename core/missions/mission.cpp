#include "core/missions/mission.h"

#include "core/modes/sandbox.h"
#include "core/motion/gauges.h"

#include <algorithm>

namespace hardstart {
namespace {

struct MissionText {
    Q_DECLARE_TR_FUNCTIONS(Mission)
};

/// Counts a step of `dt` seconds toward the next goal, and logs it if it is met.
void advanceMission(GameState &game, double dt)
{
    auto &mission = std::any_cast<Mission &>(game.modeState);
    const Ship &ship = game.player();
    if (mission.met >= std::ssize(mission.goals) || game.surroundings != Surroundings::Space ||
        ship.flight.situation == Situation::Crashed)
        return;
    const Goal &goal = mission.goals[mission.met];
    mission.held = areMet(goal.when, game) ? mission.held + dt : 0;
    if (mission.held <= goal.hold)
        return;
    mission.held = 0;
    ++mission.met;
    game.log(ship.id, {}, Event::Kind::Notice, MissionText::tr("Goal met: %1").arg(goal.text));
    if (mission.isWon())
        game.log(ship.id, {}, Event::Kind::Notice,
                 MissionText::tr("%1 is complete.").arg(mission.title));
}

class MissionMode : public Sandbox
{
public:
    std::optional<GameState> after(const GameState &game, const Command &command) const override
    {
        std::optional<GameState> next = Sandbox::after(game, command);
        if (next && isOneOf<Restart>(command)) {
            const Mission &mission = missionOf(game);
            beginMission(*next, {mission.title, mission.brief, mission.goals});
        }
        return next;
    }

    bool afterStep(GameState &game, double dt) const override
    {
        advanceMission(game, dt);
        return false;
    }
};

} // namespace

const GameMode &missionMode()
{
    static const MissionMode mode;
    return mode;
}

const Mission &missionOf(const GameState &game)
{
    static const Mission none;
    const auto *mission = std::any_cast<Mission>(&game.modeState);
    return mission ? *mission : none;
}

void beginMission(GameState &game, Mission mission)
{
    game.modeState = std::move(mission);
    if (game.surroundings == Surroundings::Space)
        std::ranges::for_each(game.ships, [](Ship &ship) { ship.holdSequence(); });
}

double readingOf(const Condition &condition, const GameState &game)
{
    const Ship &ship = game.player();
    if (const auto gauge = gaugeReading(condition.reading, game, ship, condition.to))
        return *gauge;
    const std::optional<ValueRef> value = ship.plan->findValue(condition.reading);
    return value ? ship.value(*value) : unread;
}

bool areMet(const std::vector<Condition> &conditions, const GameState &game)
{
    return std::ranges::all_of(conditions, [&](const Condition &condition) {
        const double value = readingOf(condition, game);
        return condition.above ? value > condition.threshold : value < condition.threshold;
    });
}

} // namespace hardstart
