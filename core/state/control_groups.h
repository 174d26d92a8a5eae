#pragma once

#include "core/ship/rigging.h"
#include "core/state/sequencer.h"

namespace hardstart {

/// 0 to 1: how far on a group's parts are, on average.
double levelOf(const Ship &ship, const Rigging::Control &control);
/// Of a group's decouplers, only the lowest that are still unfired are fired.
void setLevel(Ship &ship, const Rigging::Control &control, double level, const Retune &retune);

} // namespace hardstart
