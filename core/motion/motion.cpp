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

/// Shares out what a step's thrust gained, along the path or, when braking, against it.
void countLosses(Losses &losses, const Planet &planet, const RigidBody &body, Vec2 gained,
                 Vec2 blown, double dt)
{
    constexpr double leastSpeed = 1; // m/s that has a direction
    Vec2 along = body.velocity.length() > leastSpeed ? body.velocity.unit() : gained.unit();
    constexpr double dribble = 0.05; // m/s²
    if (gained.length() > dribble * dt) {
        along = dot(along, gained) < 0 ? -along : along;
        losses.steering += gained.length() - dot(gained, along);
        losses.gravity -= dot(planet.gravity().at(body.position), along) * dt;
    } else if (dot(body.velocity, planet.up(body.position)) <= 0) {
        return;
    }
    losses.drag -= dot(blown, along);
}

/// Takes a body that has crossed a boundary in the step back, and on again under the right pulls.
void crossBoundary(WorldState &world, Stack &stack, const Planet &planet, double dt)
{
    const Sky sky = world.sky();
    RigidBody &body = stack.body;
    if (&sky.holderOf(planet, body.position, world.time) == &planet)
        return;
    const Arc last =
        sky.coast({&planet, world.time - dt, world.time, planet.gravity().fall(body.motion(), -dt)})
            .back();
    const Motion motion = last.at(world.time);
    body.position = motion.position;
    body.velocity = motion.velocity;
    for (const Stack::Member &member : stack.members) {
        Flight &flight = member.ship->flight;
        flight.body = last.body->name == world.planet ? QString() : last.body->name;
        flight.course.site.clear();
        world.log(
            member.ship->id, {}, Event::Kind::Notice,
            QCoreApplication::translate("Motion", "Now in the pull of %1.").arg(last.body->label));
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
    const Planet &planet = world.around(*stack.members.front().ship);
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
            countLosses(stack.members.front().ship->flight.losses, planet, body,
                        thrust.rotated((oldHeading + body.heading) / 2) * (perMass * dt), blown,
                        dt);
            crossBoundary(world, stack, planet, dt);
        }
    }
    stack.scatter();

    for (const Stack::Member &member : stack.members) {
        Ship &ship = *member.ship;
        if (ship.deltaV == 0)
            ship.flight.launchMass = ship.mass();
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
