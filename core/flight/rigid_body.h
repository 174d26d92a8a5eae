#pragma once

#include "core/flight/orbit.h"

#include <utility>

namespace hardstart {

/// Sums of mass over points in a ship's own frame.
struct MassSum {
    double mass = 0;   // kg
    Vec2 moment;       // kg·m about the frame's origin
    double second = 0; // kg·m² about the frame's origin

    /// `spread` is the square of the thing's own radius of gyration, in m².
    void add(double kg, Vec2 at, double spread = 0)
    {
        mass += kg;
        moment += at * kg;
        second += kg * (dot(at, at) + spread);
    }
    void add(const MassSum &other, double factor = 1);

    Vec2 centre() const { return mass > 0 ? moment / mass : Vec2{}; }
    /// kg·m² about the centre of mass.
    double inertia() const { return second - dot(moment, centre()); }

    bool operator==(const MassSum &) const = default;
};

/// What acted on a body during one step, in its own frame.
struct Loads {
    Vec2 force;        // N
    double torque = 0; // N·m about the frame's origin
    MassSum departed;  ///< mass that left, less mass that joined, where it did so

    void push(Vec2 newtons, Vec2 at);
};

/// A planar body that tracks its centre of mass and angular momentum, so that moving mass
/// inside it can change neither.
struct RigidBody {
    Vec2 position;              // m, of the centre of mass
    Vec2 velocity;              // m/s, of the centre of mass
    double heading = 0;         // rad anticlockwise; at 0 the nose points to +y
    double angularMomentum = 0; // kg·m²/s about the centre of mass
    double spin = 0;            // rad/s, of the hull
    MassSum mass;

    /// Of the hull alone: a wound wheel keeps its share.
    void stopSpin() { angularMomentum -= std::exchange(spin, 0) * mass.inertia(); }
    /// Where a point of the ship's own frame is in space.
    Vec2 toSpace(Vec2 local) const { return position + (local - mass.centre()).rotated(heading); }
    Vec2 velocityAt(Vec2 point) const
    {
        return velocity + (point - position).perpendicular() * spin;
    }
    Motion motion() const { return {position, velocity}; }

    /// m/s that a point in space gains along a unit `direction`, for each N·s that way.
    double mobility(Vec2 point, Vec2 direction) const;
    /// An impulse in N·s, at a point in space.
    void strike(Vec2 impulse, Vec2 point);

    /// `after` is the mass at the end of the step. `swirl` is the angular momentum of whatever
    /// moves relative to the hull.
    void advance(double dt, const Loads &loads, const MassSum &after, double swirl = 0,
                 const Gravity &gravity = {});
    /// For building on a ship: the hull keeps its place, speed and spin.
    void rebuild(const MassSum &after);
};

} // namespace hardstart
