#include "core/state/sequencer.h"

#include "core/base/names.h"
#include "core/ship/stages.h"
#include "core/state/throttle.h"

namespace hardstart {
namespace {

struct SequencerText {
    Q_DECLARE_TR_FUNCTIONS(Sequencer)
};

constexpr double instant = 1e-9; // s

/// A condition on a part that has been deleted holds nothing up.
bool isMet(const Ship &ship, const SequenceStep::Condition &condition)
{
    const std::optional<ValueRef> reading = ship.plan->findValue(condition.reading);
    if (!reading)
        return true;
    const double value = ship.value(*reading);
    return condition.above ? value > condition.threshold : value < condition.threshold;
}

/// In flight, a start passes over the engines that wait for a later stage.
void advance(const Ship &ship, SequenceProgress &progress, const Sequence &steps, double dt,
             bool inFlight, const Retune &retune)
{
    const auto waits = [&](const QString &path) {
        const int part = ship.plan->map.partIndex(ValuePath(path).part);
        return part >= 0 && ship.plan->stages().isWaiting(part);
    };
    for (; progress.next < std::ssize(steps); ++progress.next) {
        const SequenceStep &step = steps[progress.next];
        const bool skips =
            inFlight && progress.kind == SequenceKind::Start && ship.plan->stages().next();
        if (progress.waited < step.wait - instant ||
            (step.condition && !(skips && waits(step.condition->reading)) &&
             !isMet(ship, *step.condition))) {
            progress.waited += dt;
            break;
        }
        const bool watched = step.condition && ship.plan->findValue(step.condition->reading);
        progress.waited = watched ? 0 : std::max(0.0, progress.waited - step.wait);
        if (skips && waits(step.target))
            continue;
        std::erase_if(progress.ramps, [&](const auto &ramp) { return ramp.target == step.target; });
        progress.ramps.push_back(
            {step.target, throttled(ship, step.target, step.value), step.ramp});
    }

    for (SequenceProgress::Ramp &ramp : progress.ramps) {
        const std::optional<ValueRef> target = ship.plan->findTunable(ramp.target);
        const double share = ramp.remaining > dt + instant ? dt / ramp.remaining : 1;
        ramp.remaining = target && share < 1 ? ramp.remaining - dt : 0;
        if (!target)
            continue;
        // The part may have been swapped for another type since the ramp began.
        const TunableSpec &spec = ship.design().parts[target->part].type->tunables[target->index];
        const double value = std::lerp(ship.value(*target), ramp.value, share);
        const bool isBetweenSettings = spec.kind != TunableSpec::Kind::Number && share < 1;
        if (!spec.refills && !isBetweenSettings)
            retune(*target, spec.automatic && value == 0
                                ? 0
                                : std::clamp(value, spec.minimum, spec.maximum));
    }
    std::erase_if(progress.ramps, [](const auto &ramp) { return ramp.remaining == 0; });
}

/// s for which a store can go on as it is, less what a shutdown takes. A bottle of gas is spent
/// when its regulator can no longer hold its pressure.
double untilLow(const Ship &ship, const Engine &engine, const Engine::Store &store)
{
    constexpr double leastPressureRatio = 1.2;
    const Capabilities::Tank &tank = ship.capabilities(store.part).tank;
    if (!tank)
        return never;
    const PartState &state = ship.parts[store.part];
    // What only fills the lines, as in a start, does not count.
    const auto drawn = [&](int port) {
        return std::clamp(state.flows[port], 0.0, ship.expelledFlow);
    };
    const double flow = drawn(tank.liquidPort);
    if (state[tank.liquid] > 0)
        return flow > stillFlow ? state[tank.liquidMass] / flow - engine.reserve : never;
    const double gasFlow = flow + drawn(tank.gasPort);
    if (store.regulator < 0 || gasFlow <= stillFlow)
        return never;
    const double least =
        leastPressureRatio *
        ship.parts[store.regulator][ship.capabilities(store.regulator).setPressure];
    return (1 - least / state[tank.heldPressure]) * state[tank.gasMass] / gasFlow;
}

/// s until an engine must shut itself down, and the part that will then be low.
std::pair<double, int> untilCutOff(const Ship &ship, const EngineState &state)
{
    std::pair soonest(never, -1);
    const auto own = ship.plan->sequences.constFind(state.name);
    if (state.sequence.kind == SequenceKind::Stop || own == ship.plan->sequences.constEnd() ||
        own->stop.empty())
        return soonest;
    const Engine *engine = ship.plan->findEngine(state.name);
    if (!engine || ship.thrustOf(*engine) == 0)
        return soonest;
    for (const Engine::Store &store : engine->stores)
        soonest = std::min(soonest, {untilLow(ship, *engine, store), store.part});
    return soonest;
}

} // namespace

std::vector<RunningSequence> runningSequences(const Ship &ship)
{
    std::vector<RunningSequence> all{{ship.sequence, ship.plan->sequencesOf()[ship.sequence.kind]}};
    for (const EngineState &engine : ship.engines)
        all.push_back({engine.sequence, ship.plan->sequencesOf(engine.name)[engine.sequence.kind]});
    return all;
}

void beginSequence(Ship &ship, SequenceKind kind, const QString &engine)
{
    if (!engine.isEmpty()) {
        ship.engineState(engine).sequence = {kind};
        return;
    }
    if (kind == SequenceKind::Start && ship.sequence.kind == SequenceKind::Stop &&
        ship.throttle < 1)
        setThrottle(ship, 1); // not wherever the lever last was on its way down
    ship.sequence = {kind};
    for (EngineState &each : ship.engines) // the ship's steps take over from any that it lent
        each.sequence = SequenceProgress::finished(kind, ship.plan->sequencesOf(each.name));
    for (const QString &name : ship.plan->sequences.keys()) {
        if (!name.isEmpty())
            ship.engineState(name).sequence = {kind};
    }
}

void advanceSequences(WorldState &world, Ship &ship, double dt, const Retune &retune)
{
    const bool inFlight = !isHeld(world.surroundings);
    advance(ship, ship.sequence, ship.plan->sequencesOf()[ship.sequence.kind], dt, inFlight,
            retune);
    for (EngineState &engine : ship.engines) {
        if (const auto [seconds, store] = untilCutOff(ship, engine); seconds < tickLength) {
            engine.sequence = {SequenceKind::Stop};
            world.log(ship.id, engine.name, Event::Kind::Notice,
                      (ship.parts[store].broken
                           ? SequencerText::tr("Shutting down, as %1 has burst.")
                           : SequencerText::tr("Shutting down, as %1 is nearly empty."))
                          .arg(inQuotes(ship.design().parts[store].id)));
        }
        advance(ship, engine.sequence, ship.plan->sequencesOf(engine.name)[engine.sequence.kind],
                dt, inFlight, retune);
    }
}

void carrySequences(const Ship &before, Ship &after, bool hasBegun)
{
    const auto carry = [&](SequenceProgress &progress, const QString &engine) {
        const auto steps = static_cast<int>(after.plan->sequencesOf(engine)[progress.kind].size());
        const bool hadEnded =
            hasBegun &&
            progress.next >= std::ssize(before.plan->sequencesOf(engine)[progress.kind]);
        progress.next = hadEnded ? steps : std::min(progress.next, steps);
    };
    carry(after.sequence, {});
    for (EngineState &engine : after.engines)
        carry(engine.sequence, engine.name);
    if (!hasBegun && after.sequence.kind == SequenceKind::Start && after.sequence.next == 0)
        beginSequence(after, SequenceKind::Start);
    for (const QString &name : after.plan->sequences.keys()) {
        if (!name.isEmpty())
            after.engineState(name);
    }
}

void changeRamps(Ship &ship, ValueRef setting,
                 const std::function<bool(SequenceProgress::Ramp &)> &change)
{
    const auto changeIn = [&](std::vector<SequenceProgress::Ramp> &ramps) {
        for (auto ramp = ramps.begin(); ramp != ramps.end();) {
            const std::optional<ValueRef> target = ship.plan->findTunable(ramp->target);
            const bool isOn =
                target && target->part == setting.part && target->index == setting.index;
            ramp = isOn && !change(*ramp) ? ramps.erase(ramp) : ramp + 1;
        }
    };
    changeIn(ship.sequence.ramps);
    for (EngineState &engine : ship.engines)
        changeIn(engine.sequence.ramps);
}

void dropRamps(Ship &ship, ValueRef setting)
{
    changeRamps(ship, setting, [](const SequenceProgress::Ramp &) { return false; });
}

bool hasCuesLeft(const Ship &ship)
{
    return std::ranges::any_of(runningSequences(ship), [](const RunningSequence &each) {
        return !each.progress.ramps.empty() ||
               (each.awaited() && each.progress.waited < each.awaited()->wait);
    });
}

double untilNextCue(const Ship &ship)
{
    double soonest = never;
    for (const RunningSequence &each : runningSequences(ship)) {
        if (!each.progress.ramps.empty())
            return 0;
        const SequenceStep *step = each.awaited();
        if (step && (each.progress.waited < step->wait || !step->condition))
            soonest = std::min(soonest, step->wait - each.progress.waited);
    }
    for (const EngineState &engine : ship.engines)
        soonest = std::min(soonest, untilCutOff(ship, engine).first);
    return soonest;
}

} // namespace hardstart
