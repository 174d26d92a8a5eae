#pragma once

#include "core/state/world_state.h"

#include <functional>

namespace hardstart {

/// Changes a live tunable.
using Retune = std::function<void(ValueRef, double)>;

/// The ship's own sequence, or one engine's, as it runs.
struct RunningSequence {
    /// Null once it has finished.
    const SequenceStep *awaited() const
    {
        return progress.next < std::ssize(steps) ? &steps[progress.next] : nullptr;
    }

    const SequenceProgress &progress;
    const Sequence &steps;
};

/// The ship's comes first.
std::vector<RunningSequence> runningSequences(const Ship &ship);

/// Begins one engine's sequence or, with no name, the ship's and that of each engine which has its
/// own.
void beginSequence(Ship &ship, SequenceKind kind, const QString &engine = {});
/// Carries out the steps that are due at the start of a step of `dt` seconds, and moves the ramps
/// on. An engine with a stop sequence of its own begins it before a tank runs dry.
void advanceSequences(WorldState &world, Ship &ship, double dt, const Retune &retune);
/// Keeps each sequence's place after an edit. Once time has begun, steps that are added to one
/// which has ended wait for it to be run again.
void carrySequences(const Ship &before, Ship &after, bool hasBegun);

/// Calls `change` with each ramp that is moving a setting, and drops those for which it gives
/// false.
void changeRamps(Ship &ship, ValueRef setting,
                 const std::function<bool(SequenceProgress::Ramp &)> &change);
/// A hand on a control overrides the sequences.
void dropRamps(Ship &ship, ValueRef setting);

/// Whether a sequence is still going to act without being prompted.
bool hasCuesLeft(const Ship &ship);
/// s until one next acts of its own accord, or an engine must shut down.
double untilNextCue(const Ship &ship);

} // namespace hardstart
