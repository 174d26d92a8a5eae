#include "core/motion/collisions.h"

#include "core/ship/outline.h"
#include "core/state/damage.h"

#include <algorithm>

namespace hardstart {
namespace {

struct CollisionsText {
    Q_DECLARE_TR_FUNCTIONS(Collisions)
};

/// m between the centres of two tiles that touch. Tiles meet as discs, a little under full size
/// so that the two halves of a cut ship slide apart.
constexpr double touching = 0.95 * hexHeight;
constexpr double safeSpeed = 4;      // m/s
constexpr double ruinousSpeed = 60;  // m/s
constexpr double noticedSpeed = 0.3; // m/s
constexpr size_t mostTouches = 12;

/// The least length of `offset + travel·t`, for t from 0 to 1.
double nearestPass(Vec2 offset, Vec2 travel)
{
    const double squared = dot(travel, travel);
    const double t = squared > 0 ? std::clamp(-dot(offset, travel) / squared, 0.0, 1.0) : 0;
    return (offset + travel * t).length();
}

struct Side {
    Stack &stack;
    const Stack::Member &member;

    Vec2 centre() const { return stack.toSpace(member, member.ship->body.mass.centre()); }
};

struct Spot {
    Vec2 local;
    Vec2 point;
    Vec2 travel; // m in the step
};

/// The rim tiles of one ship that come within reach of another.
std::vector<Spot> spotsNear(const Side &own, const Side &other, double dt)
{
    const Vec2 centre = other.centre();
    const double reach = other.member.ship->reach() + touching;
    std::vector<Spot> spots;
    for (const Tile tile : own.member.ship->plan->outline().rim) {
        const Vec2 point = own.stack.toSpace(own.member, tile.centre());
        const Vec2 travel = own.stack.body.velocityAt(point) * dt;
        if (nearestPass(point - centre, travel - other.stack.body.velocityAt(centre) * dt) < reach)
            spots.push_back({tile.centre(), point, travel});
    }
    return spots;
}

struct Touch {
    Spot first;
    Spot second;
    double impulse = 0; // N·s

    Vec2 offset() const { return second.point - first.point; }
};

/// Each impulse lies along the line between two tiles, so angular momentum is kept too.
void stop(RigidBody &first, RigidBody &second, std::vector<Touch> &touches, double dt)
{
    constexpr double springiness = 0.3;
    constexpr double easing = 0.2; // m/s at which an overlap is undone
    for (int pass = 0; pass < 8; ++pass) {
        for (Touch &touch : touches) {
            const Vec2 normal = touch.offset().unit();
            const double speed = dot(touch.first.travel - touch.second.travel, normal) / dt;
            const bool bounces = speed > noticedSpeed && speed <= safeSpeed; // harder, it crumples
            const double allowed =
                bounces ? -speed * springiness
                        : std::max((touch.offset().length() - touching) / dt, -easing);
            const double closing =
                dot(first.velocityAt(touch.first.point) - second.velocityAt(touch.second.point),
                    normal);
            const double mobility = first.mobility(touch.first.point, normal) +
                                    second.mobility(touch.second.point, normal);
            const double total = std::max(0.0, touch.impulse + (closing - allowed) / mobility);
            const Vec2 impulse = normal * (total - std::exchange(touch.impulse, total));
            first.strike(-impulse, touch.first.point);
            second.strike(impulse, touch.second.point);
        }
    }
}

bool suffer(WorldState &world, Ship &ship, Vec2 local, const Ship &other, double speed)
{
    const auto filled = [&](const QString &text) {
        return text.arg(other.design().name, formatValue(speed, Quantity::Speed));
    };
    if (speed <= safeSpeed || world.unbreakable) {
        // A ship that keeps pushing, as a dropped stage may, would bump at every tick.
        constexpr double quietTime = 3; // s
        const bool isQuiet =
            world.events.empty() || world.time - world.events.back().time > quietTime;
        if (speed > noticedSpeed && isQuiet)
            world.log(ship.id, {}, Event::Kind::Notice,
                      filled(CollisionsText::tr("Bumped into %1 at %2.")));
        return false;
    }
    const QString message =
        filled(other.flight.debris
                   ? CollisionsText::tr("Collided with %1 at %2. Drop a stage once its engines "
                                        "have stopped, and fly straight until it is clear.")
                   : CollisionsText::tr(
                         "Collided with %1 at %2. Match its velocity before you come close."));
    if (speed > ruinousSpeed) {
        loseShip(world, ship, message);
        wreckAll(world, ship, local, speed * other.mass() / (ship.mass() + other.mass()));
    } else {
        world.log(ship.id, {}, Event::Kind::Failure, message);
        wreckNearest(world, ship, local);
    }
    return true;
}

bool collidePair(WorldState &world, const Side &first, const Side &second, double dt)
{
    Ship &one = *first.member.ship;
    Ship &other = *second.member.ship;
    // Wreckage scatters out of the plane too, and so hits nothing.
    if ((one.flight.dormant && other.flight.dormant) || !one.sharesFrame(other) ||
        isWreckage(one) || isWreckage(other))
        return false;
    const Vec2 velocity =
        second.stack.body.velocityAt(second.centre()) - first.stack.body.velocityAt(first.centre());
    if (nearestPass(second.centre() - first.centre(), velocity * dt) > one.reach() + other.reach())
        return false;

    std::vector<Touch> touches;
    const std::vector<Spot> theirs = spotsNear(second, first, dt);
    for (const Spot &own : spotsNear(first, second, dt)) {
        for (const Spot &their : theirs) {
            if (nearestPass(their.point - own.point, their.travel - own.travel) < touching)
                touches.push_back({own, their});
        }
    }
    if (touches.empty())
        return false;
    std::ranges::sort(touches, {}, [](const Touch &touch) { return touch.offset().length(); });
    touches.resize(std::min(touches.size(), mostTouches));
    stop(first.stack.body, second.stack.body, touches, dt);

    const Touch &lead = touches.front();
    const double speed = dot(lead.first.travel - lead.second.travel, lead.offset().unit()) / dt;
    const bool broke = suffer(world, one, lead.first.local, other, speed);
    return suffer(world, other, lead.second.local, one, speed) || broke;
}

} // namespace

bool collide(WorldState &world, std::vector<Stack> &stacks, double dt)
{
    bool broke = false;
    for (auto first = stacks.begin(); first != stacks.end(); ++first) {
        for (auto second = first + 1; second != stacks.end(); ++second) {
            for (const Stack::Member &one : first->members) {
                for (const Stack::Member &other : second->members)
                    broke |= collidePair(world, {*first, one}, {*second, other}, dt);
            }
        }
    }
    return broke;
}

} // namespace hardstart
