#pragma once

#include "core/base/range.h"

#include <algorithm>
#include <cmath>

namespace hardstart {

inline constexpr double coldest = 1;    // K
inline constexpr double hottest = 6000; // K

/// Where a rising function of a positive value crosses zero, to within a share `tolerance`, or the
/// end of the range that is nearest. Secant steps from a guess and a rough slope, which fall back
/// on halving the range. The answer is the value that was last tried.
template <typename Excess>
double findRoot(const Excess &excess, Range range, double guess, double slope,
                double tolerance = 3e-11)
{
    auto [low, high] = range;
    double at = std::clamp(guess, low, high);
    double value = excess(at);
    for (int pass = 0; pass < 80; ++pass) {
        (value > 0 ? high : low) = at;
        double next = at - value / slope;
        if (std::min(std::abs(next - at), high - low) < tolerance * at)
            break;
        const bool isInRange = next > low && next < high;
        if (!isInRange || pass % 8 == 7)
            next = std::sqrt(low * high);
        const double nextValue = excess(next);
        if (const double secant = (nextValue - value) / (next - at); secant > 0)
            slope = secant;
        at = next;
        value = nextValue;
    }
    return at;
}

} // namespace hardstart
