#pragma once

#include <cmath>

namespace hardstart {

/// The least of 1, 2 or 5 times a power of ten that is no less than `least`, which is positive.
inline double roundStep(double least)
{
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= least)
            return factor * decade;
    }
    return 10 * decade;
}

} // namespace hardstart
