#include "core/missions/mission.h"

#include "core/base/input_error.h"
#include "core/modes/sandbox.h"
#include "core/motion/gauges.h"

#include <algorithm>

namespace hardstart {
namespace {

struct MissionText {
    Q_DECLARE_TR_FUNCTIONS(Mission)
};

/// A supply gives propellant from nowhere.
bool isFair(const GameState &game)
{
    return !game.unbreakable &&
           std::ranges::none_of(game.player().wholeDesign().parts, [](const PartDesign &part) {
               return static_cast<bool>(part.type->capabilities.supply);
           });
}

/// Whether a command gives a ship something that it did not set off with.
bool isSandboxPower(const GameState &game, const Command &command)
{
    if (const auto *setting = std::get_if<SetTunable>(&command)) {
        const ShipPlan &plan = *game.ship(setting->ship).plan;
        const std::optional<ValueRef> tunable =
            plan.findTunable(setting->part + '.' + setting->tunable);
        return tunable && plan.design.parts[tunable->part].type->operated != tunable->index;
    }
    return isOneOf<EditShip, Repair, SetUnbreakable, Service, LaunchAnother>(command);
}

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
    if (goal.scoring && isFair(game))
        mission.score = readingOf({goal.scoring->reading}, game);
    game.log(ship.id, {}, Event::Kind::Notice, MissionText::tr("Goal met: %1").arg(goal.text));
    if (mission.isWon())
        game.log(ship.id, {}, Event::Kind::Notice,
                 MissionText::tr("%1 is complete.").arg(mission.title));
}

class MissionMode : public Sandbox
{
public:
    void permit(const GameState &game, const Command &command) const override
    {
        Sandbox::permit(game, command);
        const Mission &mission = missionOf(game);
        if (mission.scoring() && !mission.isWon() && game.player().deltaV > 0 &&
            isSandboxPower(game, command))
            throw InputError(
                MissionText::tr("A challenge allows no changes in flight. Restart first"));
    }

    std::optional<GameState> after(const GameState &game, const Command &command) const override
    {
        std::optional<GameState> next = Sandbox::after(game, command);
        if (next && isOneOf<Restart, Substitute>(command)) {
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

const Scoring *Mission::scoring() const
{
    for (const Goal &goal : goals) {
        if (goal.scoring)
            return &*goal.scoring;
    }
    return nullptr;
}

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
    if (game.surroundings == Surroundings::Space && game.ticks == 0)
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
