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
                cuts.emplace_back(ship.design().parts[part], state[decoupler.span]);
            }
        }
        if (!cuts.empty())
            hasDropped |= fire(world, index, std::move(cuts));
    }
    return hasDropped;
}

} // namespace hardstart
