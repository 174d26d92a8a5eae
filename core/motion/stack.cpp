#include "core/motion/stack.h"

#include <algorithm>

namespace hardstart {
namespace {

/// Puts the guest's port on the tile in front of the host's, facing it.
Pose dockedPose(const Pose &host, const Placement &hostPort, const Placement &guestPort)
{
    const Vec2 outward = hostPort.mapDirection({0, 1});
    const double angle =
        host.angle + (-outward).heading() - guestPort.mapDirection({0, 1}).heading();
    return {host.map(hostPort.at.centre() + outward * hexHeight) -
                guestPort.at.centre().rotated(angle),
            angle};
}

void addGuests(Stack &stack, size_t host, WorldState &world, std::vector<bool> &taken)
{
    for (Berth berth : world.berths) {
        const Stack::Member member = stack.members[host];
        if (berth.otherShip == member.ship->id)
            berth = {berth.otherShip, berth.otherPort, berth.ship, berth.port};
        const int port = dockingPortOf(member.ship, berth.port);
        const int otherPort = dockingPortOf(world.findShip(berth.otherShip), berth.otherPort);
        if (berth.ship != member.ship->id || port < 0 || otherPort < 0)
            continue;
        const int index = world.shipIndex(berth.otherShip);
        if (taken[index])
            continue;
        taken[index] = true;
        Ship &guest = world.ships[index];
        stack.members.push_back(
            {&guest, dockedPose(member.pose, member.ship->design().parts[port].placement,
                                guest.design().parts[otherPort].placement)});
    }
}

RigidBody bodyOf(std::vector<Stack::Member> &members)
{
    const RigidBody &first = members.front().ship->body;
    if (members.size() == 1)
        return first;
    RigidBody body{.heading = first.heading};
    Vec2 moment; // about the first, which keeps precision far from the origin
    Vec2 momentum;
    for (const Stack::Member &member : members) {
        const RigidBody &own = member.ship->body;
        body.mass.add(member.pose.map(own.mass));
        moment += (own.position - first.position) * own.mass.mass;
        momentum += (own.velocity - first.velocity) * own.mass.mass;
    }
    body.position = first.position + moment / body.mass.mass;
    body.velocity = first.velocity + momentum / body.mass.mass;
    double swirl = 0;
    for (Stack::Member &member : members) {
        const RigidBody &own = member.ship->body;
        member.swirl = own.angularMomentum - own.spin * own.mass.inertia();
        swirl += member.swirl;
        body.angularMomentum +=
            own.angularMomentum +
            own.mass.mass * cross(own.position - body.position, own.velocity - body.velocity);
    }
    body.spin = (body.angularMomentum - swirl) / body.mass.inertia();
    return body;
}

} // namespace

MassSum Pose::map(const MassSum &sum) const
{
    const Vec2 turned = sum.moment.rotated(angle);
    return {sum.mass, turned + offset * sum.mass,
            sum.second + dot(offset, turned * 2 + offset * sum.mass)};
}

Loads Pose::map(const Loads &loads) const
{
    const Vec2 force = loads.force.rotated(angle);
    return {force, loads.torque + cross(offset, force), map(loads.departed)};
}

AirSurface Pose::map(const AirSurface &surface) const
{
    return {surface.shape, map(surface.at), surface.xAxis.rotated(angle),
            surface.yAxis.rotated(angle)};
}

std::vector<Stack> Stack::gatherAll(WorldState &world)
{
    std::vector<Stack> stacks;
    std::vector<bool> taken(world.ships.size());
    for (size_t index = 0; index < taken.size(); ++index) {
        if (taken[index])
            continue;
        taken[index] = true;
        Stack &stack = stacks.emplace_back();
        stack.members.push_back({&world.ships[index]});
        for (size_t host = 0; host < stack.members.size(); ++host)
            addGuests(stack, host, world, taken);
        stack.body = bodyOf(stack.members);
    }
    return stacks;
}

bool Stack::holds(int shipId) const
{
    return std::ranges::any_of(
        members, [shipId](const Member &member) { return member.ship->id == shipId; });
}

Vec2 Stack::toSpace(const Member &member, Vec2 local) const
{
    return body.toSpace(member.pose.map(local));
}

void Stack::scatter() const
{
    if (members.size() == 1) {
        members.front().ship->body = body;
        return;
    }
    for (const Member &member : members) {
        RigidBody &own = member.ship->body;
        own.position = toSpace(member, own.mass.centre());
        own.velocity = body.velocityAt(own.position);
        own.heading = body.heading + member.pose.angle;
        own.spin = body.spin;
        own.angularMomentum = body.spin * own.mass.inertia() + member.swirl;
    }
}

Stack &stackOf(std::vector<Stack> &stacks, int shipId)
{
    return *std::ranges::find_if(stacks, [&](const Stack &stack) { return stack.holds(shipId); });
}

int dockingPortOf(const Ship *ship, const QString &id)
{
    const int part = ship ? ship->plan->map.partIndex(id) : -1;
    return part >= 0 && ship->design().parts[part].type->role == Role::DockingPort &&
                   !ship->parts[part].broken
               ? part
               : -1;
}

} // namespace hardstart
