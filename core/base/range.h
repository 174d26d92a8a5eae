#pragma once

#include <limits>

namespace hardstart {

/// A time that does not come, or any other bound that is not reached.
inline constexpr double never = std::numeric_limits<double>::infinity();

struct Range {
    double least = 0;
    double most = 0;
};

} // namespace hardstart
