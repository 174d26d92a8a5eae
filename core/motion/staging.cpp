#include "core/motion/staging.h"

#include "core/base/limits.h"
#include "core/motion/splitting.h"
#include "core/ship/rigging.h"

#include <Eigen/QR>

#include <algorithm>

namespace hardstart {
namespace {

struct StagingText {
    Q_DECLARE_TR_FUNCTIONS(Staging)
};

constexpr double partingSpeed = 1.5; // m/s

/// The line along a decoupler's lower edge.
struct Cut {
    Cut(const Ship &ship, int decoupler)
        : id(ship.design().parts[decoupler].id), tile(ship.design().parts[decoupler].placement.at),
          up(ship.design().parts[decoupler].placement.mapDirection({0, 1})),
          halfSpan(ship.parts[decoupler][ship.capabilities(decoupler).decoupler.span] / 2)
    {
    }

    bool isAbove(Tile other) const
    {
        return dot(other.centre() - tile.centre(), up) < -hexHeight / 4;
    }
    bool parts(Tile one, Tile other) const
    {
        const Vec2 middle = (one.centre() + other.centre()) / 2 - tile.centre();
        return isAbove(one) != isAbove(other) && std::abs(cross(middle, up)) <= halfSpan;
    }

    QString id;
    Tile tile;
    Vec2 up;
    double halfSpan; // m
    Tiles freed;     ///< below it; empty if nothing comes free
};

void findFreed(std::vector<Cut> &cuts, const Tiles &hull)
{
    std::set<std::pair<Tile, Tile>> parted;
    std::vector<std::vector<Tile>> seeds(cuts.size());
    for (size_t index = 0; index < cuts.size(); ++index) {
        for (const Tile tile : hull) {
            for (int side = 0; side < 6 && cuts[index].isAbove(tile); ++side) {
                if (const Tile next = tile.neighbour(side);
                    cuts[index].parts(tile, next) && hull.contains(next)) {
                    parted.insert(std::minmax(tile, next));
                    seeds[index].push_back(tile);
                }
            }
        }
    }
    const auto holds = [&](Tile one, Tile other) {
        return !parted.contains(std::minmax(one, other));
    };
    for (size_t index = 0; index < cuts.size(); ++index) {
        if (Tiles below = flood(hull, seeds[index], holds); !below.contains(cuts[index].tile))
            cuts[index].freed = std::move(below);
    }
}

/// What two cuts both free is one piece.
std::vector<Tiles> piecesFreedBy(const std::vector<Cut> &cuts, const Tiles &hull)
{
    std::vector<Tiles> pieces;
    size_t freed = 0;
    for (const Cut &cut : cuts) {
        Tiles piece = cut.freed;
        std::erase_if(pieces, [&](const Tiles &other) {
            if (std::ranges::none_of(other, [&](Tile tile) { return cut.freed.contains(tile); }))
                return false;
            piece.insert(other.begin(), other.end());
            freed -= other.size();
            return true;
        });
        freed += piece.size();
        if (!piece.empty())
            pieces.push_back(std::move(piece));
    }
    if (freed == hull.size() && freed > 0) // each holds a decoupler that drops another
        pieces.erase(std::ranges::max_element(pieces, {}, &Tiles::size));
    return pieces;
}

/// A decoupler's push, along `up` on the upper body and against it on the lower.
struct Spring {
    RigidBody *upper = nullptr;
    RigidBody *lower = nullptr;
    Vec2 point; // in space
    Vec2 up;

    /// m/s by which this parts, for each N·s of another.
    double partingBy(const Spring &other) const
    {
        double speed = 0;
        for (const RigidBody *body : {upper, lower}) {
            const double sign = (body == upper ? 1 : -1) * (body == other.upper ? 1 : -1);
            if (body == other.upper || body == other.lower) {
                speed += sign *
                         (dot(up, other.up) / body->mass.mass +
                          cross(point - body->position, up) *
                              cross(other.point - body->position, other.up) / body->mass.inertia());
            }
        }
        return speed;
    }
};

/// With the impulses that make each part at the same speed, or as near to that as can be.
void pushApart(const std::vector<Spring> &springs)
{
    const auto count = std::ssize(springs);
    if (count == 0)
        return;
    const Eigen::MatrixXd mobility =
        Eigen::MatrixXd::NullaryExpr(count, count, [&](Eigen::Index row, Eigen::Index column) {
            return springs[row].partingBy(springs[column]);
        });
    Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> solver(count, count);
    solver.setThreshold(1e-9).compute(mobility);
    const Eigen::VectorXd impulses = solver.solve(Eigen::VectorXd::Constant(count, partingSpeed));
    for (Eigen::Index index = 0; index < count; ++index) {
        const Spring &spring = springs[index];
        spring.upper->strike(spring.up * impulses[index], spring.point);
        spring.lower->strike(-spring.up * impulses[index], spring.point);
    }
}

bool fire(WorldState &world, size_t shipIndex, std::vector<Cut> cuts)
{
    const int shipId = world.ships[shipIndex].id;
    const RigidBody whole = world.ships[shipIndex].body;
    const Tiles &hull = world.ships[shipIndex].plan->hull;
    findFreed(cuts, hull);
    std::vector<Tiles> pieces = piecesFreedBy(cuts, hull);
    if (std::ssize(world.ships) + std::ssize(pieces) > limits::ships)
        pieces.clear();
    for (const Cut &cut : cuts) {
        if (pieces.empty() || cut.freed.empty()) {
            world.log(shipId, cut.id, Event::Kind::Warning,
                      StagingText::tr(
                          "Fired, but nothing came free. Its span must reach right across the "
                          "hull, with something below it."));
        } else {
            world.log(shipId, cut.id, Event::Kind::Notice, StagingText::tr("Stage dropped."));
        }
    }
    const size_t first = world.ships.size();
    for (const Tiles &piece : pieces)
        split(world, shipId, piece);

    const auto bodyAt = [&](Tile tile) {
        const auto piece =
            std::ranges::find_if(pieces, [&](const Tiles &each) { return each.contains(tile); });
        return &world.ships[piece == pieces.end() ? shipIndex : first + (piece - pieces.begin())]
                    .body;
    };
    std::vector<Spring> springs;
    for (const Cut &cut : cuts) {
        if (cut.freed.empty())
            continue;
        const Spring spring{bodyAt(cut.tile), bodyAt(*cut.freed.begin()),
                            whole.toSpace(cut.tile.centre()), cut.up.rotated(whole.heading)};
        if (spring.upper != spring.lower && spring.upper->mass.mass > 0 &&
            spring.lower->mass.mass > 0)
            springs.push_back(spring);
    }
    pushApart(springs);
    return !pieces.empty();
}

} // namespace

bool fireDecouplers(WorldState &world)
{
    bool hasDropped = false;
    for (size_t index = 0; index < world.ships.size(); ++index) {
        Ship &ship = world.ships[index];
        std::vector<Cut> cuts;
        for (const int part : ship.plan->rigging().decouplers) {
            const Capabilities::Decoupler &decoupler = ship.capabilities(part).decoupler;
            PartState &state = ship.parts[part];
            if (state[decoupler.fired] > state[decoupler.spent] && !state.broken) {
                state[decoupler.spent] = 1;
                cuts.emplace_back(ship, part);
            }
        }
        if (!cuts.empty())
            hasDropped |= fire(world, index, std::move(cuts));
    }
    return hasDropped;
}

} // namespace hardstart
