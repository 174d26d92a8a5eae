#pragma once

#include "core/hex/hex.h"

#include <set>
#include <vector>

namespace hardstart {

/// A smooth shape round some tiles, in m.
struct Silhouette {
    /// One stretch of the shape between two heights, from its left edge to its right.
    struct Slice {
        Vec2 lowLeft;
        Vec2 lowRight;
        Vec2 highLeft;
        Vec2 highRight;
        int row = 0; ///< counts slices up from y = 0
    };

    static constexpr double sliceHeight = hexHeight / 4;

    /// It closes their small holes and notches, so that they read as one body.
    static Silhouette of(const std::set<Tile> &tiles);

    std::set<Tile> tiles; ///< with those closed
    std::vector<std::vector<Vec2>> loops;
    std::vector<Slice> slices;
};

} // namespace hardstart
