#pragma once

#include <algorithm>
#include <cmath>

namespace hardstart {

inline constexpr double coldest = 1;    // K
inline constexpr double hottest = 6000; // K

/// Where a rising function of temperature crosses zero, or the end of the range that is nearest.
/// Secant steps from a guess and a rough slope, which fall back on halving the range.
template <typename Excess>
double findTemperature(const Excess &excess, double low, double high, double guess, double slope)
{
    constexpr double tolerance = 1e-8; // K
    double at = std::clamp(guess, low, high);
    double value = excess(at);
    for (int pass = 0; pass < 80 && high - low > tolerance; ++pass) {
        (value > 0 ? high : low) = at;
        double next = at - value / slope;
        if (std::abs(next - at) < tolerance)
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
