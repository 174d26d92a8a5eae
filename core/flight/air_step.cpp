#include "core/flight/air_step.h"

#include <Eigen/LU>

#include <algorithm>

namespace hardstart {
namespace {

/// The most of a swing, in radians of its phase, or of a decay, in time constants, in one blow.
constexpr double longestBlow = 0.5;
constexpr double mostBlows = 256; ///< in a step

/// 1/s: a bound on how fast the air can swing the body, or damp its motion.
double fastestRate(const RigidBody &body, std::span<const AirSurface> surfaces, double density)
{
    double damping = 0;
    double swingSquared = 0;
    for (const AirSurface &surface : surfaces) {
        const double arm = (surface.at - body.mass.centre()).length();
        const double speed = body.velocity.length() + std::abs(body.spin) * arm;
        const double resistance = density * speed * surface.steepness() / 2; // N·s/m
        damping += resistance * (1 / body.mass.mass + arm * arm / body.mass.inertia());
        swingSquared += resistance * speed * arm / body.mass.inertia();
    }
    return std::max({damping, std::sqrt(swingSquared), std::abs(body.spin)});
}

/// The matrix that gives minus the air's force and torque from a velocity and a spin, all in the
/// body's frame. It is exact for `motion`, and gives no power for any motion.
Eigen::Matrix3d resistanceAt(const Eigen::Vector3d &motion, Vec2 centre,
                             std::span<const AirSurface> surfaces, double density)
{
    Eigen::Matrix3d resistance = Eigen::Matrix3d::Zero();
    for (const AirSurface &surface : surfaces) {
        const Vec2 arm = surface.at - centre;
        const Vec2 wind = -Vec2{motion.x(), motion.y()} - arm.perpendicular() * motion.z();
        const double speedSquared = dot(wind, wind);
        if (speedSquared == 0)
            continue;
        const Vec2 force = surface.force(wind, density);
        const double drag = dot(wind, force) / speedSquared;
        const double lift = cross(wind, force) / speedSquared;
        const Eigen::Matrix<double, 2, 3> atPoint{{1, 0, -arm.y}, {0, 1, arm.x}};
        resistance += atPoint.transpose() * Eigen::Matrix2d{{drag, -lift}, {lift, drag}} * atPoint;
    }
    return resistance;
}

/// The forces are those of the motion `lateness` of the way through the blow. From a half up, the
/// energy cannot rise. Gives the m/s gained.
Vec2 blow(RigidBody &body, std::span<const AirSurface> surfaces, double density, double dt,
          double lateness)
{
    const Vec2 velocity = body.velocity.rotated(-body.heading);
    const Eigen::Vector3d start(velocity.x, velocity.y, body.spin);
    const Eigen::Matrix3d inertia =
        Eigen::Vector3d(body.mass.mass, body.mass.mass, body.mass.inertia()).asDiagonal();
    Eigen::Vector3d during = start;
    for (int guess = 0; guess < 2; ++guess) {
        const Eigen::Matrix3d resistance =
            resistanceAt(during, body.mass.centre(), surfaces, density);
        during = (inertia + lateness * dt * resistance).partialPivLu().solve(inertia * start);
    }
    const Eigen::Vector3d change = (during - start) / lateness;
    const Vec2 gained = Vec2{change.x(), change.y()}.rotated(body.heading);
    body.velocity += gained;
    body.spin += change.z();
    body.angularMomentum += change.z() * body.mass.inertia();
    return gained;
}

} // namespace

Vec2 advanceThroughAir(RigidBody &body, std::span<const AirSurface> surfaces, double density,
                       double dt, const Loads &loads, const MassSum &after, double swirl,
                       const Gravity &gravity)
{
    if (surfaces.empty() || density <= 0 || body.mass.inertia() <= 0) {
        body.advance(dt, loads, after, swirl, gravity);
        return {};
    }
    const double needed = fastestRate(body, surfaces, density) * dt / longestBlow;
    const int coasts = 2 * static_cast<int>(std::clamp(std::ceil(needed), 1.0, mostBlows));
    const double lateness = needed > mostBlows ? 1 : 0.5;

    // The mass and the swirl change evenly through the step.
    MassSum lost = body.mass;
    lost.add(after, -1);
    const double firstSwirl = body.angularMomentum - body.spin * body.mass.inertia();
    Loads each{loads.force, loads.torque};
    each.departed.add(loads.departed, 1.0 / coasts);
    Vec2 gained;
    for (int coast = 1; coast <= coasts; ++coast) {
        const double left = static_cast<double>(coasts - coast) / coasts;
        MassSum mass = after;
        mass.add(lost, left);
        body.advance(dt / coasts, each, mass, std::lerp(swirl, firstSwirl, left), gravity);
        if (coast % 2 == 1)
            gained += blow(body, surfaces, density, 2 * dt / coasts, lateness);
    }
    return gained;
}

} // namespace hardstart
