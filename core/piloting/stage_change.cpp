// What follows the drop of a stage, and what leads up to it.
#include "core/piloting/allocator.h"
#include "core/piloting/cockpit.h"
#include "core/ship/stages.h"
#include "core/state/throttle.h"

namespace hardstart {
namespace {

/// Whether any one liquid has run out, among some tanks.
bool hasRunDry(const Ship &ship, const std::vector<int> &tanks)
{
    constexpr double dregs = 0.002;   // of a tank
    std::map<double, double> fullest; // by liquid
    for (const int part : tanks) {
        const Capabilities::Tank &tank = ship.capabilities(part).tank;
        if (const double liquid = ship.parts[part].valueOr(tank.liquid, 0); liquid > 0)
            fullest[liquid] = std::max(fullest[liquid], ship.parts[part][tank.level]);
    }
    return std::ranges::any_of(fullest, [](const auto &each) { return each.second < dregs; });
}

void watchForBurnout(const Cockpit &cockpit, const RocketStage &next)
{
    constexpr double outShare = 0.05;   // of their thrust
    constexpr double leastPush = 0.01;  // m/s², which is more than priming gives
    constexpr double longestLull = 0.3; // s
    const Ship &ship = cockpit.ship;
    Staging &staging = cockpit.ship.flight.staging;
    const double level = cockpit.throttle();
    if (level == 0) {
        staging.peak = staging.faint = 0;
        return;
    }
    double thrust = 0;
    for (const int engine : next.droppedEngines)
        thrust += ship.thrustOf(ship.plan->engines()[engine]);
    staging.peak = std::max(staging.peak, thrust);
    const bool isStarting =
        std::ranges::any_of(runningSequences(ship), [](const RunningSequence &each) {
            return each.progress.kind == SequenceKind::Start && each.awaited();
        });
    const bool isOut = thrust < outShare * level * staging.peak && !isStarting &&
                       staging.peak > leastPush * ship.mass();
    staging.faint = isOut || hasRunDry(ship, next.droppedTanks) ? staging.faint + cockpit.dt : 0;
    if (staging.faint > longestLull && !std::exchange(staging.isSpent, true)) {
        cockpit.world.log(
            ship.id, {}, Event::Kind::Notice,
            QCoreApplication::translate("Staging", "The stage is spent. Drop it with Next stage."));
    }
}

bool areTanksSettled(const Ship &ship, const Engine &engine)
{
    constexpr double calmEnough = 0.6;
    return std::ranges::all_of(engine.stores, [&](const Engine::Store &store) {
        return ship.parts[store.part].valueOr(ship.capabilities(store.part).tank.calm, 1) >
               calmEnough;
    });
}

void light(const Cockpit &cockpit, const std::vector<const Engine *> &engines, double level)
{
    Ship &ship = cockpit.ship;
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    bool isByValves = false;
    for (const Engine *engine : engines) {
        const bool hasSteps = !ship.plan->sequencesOf(engine->name).start.empty();
        if (hasSteps)
            beginSequence(ship, SequenceKind::Start, engine->name);
        isByValves |= !hasSteps;
    }
    if (main && main->group.sequenced)
        ship.sequence = SequenceProgress::finished(SequenceKind::Start, ship.plan->sequencesOf());
    if (isByValves)
        cockpit.setThrottle(level);
    else
        setThrottle(ship, level);
}

} // namespace

Vec2 tendStages(const Cockpit &cockpit)
{
    constexpr double clearingTime = 0.7;   // s for the two to part
    constexpr double longestSettling = 60; // s
    Ship &ship = cockpit.ship;
    Staging &staging = ship.flight.staging;
    if (ship.plan->rigging().decouplers.empty() || isHeld(cockpit.world.surroundings) ||
        ship.flight.debris)
        return {};
    if (staging.lighting.isEmpty()) {
        const Stages &stages = ship.plan->stages();
        if (const RocketStage *next = stages.next(); next && !stages.isSequenced)
            watchForBurnout(cockpit, *next);
        else
            staging.isSpent = false;
        return {};
    }

    staging.waited += cockpit.dt;
    std::vector<const Engine *> engines;
    for (const QString &name : std::as_const(staging.lighting)) {
        if (const Engine *engine = ship.plan->findEngine(name))
            engines.push_back(engine);
    }
    const bool isCalm = std::ranges::all_of(
        engines, [&](const Engine *engine) { return areTanksSettled(ship, *engine); });
    const double nudge =
        isCalm || staging.waited > longestSettling ? 0 : mostForce(ship, {0, 1}) / ship.mass();
    if (nudge == 0 && staging.waited > clearingTime)
        light(cockpit, engines, std::exchange(staging, {}).throttle);
    return Vec2{0, nudge}.rotated(ship.body.heading);
}

} // namespace hardstart
