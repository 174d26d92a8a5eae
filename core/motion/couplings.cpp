#include "core/motion/couplings.h"

#include "core/motion/stack.h"
#include "core/ship/rigging.h"

#include <algorithm>

namespace hardstart {
namespace {

struct CouplingsText {
    Q_DECLARE_TR_FUNCTIONS(Couplings)
};

constexpr double widestGap = 0.25;     // m between two faces
constexpr double fastestLatch = 1;     // m/s
constexpr double mostAskew = 0.175;    // rad
constexpr double undockingSpeed = 0.2; // m/s

bool isArmed(const Ship &ship, int port)
{
    return port >= 0 && ship.parts[port][ship.capabilities(port).dockingPort.armed] > 0;
}

void setDocked(Ship &ship, int port, bool docked)
{
    ship.parts[port][ship.capabilities(port).dockingPort.docked] = docked ? 1 : 0;
}

bool joins(const Berth &berth, const Hose &hose)
{
    return hose.from.ship == berth.ship && hose.from.part == berth.port &&
           hose.to.ship == berth.otherShip && hose.to.part == berth.otherPort;
}

bool canLatch(const PortFace &one, const PortFace &other)
{
    const Vec2 velocity = one.velocity - other.velocity;
    return (one.point - other.point).length() < widestGap && velocity.length() < fastestLatch &&
           dot(velocity, one.outward) > 0 && dot(one.outward, other.outward) < -std::cos(mostAskew);
}

bool latch(WorldState &world, Ship &one, int port, Ship &other, int otherPort)
{
    constexpr double lineBore = 0.05; // m
    constexpr double lineLength = 1;  // m
    std::vector<Stack> apart = Stack::gatherAll(world);
    if (stackOf(apart, one.id).holds(other.id))
        return false;
    const PartDesign &own = one.design().parts[port];
    const PartDesign &theirs = other.design().parts[otherPort];
    world.berths.push_back({one.id, own.id, other.id, theirs.id});
    for (const PortSpec &line : own.type->ports) {
        if (theirs.type->portIndex(line.name) >= 0)
            world.hoses.push_back({{one.id, own.id, line.name},
                                   {other.id, theirs.id, line.name},
                                   lineBore,
                                   lineLength});
    }
    setDocked(one, port, true);
    setDocked(other, otherPort, true);
    std::vector<Stack> joined = Stack::gatherAll(world);
    stackOf(joined, one.id).scatter();
    world.log(one.id, own.id, Event::Kind::Notice,
              CouplingsText::tr("Docked with %1.").arg(other.design().name));
    return true;
}

bool latchAny(WorldState &world)
{
    for (auto one = world.ships.begin(); one + 1 < world.ships.end(); ++one) {
        for (const int port : readyPorts(*one)) {
            for (auto other = one + 1; other != world.ships.end(); ++other) {
                for (const int otherPort : readyPorts(*other)) {
                    if (one->sharesFrame(*other) && canLatch({*one, port}, {*other, otherPort}) &&
                        latch(world, *one, port, *other, otherPort))
                        return true;
                }
            }
        }
    }
    return false;
}

void springApart(WorldState &world, const PortFace &face, const Berth &berth)
{
    std::vector<Stack> stacks = Stack::gatherAll(world);
    Stack &own = stackOf(stacks, berth.ship);
    Stack &other = stackOf(stacks, berth.otherShip);
    const double mobility =
        own.body.mobility(face.point, face.outward) + other.body.mobility(face.point, face.outward);
    own.body.strike(-face.outward * (undockingSpeed / mobility), face.point);
    other.body.strike(face.outward * (undockingSpeed / mobility), face.point);
    own.scatter();
    other.scatter();
}

bool releaseAny(WorldState &world)
{
    for (auto held = world.berths.begin(); held != world.berths.end(); ++held) {
        const Ship *one = world.findShip(held->ship);
        const Ship *other = world.findShip(held->otherShip);
        const int port = dockingPortOf(one, held->port);
        const int otherPort = dockingPortOf(other, held->otherPort);
        if (one && other && isArmed(*one, port) && isArmed(*other, otherPort))
            continue;
        const Berth berth = std::move(*held);
        world.berths.erase(held);
        std::erase_if(world.hoses, [&](const Hose &hose) { return joins(berth, hose); });
        if (port >= 0)
            setDocked(world.ship(berth.ship), port, false);
        if (otherPort >= 0)
            setDocked(world.ship(berth.otherShip), otherPort, false);
        if (one && other && port >= 0) {
            springApart(world, {*one, port}, berth);
            world.log(berth.ship, berth.port, Event::Kind::Notice,
                      CouplingsText::tr("Undocked from %1.").arg(other->design().name));
        }
        return true;
    }
    return false;
}

} // namespace

PortFace::PortFace(const Ship &ship, int part)
{
    const Placement &placement = ship.design().parts[part].placement;
    point = ship.body.toSpace(placement.mapPoint({0, hexHeight / 2}));
    outward = placement.mapDirection({0, 1}).rotated(ship.body.heading);
    velocity = ship.body.velocityAt(point);
}

std::vector<int> readyPorts(const Ship &ship)
{
    std::vector<int> ports = ship.plan->rigging().dockingPorts;
    std::erase_if(ports, [&](int port) {
        return ship.parts[port].broken || !isArmed(ship, port) ||
               ship.parts[port][ship.capabilities(port).dockingPort.docked] > 0;
    });
    return ports;
}

bool isInBerth(const WorldState &world, const Hose &hose)
{
    return std::ranges::any_of(world.berths,
                               [&](const Berth &berth) { return joins(berth, hose); });
}

Vec2 pointOf(const WorldState &world, const Hose::End &end)
{
    const Ship &ship = world.ship(end.ship);
    const PartDesign &part = ship.design().parts[ship.plan->map.partIndex(end.part)];
    return ship.body.toSpace(part.portCorner(part.type->portIndex(end.port)).position());
}

double spanOf(const WorldState &world, const Hose &hose)
{
    return (pointOf(world, hose.from) - pointOf(world, hose.to)).length();
}

bool updateCouplings(WorldState &world)
{
    bool changed = false;
    while (releaseAny(world) || latchAny(world))
        changed = true;
    const auto pulledOff = std::erase_if(world.hoses, [&](const Hose &hose) {
        if (isInBerth(world, hose) || spanOf(world, hose) <= hose.length)
            return false;
        world.log(
            hose.from.ship, hose.from.part, Event::Kind::Warning,
            CouplingsText::tr("The hose pulled off, %1 long. Match velocity before you join one.")
                .arg(formatValue(hose.length, Quantity::Length)));
        return true;
    });
    return changed || pulledOff > 0;
}

} // namespace hardstart
