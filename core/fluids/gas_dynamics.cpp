#include "core/fluids/gas_dynamics.h"

#include <cmath>

namespace hardstart {

double chokedFluxOf(double gamma)
{
    return gamma * std::pow(2 / (gamma + 1), (gamma + 1) / (gamma - 1));
}

double vacuumImpulseOf(double gamma, double areaRatio)
{
    // With t the exit's temperature over the chamber's, the exit speed is √(k·(1 − t)), and
    // continuity gives t^(1/(γ − 1))·speed·areaRatio = Γ. Newton's method runs on ln t, from the
    // cold side, where that is concave and rising.
    const double k = 2 * gamma / (gamma - 1);
    const double wanted = std::log(chokedFluxOf(gamma) / (k * areaRatio * areaRatio)) / 2;
    double logT = (gamma - 1) * wanted;
    for (int pass = 0; pass < 30; ++pass) {
        const double t = std::exp(logT);
        const double error = logT / (gamma - 1) + std::log1p(-t) / 2 - wanted;
        if (error > -1e-10)
            break;
        logT -= error / (1 / (gamma - 1) - t / (2 * (1 - t)));
    }
    const double t = std::exp(logT);
    const double speed = std::sqrt(k * (1 - t));
    return speed + t / speed;
}

} // namespace hardstart
