#pragma once

#include "core/hex/vec2.h"

#include <QHashFunctions>

#include <array>
#include <compare>
#include <numbers>
#include <optional>

/// Flat-topped hexagons in axial coordinates. Every type here has one canonical form, so equal
/// places compare and hash equal however they were spelt.
namespace hardstart {

inline constexpr double hexSide = 0.5;                             // m
inline constexpr double hexHeight = hexSide * std::numbers::sqrt3; // m, flat to flat

struct Tile {
    int q = 0;
    int r = 0;

    /// The tile that contains a point.
    static Tile at(Vec2 point);

    Vec2 centre() const { return {1.5 * hexSide * q, hexHeight * (r + q / 2.0)}; }
    /// The tile across side `side`, which runs from corner `side` to corner `side + 1`.
    Tile neighbour(int side) const;
    /// Turned about tile [0, 0] by sixths of a turn, anticlockwise.
    Tile turned(int sixths) const;
    /// Reflected left to right.
    Tile mirrored() const { return {-q, r + q}; }

    Tile operator+(Tile other) const { return {q + other.q, r + other.r}; }
    Tile operator-(Tile other) const { return {q - other.q, r - other.r}; }
    auto operator<=>(const Tile &) const = default;
};

/// Steps between two tiles.
int distance(Tile a, Tile b);

/// Where three tiles meet. Stored as corner 0 or corner 3 of the one tile that has it so.
class Corner
{
public:
    Corner() = default;
    /// Corner `index` of `tile`, at 60° × index anticlockwise from +x.
    Corner(Tile tile, int index);

    static Corner nearest(Vec2 point);

    Tile tile() const { return m_tile; }
    int index() const { return m_index; }
    Vec2 position() const;
    std::array<Tile, 3> tiles() const;
    /// Which corner of `tile` this is, if any.
    std::optional<int> indexIn(Tile tile) const;

    Corner turned(int sixths) const { return {m_tile.turned(sixths), m_index + sixths}; }
    Corner mirrored() const { return {m_tile.mirrored(), 3 - m_index}; }
    Corner operator+(Tile offset) const { return {m_tile + offset, m_index}; }
    auto operator<=>(const Corner &) const = default;

private:
    Tile m_tile;
    int m_index = 0;
};

/// A straight line between two corners of one tile: a side, or a chord across the tile.
class Edge
{
public:
    /// Empty unless the corners differ and belong to one tile.
    static std::optional<Edge> between(Corner a, Corner b);
    static Edge side(Tile tile, int index) { return {{tile, index}, {tile, index + 1}}; }

    Corner first() const { return m_first; }
    Corner second() const { return m_second; }
    double length() const; // m
    /// The tile that a chord cuts across; empty for a side.
    std::optional<Tile> crossedTile() const;

    auto operator<=>(const Edge &) const = default;

private:
    Edge(Corner a, Corner b);

    Corner m_first; // the lesser
    Corner m_second;
};

/// Where something drawn about tile [0, 0] is put: mirrored first, then turned, then moved.
struct Placement {
    Tile at;
    int turn = 0; ///< sixths anticlockwise, 0 to 5
    bool mirrored = false;

    Tile map(Tile local) const;
    Corner map(Corner local) const;
    Vec2 mapDirection(Vec2 local) const;
    Vec2 mapPoint(Vec2 local) const { return at.centre() + mapDirection(local); }
    /// The placement that applies `inner` and then this one.
    Placement map(const Placement &inner) const;

    bool operator==(const Placement &) const = default;
};

/// Wraps any count of sixths into 0 to 5.
constexpr int wrapSixths(int sixths)
{
    return (sixths % 6 + 6) % 6;
}

inline size_t qHash(Tile tile, size_t seed = 0)
{
    return qHashMulti(seed, tile.q, tile.r);
}

inline size_t qHash(Corner corner, size_t seed = 0)
{
    return qHashMulti(seed, corner.tile().q, corner.tile().r, corner.index());
}

inline size_t qHash(const Edge &edge, size_t seed = 0)
{
    return qHashMulti(seed, edge.first(), edge.second());
}

} // namespace hardstart
