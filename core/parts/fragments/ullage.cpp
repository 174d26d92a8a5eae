#include "core/parts/fragments/ullage.h"

namespace hardstart {
namespace {

constexpr double leastAcceleration = 1e-3; // m/s² that holds a liquid down
constexpr double floatTime = 30;           // s for it to drift wholly off the port
/// The pick-up lies toward the ship's tail, and reaches the liquid unless that is pushed to within
/// 60° of the nose. This is that angle's cosine.
constexpr double pickUpReach = 0.5;
constexpr double steepestTilt = 1; // rad

double radiusOf(double volume)
{
    return std::cbrt(volume * 3 / (4 * std::numbers::pi));
}

} // namespace

Ullage::Ullage(const PartType &type)
    : m_bladder(tunableOf(type, "bladder")), m_baffles(tunableOf(type, "baffles")),
      m_settled(readingOf(type, "settled")), m_calm(readingOf(type, "calm")),
      m_tilt(readingOf(type, "slosh_rad")), m_tiltRate(readingOf(type, "slosh_rad_s"))
{
}

void Ullage::advance(Part &part, double volume, double level) const
{
    if (hasBladder(part) || level <= 0) {
        part[m_settled] = part[m_calm] = 1;
        part[m_tilt] = part[m_tiltRate] = 0;
        return;
    }
    settle(part, radiusOf(volume));
    slosh(part, radiusOf(volume));
}

void Ullage::settle(Part &part, double radius) const
{
    // It takes a few times as long as a drop needs to fall across the tank.
    const double acceleration = part.acceleration.length();
    const bool isBackward = dot(part.acceleration, part.nose) < -pickUpReach * acceleration;
    const double falling = std::sqrt(acceleration / radius) / 4;
    double rate = -1 / floatTime;
    if (acceleration > leastAcceleration)
        rate = isBackward ? std::min(rate, -falling) : falling;
    part[m_calm] = std::clamp(part[m_calm] + rate * part.dt(), 0.0, 1.0);
    part[m_settled] = std::clamp(4 * part[m_calm] - 1, 0.0, 1.0);
}

/// The first mode, as a damped pendulum that hangs along the part's y axis. The implicit midpoint
/// rule neither feeds nor damps it.
void Ullage::slosh(Part &part, double radius) const
{
    constexpr double baffledDamping = 0.3; // ratios to critical damping
    constexpr double bareDamping = 0.02;
    constexpr double modeNumber = 1.84;
    constexpr double surfaceTension = 0.01; // m/s² that it is worth
    const double stiffness = modeNumber * (std::abs(part.acceleration.y) + surfaceTension) / radius;
    const double push = -modeNumber * part.acceleration.x / radius;
    const double damping =
        2 * (part[m_baffles] > 0 ? baffledDamping : bareDamping) * std::sqrt(stiffness);

    const double half = part.dt() / 2;
    const double meanRate = (part[m_tiltRate] + half * (push - stiffness * part[m_tilt])) /
                            (1 + half * (damping + half * stiffness));
    const double tilt = part[m_tilt] + meanRate * part.dt();
    part[m_tilt] = std::clamp(tilt, -steepestTilt, steepestTilt);
    part[m_tiltRate] = tilt == part[m_tilt] ? 2 * meanRate - part[m_tiltRate] : 0;
    if (std::abs(part[m_tilt]) + std::abs(part[m_tiltRate]) < 1e-12)
        part[m_tilt] = part[m_tiltRate] = 0;
}

Sway Ullage::sway(const Part &part, double volume, double level) const
{
    // A full tank has no room to slosh in.
    const double reach = radiusOf(volume) * (1 - level) / 2;
    return {{reach * part[m_tilt], 0}, {reach * part[m_tiltRate], 0}};
}

} // namespace hardstart
