#include "core/state/sequencer.h"

namespace hardstart {
namespace {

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

} // namespace

const Sequence &currentSequence(const Ship &ship)
{
    return ship.sequence.kind == SequenceKind::Start ? ship.design().startSequence
                                                     : ship.design().stopSequence;
}

void advanceSequence(Ship &ship, double dt, const std::function<void(ValueRef, double)> &set)
{
    SequenceProgress &progress = ship.sequence;
    const Sequence &steps = currentSequence(ship);
    for (; progress.next < std::ssize(steps); ++progress.next) {
        const SequenceStep &step = steps[progress.next];
        if (progress.waited < step.wait - instant ||
            (step.condition && !isMet(ship, *step.condition))) {
            progress.waited += dt;
            break;
        }
        const bool watched = step.condition && ship.plan->findValue(step.condition->reading);
        progress.waited = watched ? 0 : std::max(0.0, progress.waited - step.wait);
        std::erase_if(progress.ramps, [&](const auto &ramp) { return ramp.target == step.target; });
        progress.ramps.push_back({step.target, step.value, step.ramp});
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
            set(*target,
                spec.automatic && value == 0 ? 0 : std::clamp(value, spec.minimum, spec.maximum));
    }
    std::erase_if(progress.ramps, [](const auto &ramp) { return ramp.remaining == 0; });
}

} // namespace hardstart
