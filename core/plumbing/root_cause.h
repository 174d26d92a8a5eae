#pragma once

#include "core/parts/part.h"
#include "core/state/ship.h"

namespace hardstart {

/// What a part has to say, unless its own advice is beside the point: when a tank of its engine has
/// run dry, or a chamber of it is lighting with a bang. Translated.
QString withRootCause(const Ship &ship, int part, const Effects::Message &message);

} // namespace hardstart
