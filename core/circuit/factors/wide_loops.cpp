#include "core/circuit/factors/wide_loops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace hardstart::circuit {

HARDSTART_WIDE_LOOPS double largestSizeIn(std::span<const double> values)
{
    // Doubles that are not negative sort as their bit patterns do. A maximum over integers can be
    // vectorised, where one over doubles cannot.
    std::int64_t largest = 0;
    for (const double value : values)
        largest = std::max(largest, std::bit_cast<std::int64_t>(std::abs(value)));
    return std::bit_cast<double>(largest);
}

} // namespace hardstart::circuit
