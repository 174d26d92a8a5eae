#pragma once

#include "core/ship/rigging.h"
#include "core/state/sequencer.h"

namespace hardstart {

/// 0 to 1: how far on a group's parts are, on average.
double levelOf(const Ship &ship, const Rigging::Control &control);
/// A group of decouplers drops one stage, and one of engines leaves out those that wait for theirs.
void setLevel(Ship &ship, const Rigging::Control &control, double level, const Retune &retune);
/// 0 to 1, of the main engines.
double mainLevelOf(const Ship &ship);
/// Fires the next stage's decouplers, and has its engines take over the throttle.
void dropStage(Ship &ship, const Retune &retune);

} // namespace hardstart
