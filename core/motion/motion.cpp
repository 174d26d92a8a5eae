#include "core/motion/motion.h"

#include "core/flight/air_step.h"
#include "core/motion/airflow.h"
#include "core/motion/collisions.h"
#include "core/motion/ground.h"

namespace hardstart {
namespace {

void add(Loads &sum, const Loads &more)
{
    sum.force += more.force;
    sum.torque += more.torque;
    sum.departed.add(more.departed);
}

/// Fluid that crosses a hose brings its momentum to the ship that takes it in.
void carryAcrossHoses(const WorldState &world, std::vector<Stack> &stacks, double dt)
{
    for (const Hose &hose : world.hoses) {
        const RigidBody &giver = stackOf(stacks, (hose.flow > 0 ? hose.from : hose.to).ship).body;
        RigidBody &taker = stackOf(stacks, (hose.flow > 0 ? hose.to : hose.from).ship).body;
        taker.strike((giver.velocity - taker.velocity) * (std::abs(hose.flow) * dt),
                     taker.position);
    }
}

bool moveStack(WorldState &world, Stack &stack, std::span<const Push> pushes, double dt)
{
    Loads loads;
    Weight after;
    Vec2 thrust;
    std::vector<AirSurface> surfaces;
    for (Stack::Member &member : stack.members) {
        const Push &push = pushes[member.ship - world.ships.data()];
        add(loads, member.pose.map(push.thrust));
        for (const AirSurface &surface : push.surfaces)
            surfaces.push_back(member.pose.map(surface));
        thrust += push.thrust.force.rotated(member.pose.angle);
        after.mass.add(member.pose.map(push.weight.mass));
        after.swirl += push.weight.swirl;
        member.swirl = push.weight.swirl;
        member.ship->body.mass = push.weight.mass;
        member.ship->force = push.thrust.force;
    }

    RigidBody &body = stack.body;
    const double meanMass = (body.mass.mass + after.mass.mass) / 2;
    const double perMass = meanMass > 0 ? 1 / meanMass : 0;
    const double oldHeading = body.heading;
    const Planet &planet = world.here();
    const bool staysPut = isHeld(world.surroundings) ||
                          (dt > tickLength && stack.members.front().ship->flight.isResting());
    Vec2 felt = loads.force * perMass;
    bool broke = false;
    if (staysPut) {
        body.rebuild(after.mass);
    } else {
        const Vec2 blown = advanceThroughAir(body, surfaces, planet.air(body.position).density, dt,
                                             loads, after.mass, after.swirl, planet.gravity());
        felt += blown.rotated(-(oldHeading + body.heading) / 2) / dt;
        if (world.surroundings == Surroundings::Guided)
            body.heading = body.spin = body.angularMomentum = 0;
        if (planet.hasGround() && meanMass > 0) {
            const Vec2 falling = body.velocity;
            broke = meetGround(world, stack, dt);
            felt += (body.velocity - falling).rotated(-body.heading) / dt;
        }
    }
    stack.scatter();

    for (const Stack::Member &member : stack.members) {
        Ship &ship = *member.ship;
        ship.deltaV += ship.thrust() * perMass * dt;
        ship.flight.gained = thrust.rotated((oldHeading + body.heading) / 2) * (perMass * dt);
        if (!staysPut)
            ship.feltAcceleration = felt.rotated(-member.pose.angle);
        broke |= heatSkin(world, ship, dt);
    }
    return broke;
}

} // namespace

bool moveShips(WorldState &world, std::span<const Push> pushes, double dt)
{
    std::vector<Stack> stacks = Stack::gatherAll(world);
    bool broke = false;
    if (world.surroundings == Surroundings::Space) {
        broke = collide(world, stacks, dt);
        carryAcrossHoses(world, stacks, dt);
    }
    for (Stack &stack : stacks)
        broke |= moveStack(world, stack, pushes, dt);
    return broke;
}

} // namespace hardstart
