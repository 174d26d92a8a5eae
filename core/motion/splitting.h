#pragma once

#include "core/state/world_state.h"

/// How one ship becomes two.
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

/// Makes debris, last in the world, of some of a ship's tiles.
void split(WorldState &world, int shipId, Tiles dropped);
/// The tunable that is held at its least in debris, so that its engines stop; -1 if there is none.
int cutOffSetting(const PartType &type);

// These say whether the world's ships have changed.

/// Frees the pieces that only a burst part held on.
bool shedWreckage(WorldState &world, int shipId);
bool removeDebris(WorldState &world, const std::function<bool(const Ship &)> &isLost);

} // namespace hardstart
