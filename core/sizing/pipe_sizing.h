#pragma once

#include "core/sizing/cycle.h"

namespace hardstart {

/// By pipe id: the bore that each pipe with a flow needs.
std::map<int, Working> sizePipes(const Cycle &cycle);

} // namespace hardstart
