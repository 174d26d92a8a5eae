#include "core/ship/cuts.h"

#include <algorithm>

namespace hardstart {

void findFreed(std::vector<Cut> &cuts, const Tiles &hull)
{
    std::set<std::pair<Tile, Tile>> parted;
    std::vector<std::vector<Tile>> seeds(cuts.size());
    for (size_t index = 0; index < cuts.size(); ++index) {
        for (const Tile tile : hull) {
            for (int side = 0; side < 6 && cuts[index].isBelow(tile); ++side) {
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

} // namespace hardstart
