#pragma once

#include "core/base/units.h"

#include <optional>

namespace hardstart {

/// Works out a sum such as "12 mm * 1.5", "(20 + 5) bar" or "sqrt(2) * 10", in SI. A result that
/// has no unit, and a bare number that is added to one that has, is in the unit `bare`. Empty for a
/// text that is one plain value. Throws InputError.
std::optional<double> workedOut(const QString &text, Quantity quantity, const Unit &bare);

} // namespace hardstart
