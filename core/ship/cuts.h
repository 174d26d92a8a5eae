#pragma once

#include "core/ship/design.h"

/// What decouplers part from a hull.
namespace hardstart {

using Tiles = std::set<Tile>;

/// The tiles that can be reached from some seeds, by steps that `holds` allows.
template <typename Holds>
Tiles flood(const Tiles &hull, std::vector<Tile> open, const Holds &holds)
{
    Tiles reached(open.begin(), open.end());
    while (!open.empty()) {
        const Tile tile = open.back();
        open.pop_back();
        for (int side = 0; side < 6; ++side) {
            const Tile next = tile.neighbour(side);
            if (hull.contains(next) && holds(tile, next) && reached.insert(next).second)
                open.push_back(next);
        }
    }
    return reached;
}

/// The line along a decoupler's lower edge.
struct Cut {
    /// `span` is its length in m.
    Cut(const PartDesign &decoupler, double span)
        : id(decoupler.id), tile(decoupler.placement.at),
          up(decoupler.placement.mapDirection({0, 1})), halfSpan(span / 2)
    {
    }

    bool isBelow(Tile other) const
    {
        return dot(other.centre() - tile.centre(), up) < -hexHeight / 4;
    }
    bool parts(Tile one, Tile other) const
    {
        const Vec2 middle = (one.centre() + other.centre()) / 2 - tile.centre();
        return isBelow(one) != isBelow(other) && std::abs(cross(middle, up)) <= halfSpan;
    }

    QString id;
    Tile tile;
    Vec2 up;
    double halfSpan; // m
    Tiles freed;     ///< below it; empty if nothing comes free
};

/// Finds what each frees, when all are made at once.
void findFreed(std::vector<Cut> &cuts, const Tiles &hull);

} // namespace hardstart
