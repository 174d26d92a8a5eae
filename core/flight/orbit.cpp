#include "core/flight/orbit.h"

#include <algorithm>

namespace hardstart {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

struct Stumpff {
    double c = 0;
    double s = 0;
};

Stumpff stumpff(double z)
{
    if (std::abs(z) < 0.1) { // the closed forms cancel badly here
        Stumpff sum{1, 1};
        for (int k = 7; k > 0; --k) {
            sum.c = 1 - z * sum.c / ((2 * k + 1) * (2 * k + 2));
            sum.s = 1 - z * sum.s / ((2 * k + 2) * (2 * k + 3));
        }
        return {sum.c / 2, sum.s / 6};
    }
    const double root = std::sqrt(std::abs(z));
    if (z > 0)
        return {(1 - std::cos(root)) / z, (root - std::sin(root)) / (z * root)};
    return {(1 - std::cosh(root)) / z, (root - std::sinh(root)) / (z * root)};
}

/// Kepler's equation in the universal anomaly, by Laguerre's method.
Motion followConic(const Motion &from, double mu, double seconds)
{
    const double radius = from.position.length();
    const double rootMu = std::sqrt(mu);
    const double outward = dot(from.position, from.velocity) / rootMu;
    const double inverseAxis = 2 / radius - dot(from.velocity, from.velocity) / mu;
    if (inverseAxis > 0)
        seconds = std::remainder(seconds, fullTurn / (rootMu * std::pow(inverseAxis, 1.5)));

    const double eccentric = 1 - inverseAxis * radius;
    double anomaly = rootMu * seconds / radius;
    if (inverseAxis < 0) // a hyperbola's anomaly grows only with the logarithm of time
        anomaly = std::asinh(anomaly * std::sqrt(-inverseAxis)) / std::sqrt(-inverseAxis);
    for (int i = 0; i < 60; ++i) {
        const double z = inverseAxis * anomaly * anomaly;
        const auto [c, s] = stumpff(z);
        const double miss = anomaly * (radius + anomaly * (outward * c + eccentric * anomaly * s)) -
                            rootMu * seconds;
        const double slope = radius + anomaly * (outward * (1 - z * s) + eccentric * anomaly * c);
        const double bend = outward * (1 - z * c) + eccentric * anomaly * (1 - z * s);
        const double change =
            5 * miss / (slope + std::sqrt(std::abs(16 * slope * slope - 20 * miss * bend)));
        anomaly -= change;
        if (std::abs(change) <= 1e-12 * std::abs(anomaly))
            break;
    }

    const double squared = anomaly * anomaly;
    const auto [c, s] = stumpff(inverseAxis * squared);
    const Vec2 position = from.position - from.position * (squared * c / radius) +
                          from.velocity * (seconds - squared * anomaly * s / rootMu);
    const double reached = position.length();
    const double pull = rootMu * anomaly * (inverseAxis * squared * s - 1) / (reached * radius);
    return {position,
            from.velocity + from.position * pull - from.velocity * (squared * c / reached)};
}

} // namespace

Vec2 Gravity::at(Vec2 position) const
{
    const double radius = std::max(1.0, position.length());
    return Vec2{0, -uniform} - position * (mu / (radius * radius * radius));
}

Motion Gravity::fall(const Motion &from, double seconds) const
{
    if (mu > 0 && from.position != Vec2{})
        return followConic(from, mu, seconds);
    const Vec2 gained{0, -uniform * seconds};
    return {from.position + (from.velocity + gained / 2) * seconds, from.velocity + gained};
}

Orbit::Orbit(const Motion &motion, double mu)
{
    const double radius = std::max(1.0, motion.position.length());
    const double momentum = cross(motion.position, motion.velocity);
    energy = dot(motion.velocity, motion.velocity) / 2 - mu / radius;
    const double eccentricity =
        std::sqrt(std::max(0.0, 1 + 2 * energy * momentum * momentum / (mu * mu)));
    periapsis = momentum * momentum / (mu * (1 + eccentricity));
    if (energy >= 0) {
        const double axis = mu / (2 * std::max(energy, 1e-6));
        const double sinh =
            dot(motion.position, motion.velocity) / std::sqrt(mu * axis); // e·sinh H
        if (sinh < 0)
            untilPeriapsis =
                (std::asinh(sinh / eccentricity) - sinh) * std::sqrt(std::pow(axis, 3) / mu);
        return;
    }
    const double axis = -mu / (2 * energy);
    apoapsis = 2 * axis - periapsis;
    period = fullTurn * std::sqrt(axis * axis * axis / mu);
    const double sine = dot(motion.position, motion.velocity) / std::sqrt(mu * axis); // e·sin E
    const double meanAnomaly = std::atan2(sine, 1 - radius / axis) - sine;
    untilApoapsis = (0.5 - meanAnomaly / fullTurn) * period;
    untilPeriapsis = std::fmod(untilApoapsis + period / 2, period);
}

} // namespace hardstart
