#include "core/hex/hex.h"

#include <algorithm>

namespace hardstart {
namespace {

constexpr std::array<Tile, 6> neighbourOffsets{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

// Exact, so that symmetric ships get exactly opposite thrusts.
constexpr double sin60 = std::numbers::sqrt3 / 2;
constexpr std::array<Vec2, 6> cornerDirections{
    {{1, 0}, {0.5, sin60}, {-0.5, sin60}, {-1, 0}, {-0.5, -sin60}, {0.5, -sin60}}};

} // namespace

Tile Tile::at(Vec2 point)
{
    const double exactQ = point.x / (1.5 * hexSide);
    const double exactR = point.y / hexHeight - exactQ / 2;
    const Tile rounded{static_cast<int>(std::lround(exactQ)),
                       static_cast<int>(std::lround(exactR))};
    Tile best = rounded;
    for (const Tile offset : neighbourOffsets) {
        const Tile other = rounded + offset;
        if ((other.centre() - point).length() < (best.centre() - point).length())
            best = other;
    }
    return best;
}

Tile Tile::neighbour(int side) const
{
    return *this + neighbourOffsets[wrapSixths(side)];
}

Tile Tile::turned(int sixths) const
{
    Tile tile = *this;
    for (int step = wrapSixths(sixths); step > 0; --step)
        tile = {-tile.r, tile.q + tile.r};
    return tile;
}

int distance(Tile a, Tile b)
{
    const Tile step = a - b;
    return std::max({std::abs(step.q), std::abs(step.r), std::abs(step.q + step.r)});
}

Corner::Corner(Tile tile, int index)
{
    // The tile that has each corner as its corner 0 (even corners) or 3 (odd corners).
    constexpr std::array<Tile, 6> owners{{{0, 0}, {1, 0}, {-1, 1}, {0, 0}, {-1, 0}, {1, -1}}};
    m_tile = tile + owners[wrapSixths(index)];
    m_index = index % 2 == 0 ? 0 : 3;
}

Corner Corner::nearest(Vec2 point)
{
    const Tile tile = Tile::at(point);
    const Vec2 offset = point - tile.centre();
    return {tile,
            static_cast<int>(std::lround(std::atan2(offset.y, offset.x) * 3 / std::numbers::pi))};
}

Vec2 Corner::position() const
{
    return m_tile.centre() + cornerDirections[m_index] * hexSide;
}

std::array<Tile, 3> Corner::tiles() const
{
    return {m_tile, m_tile.neighbour(m_index), m_tile.neighbour(m_index - 1)};
}

std::optional<int> Corner::indexIn(Tile tile) const
{
    const std::array<Tile, 3> around = tiles();
    for (int i = 0; i < 3; ++i) {
        if (around[i] == tile)
            return wrapSixths(m_index - 2 * i);
    }
    return std::nullopt;
}

Edge::Edge(Corner a, Corner b) : m_first(std::min(a, b)), m_second(std::max(a, b)) {}

std::optional<Edge> Edge::between(Corner a, Corner b)
{
    const auto holdsB = [b](Tile tile) { return b.indexIn(tile).has_value(); };
    if (a == b || std::ranges::none_of(a.tiles(), holdsB))
        return std::nullopt;
    return Edge(a, b);
}

double Edge::length() const
{
    if (m_first.index() == m_second.index())
        return hexHeight;
    return crossedTile() ? 2 * hexSide : hexSide;
}

std::optional<Tile> Edge::crossedTile() const
{
    std::optional<Tile> shared;
    for (const Tile tile : m_first.tiles()) {
        if (!m_second.indexIn(tile))
            continue;
        if (shared)
            return std::nullopt; // only a side lies on two tiles
        shared = tile;
    }
    return shared;
}

Tile Placement::map(Tile local) const
{
    return (mirrored ? local.mirrored() : local).turned(turn) + at;
}

Corner Placement::map(Corner local) const
{
    return (mirrored ? local.mirrored() : local).turned(turn) + at;
}

Vec2 Placement::mapDirection(Vec2 local) const
{
    const Vec2 xAxis = cornerDirections[wrapSixths(turn)];
    return xAxis * (mirrored ? -local.x : local.x) + xAxis.perpendicular() * local.y;
}

Placement Placement::map(const Placement &inner) const
{
    return {map(inner.at), wrapSixths(turn + (mirrored ? -inner.turn : inner.turn)),
            mirrored != inner.mirrored};
}

} // namespace hardstart
