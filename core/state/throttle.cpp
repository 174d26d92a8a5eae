#include "core/state/throttle.h"

namespace hardstart {
namespace {

double scaledSetting(const Ship &ship, ValueRef setting, double value, double factor)
{
    constexpr double rounding = 1e-9; // so that a valve which comes back to full is exactly so
    const TunableSpec &spec = ship.design().parts[setting.part].type->tunables[setting.index];
    if (value * factor > (1 - rounding) * spec.maximum)
        return spec.maximum;
    return value == 0 ? 0 : std::max(value * factor, spec.minimum);
}

void moveControls(Ship &ship, EngineState &engine, double level, const Retune &retune)
{
    for (const ThrottleSchedule::Control &control : engine.schedule.controls) {
        const std::optional<ValueRef> setting = ship.plan->findTunable(control.setting);
        if (!setting)
            continue;
        const double factor = ThrottleSchedule::shareAt(control, level) /
                              ThrottleSchedule::shareAt(control, engine.level);
        const auto scaled = [&](double value) {
            return scaledSetting(ship, *setting, value, factor);
        };
        changeRamps(ship, *setting, [&](SequenceProgress::Ramp &ramp) {
            ramp.value = scaled(ramp.value);
            return true;
        });
        retune(*setting, scaled(ship.value(*setting)));
    }
    engine.level = level;
}

} // namespace

void setThrottle(Ship &ship, double level, const QString &engine)
{
    const auto ask = [&](EngineState &state) {
        state.needsSchedule =
            level < 1 && !state.schedule.isCurrent &&
            (state.needsSchedule || level != state.demand || state.schedule.controls.empty());
        state.demand = level;
    };
    if (!engine.isEmpty()) {
        ask(ship.engineState(engine));
        return;
    }
    if (level < 1) {
        for (const Engine &each : ship.plan->engines())
            ship.engineState(each.name);
    }
    ship.throttle = level;
    std::ranges::for_each(ship.engines, ask);
}

void advanceThrottles(Ship &ship, double dt, const Retune &retune)
{
    // Shares of full thrust in a second. A shaft must be given time to follow.
    constexpr double valveRate = 4;
    constexpr double turbopumpRate = 0.4;
    // Shares of the chamber pressure that it should have.
    constexpr double startedShare = 0.85;
    constexpr double outShare = 0.3;
    for (EngineState &state : ship.engines) {
        const Engine *engine =
            state.schedule.controls.empty() ? nullptr : ship.plan->findEngine(state.name);
        if (!engine)
            continue;
        const int nozzle = engine->nozzles.front();
        const double pressure =
            ship.parts[nozzle].valueOr(ship.capabilities(nozzle).engine.chamberPressure, 0);
        state.isRunning = pressure >= (state.isRunning ? outShare : startedShare) * state.level *
                                          state.schedule.fullPressure;

        double level = std::max(state.demand, state.schedule.lowest());
        if (state.isRunning) {
            const double most = (engine->bootstraps ? turbopumpRate : valveRate) * dt;
            level = std::clamp(level, state.level - most, state.level + most);
        } else if (engine->bootstraps) {
            level = 1;
        }
        if (level != state.level)
            moveControls(ship, state, level, retune);
    }
}

void reschedule(Ship &ship, EngineState &engine, ThrottleSchedule schedule, const Retune &retune)
{
    const double level = std::max(engine.level, schedule.lowest());
    moveControls(ship, engine, 1, retune);
    engine.schedule = std::move(schedule);
    engine.needsSchedule = false;
    moveControls(ship, engine, level, retune);
}

void carryThrottles(const Ship &before, Ship &after)
{
    for (EngineState &engine : after.engines) {
        engine.schedule.isCurrent = false;
        if (after.plan->map.partIndex(engine.name) >= 0)
            continue;
        // What is left of it goes back to its own settings.
        moveControls(after, engine, 1, [&](ValueRef setting, double value) {
            if (before.plan->map.partIndex(after.design().parts[setting.part].id) >= 0)
                after.parts[setting.part].tuning[setting.index] = value;
        });
    }
    std::erase_if(after.engines, [&](const EngineState &engine) {
        return after.plan->map.partIndex(engine.name) < 0;
    });
    if (after.throttle == 1)
        return;
    for (const Engine &engine : after.plan->engines()) {
        if (!after.findEngine(engine.name))
            after.engineState(engine.name).needsSchedule = true;
    }
}

double throttled(const Ship &ship, const QString &setting, double value)
{
    for (const EngineState &engine : ship.engines) {
        const std::vector<ThrottleSchedule::Control> &controls = engine.schedule.controls;
        const auto found =
            std::ranges::find(controls, setting, &ThrottleSchedule::Control::setting);
        if (const std::optional<ValueRef> ref =
                found == controls.end() ? std::nullopt : ship.plan->findTunable(setting))
            return scaledSetting(ship, *ref, value,
                                 ThrottleSchedule::shareAt(*found, engine.level));
    }
    return value;
}

double lowestThrottle(const Ship &ship)
{
    double lowest = never;
    for (const EngineState &engine : ship.engines) {
        if (engine.schedule.isCurrent || !engine.schedule.controls.empty())
            lowest = std::min(lowest, engine.schedule.lowest());
    }
    return lowest < never ? lowest : 0;
}

} // namespace hardstart
