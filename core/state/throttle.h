#pragma once

#include "core/state/sequencer.h"

/// A throttle scales an engine's settings from whatever its sequences or the player give them. So
/// it never opens a valve that is shut.
namespace hardstart {

/// Asks one engine or, with no name, all for a share of full thrust. Each gives at least its
/// lowest.
void setThrottle(Ship &ship, double level, const QString &engine = {});
/// Moves each engine's controls toward its demand.
void advanceThrottles(Ship &ship, double dt, const Retune &retune);
/// Takes up a new schedule, at the same level.
void reschedule(Ship &ship, EngineState &engine, ThrottleSchedule schedule, const Retune &retune);
/// After an edit: forgets the engines that have gone, and marks the others' schedules out of date.
void carryThrottles(const Ship &before, Ship &after);

/// What a setting, given as "part.tunable", should now be if it has this value at full thrust.
double throttled(const Ship &ship, const QString &setting, double value);
/// The lever's setting below which no engine gives any less, as far as that is known; otherwise 0.
double lowestThrottle(const Ship &ship);

} // namespace hardstart
