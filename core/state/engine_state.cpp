#include "core/state/engine_state.h"

#include <cmath>

namespace hardstart {

double ThrottleSchedule::lowest() const
{
    return controls.empty() ? 1 : 1 - spacing * static_cast<double>(controls.front().shares.size());
}

/// A valve's resistance goes as the inverse square of its opening, and that of the whole feed as
/// the inverse square of the flow. So those two are what it interpolates.
double ThrottleSchedule::shareAt(const Control &control, double level)
{
    if (level >= 1 || control.shares.empty())
        return 1;
    const auto inverseSquare = [](double value) { return 1 / (value * value); };
    const size_t below =
        std::min(static_cast<size_t>((1 - level) / spacing), control.shares.size() - 1);
    const double upper = 1 - spacing * static_cast<double>(below);
    const double along = (inverseSquare(level) - inverseSquare(upper)) /
                         (inverseSquare(upper - spacing) - inverseSquare(upper));
    return 1 /
           std::sqrt(std::lerp(below == 0 ? 1 : inverseSquare(control.shares[below - 1]),
                               inverseSquare(control.shares[below]), std::clamp(along, 0.0, 1.0)));
}

} // namespace hardstart
