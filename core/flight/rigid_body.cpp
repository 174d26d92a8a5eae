#include "core/flight/rigid_body.h"

namespace hardstart {

void MassSum::add(const MassSum &other, double factor)
{
    mass += other.mass * factor;
    moment += other.moment * factor;
    second += other.second * factor;
}

void Loads::push(Vec2 newtons, Vec2 at)
{
    force += newtons;
    torque += cross(at, newtons);
}

double RigidBody::mobility(Vec2 point, Vec2 direction) const
{
    const double lever = cross(point - position, direction);
    return 1 / mass.mass + lever * lever / mass.inertia();
}

void RigidBody::strike(Vec2 impulse, Vec2 point)
{
    const double twist = cross(point - position, impulse);
    velocity += impulse / mass.mass;
    angularMomentum += twist;
    spin += twist / mass.inertia();
}

void RigidBody::advance(double dt, const Loads &loads, const MassSum &after, double swirl,
                        const Gravity &gravity)
{
    const double meanMass = (mass.mass + after.mass) / 2;
    const Vec2 meanCentre = (mass.centre() + after.centre()) / 2;
    angularMomentum += (loads.torque - cross(meanCentre, loads.force)) * dt;

    // What departs was moving with the hull where it left, so the rest keeps the place and
    // speed of its own centre of mass.
    MassSum rest = mass;
    rest.add(loads.departed, -1);
    double lostInertia = 0;
    if (rest.mass > 0) {
        const Vec2 shift = (rest.centre() - mass.centre()).rotated(heading);
        position += shift;
        velocity += shift.perpendicular() * spin;
        lostInertia = mass.inertia() - rest.inertia();
    }
    // It leaves at the new spin and joins at the old, so that no flow can reverse the spin.
    const double inertia = after.inertia();
    double newSpin = 0;
    if (inertia > 0) {
        const double carriedSpin =
            lostInertia > 0 ? (angularMomentum - swirl) / (inertia + lostInertia) : spin;
        angularMomentum -= carriedSpin * lostInertia;
        newSpin = (angularMomentum - swirl) / inertia;
    }

    const double turn = (spin + newSpin) / 2 * dt;
    const Vec2 gained =
        meanMass > 0 ? loads.force.rotated(heading + turn / 2) * (dt / meanMass) : Vec2{};
    const Motion fallen = gravity.fall({position, velocity + gained / 2}, dt);
    position = fallen.position;
    velocity = fallen.velocity + gained / 2;
    heading += turn;
    spin = newSpin;
    mass = after;
}

void RigidBody::rebuild(const MassSum &after)
{
    const Vec2 shift = (after.centre() - mass.centre()).rotated(heading);
    position += shift;
    velocity += shift.perpendicular() * spin;
    angularMomentum += spin * (after.inertia() - mass.inertia());
    mass = after;
}

} // namespace hardstart
