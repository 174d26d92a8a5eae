#include "core/motion/shattering.h"

#include "core/base/limits.h"
#include "core/motion/splitting.h"

#include <QCoreApplication>

#include <map>

namespace hardstart {
namespace {

/// Tiles spread through a set, each as far as can be from those before it.
std::vector<Tile> spreadThrough(const Tiles &tiles, size_t count)
{
    std::vector<Tile> seeds{*tiles.begin()};
    const auto clearance = [&](Tile tile) {
        return distance(tile, *std::ranges::min_element(
                                  seeds, {}, [&](Tile seed) { return distance(tile, seed); }));
    };
    while (seeds.size() < count)
        seeds.push_back(*std::ranges::max_element(tiles, {}, clearance));
    return seeds;
}

/// The torn tiles in a few clumps, and each stretch of hull that they leave. No part is cut in two.
std::vector<Tiles> piecesOf(const ShipPlan &plan, const Tiles &torn)
{
    constexpr size_t mostClumps = 14;
    const size_t tilesInAPiece = std::clamp<size_t>(plan.hull.size() / 2, 2, 7);
    std::map<Tile, size_t> owners;
    std::vector<Tile> open =
        spreadThrough(torn, std::min(1 + torn.size() / tilesInAPiece, mostClumps));
    size_t count = 0;
    for (const Tile seed : open)
        owners[seed] = count++;
    for (size_t next = 0; next < open.size(); ++next) {
        for (int side = 0; side < 6; ++side) {
            const Tile tile = open[next].neighbour(side);
            if (torn.contains(tile) && owners.emplace(tile, owners[open[next]]).second)
                open.push_back(tile);
        }
    }
    for (const Tile start : plan.hull) {
        if (owners.contains(start))
            continue;
        for (const Tile tile :
             flood(plan.hull, {start}, [&](Tile, Tile next) { return !owners.contains(next); }))
            owners[tile] = count;
        ++count;
    }
    for (const PartDesign &part : plan.design.parts) {
        for (const Tile tile : part.tiles())
            owners[tile] = owners[part.placement.at];
    }
    std::vector<Tiles> pieces(count);
    for (const auto &[tile, owner] : owners)
        pieces[owner].insert(tile);
    std::erase_if(pieces, [](const Tiles &piece) { return piece.empty(); });
    return pieces;
}

/// A change to the motion of one piece.
struct Kick {
    RigidBody *body;
    Vec2 velocity;   // m/s
    double spin = 0; // rad/s
};

/// Takes from the kicks all that would move or turn the pieces as a whole.
void balance(std::vector<Kick> &kicks)
{
    const Vec2 origin = kicks.front().body->position;
    MassSum all;
    Vec2 momentum;
    for (const Kick &kick : kicks) {
        all.add(kick.body->mass.mass, kick.body->position - origin,
                kick.body->mass.inertia() / kick.body->mass.mass);
        momentum += kick.velocity * kick.body->mass.mass;
    }
    const auto arm = [&](const Kick &kick) { return kick.body->position - origin - all.centre(); };
    double turning = 0;
    for (const Kick &kick : kicks)
        turning += kick.body->mass.mass * cross(arm(kick), kick.velocity) +
                   kick.body->mass.inertia() * kick.spin;
    for (Kick &kick : kicks) {
        kick.velocity -=
            momentum / all.mass + arm(kick).perpendicular() * (turning / all.inertia());
        kick.spin -= turning / all.inertia();
    }
}

/// `up` is zero unless the ground pushes back. `energy` is in J.
void throwApart(const std::vector<RigidBody *> &bodies, Vec2 centre, Vec2 up, double energy)
{
    constexpr double fastest = 35;    // m/s, of any piece
    constexpr double fastestSpin = 5; // rad/s
    std::vector<Kick> kicks;
    for (RigidBody *body : bodies) {
        // Stands in for the ragged edge that each piece shows to the blast.
        const double ragged = std::sin(2.4 * static_cast<double>(kicks.size() + 1));
        const Vec2 outward = (body->position - centre).unit().rotated(1.4 * ragged);
        const double speed = 1 / std::sqrt(std::sqrt(body->mass.mass));
        kicks.push_back({body, outward * speed,
                         0.08 * std::cos(static_cast<double>(kicks.size())) * speed /
                             std::sqrt(body->mass.inertia() / body->mass.mass)});
    }
    balance(kicks);
    double gained = 0;
    double scale = never;
    for (Kick &kick : kicks) {
        kick.velocity += up * (2 * std::max(0.0, -dot(kick.velocity, up)));
        gained += (kick.body->mass.mass * dot(kick.velocity, kick.velocity) +
                   kick.body->mass.inertia() * kick.spin * kick.spin) /
                  2;
        scale =
            std::min({scale, fastest / kick.velocity.length(), fastestSpin / std::abs(kick.spin)});
    }
    scale = gained > 0 ? std::min(scale, std::sqrt(energy / gained)) : 0;
    for (const Kick &kick : kicks) {
        kick.body->velocity += kick.velocity * scale;
        kick.body->spin += kick.spin * scale;
        kick.body->angularMomentum += kick.spin * scale * kick.body->mass.inertia();
    }
}

} // namespace

bool shatter(WorldState &world, const Tear &tear)
{
    // The shares of each energy that the pieces carry off, at most.
    constexpr double ofBlast = 0.1;
    constexpr double ofImpact = 0.02;
    const Ship whole = world.ship(tear.ship);
    Tiles torn;
    std::ranges::set_intersection(tear.tiles, whole.plan->hull, std::inserter(torn, torn.end()));
    const size_t first = world.ships.size();
    if (torn.empty() || !breakInto(world, tear.ship, piecesOf(*whole.plan, torn)))
        return false;

    Ship &rest = world.ship(tear.ship);
    std::vector<RigidBody *> bodies{&rest.body};
    for (Ship &piece : std::span(world.ships).subspan(first)) {
        piece.flight.situation = Situation::Crashed;
        bodies.push_back(&piece.body);
    }
    const Planet &planet = world.around(whole);
    const bool isGrounded =
        planet.hasGround() && planet.height(whole.body.position) < whole.reach();
    throwApart(bodies, whole.body.toSpace(tear.centre),
               isGrounded ? planet.up(whole.body.position) : Vec2{},
               ofBlast * tear.energy + ofImpact * tear.impact);

    const bool isLost = std::ranges::all_of(rest.parts, &PartState::broken) ||
                        2 * rest.plan->hull.size() < whole.plan->hull.size();
    if (isLost) {
        rest.flight.situation = Situation::Crashed;
        rest.flight.autopilot = {};
    }
    world.log(
        rest.id, {}, Event::Kind::Warning,
        isLost ? QCoreApplication::translate("Shattering", "The ship has been blown to pieces.")
               : QCoreApplication::translate("Shattering", "Part of the hull has been torn away."));
    return true;
}

} // namespace hardstart
