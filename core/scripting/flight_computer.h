#pragma once

#include "core/parts/part_behaviour.h"

namespace hardstart {

std::shared_ptr<const PartBehaviour> makeFlightComputer(const PartType &type);

} // namespace hardstart
