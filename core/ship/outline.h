#pragma once

#include "core/hex/hex.h"

#include <set>
#include <vector>

namespace hardstart {

/// The shape of a hull, as the air, the ground and other ships meet it. In m, in its own frame.
struct Outline {
    static Outline of(const std::set<Tile> &hull);

    /// The furthest that any of it lies from a point.
    double reach(Vec2 from) const;

    std::vector<Tile> rim;     ///< tiles with an open side
    std::vector<Vec2> corners; ///< of the convex hull
    Vec2 size;                 ///< width and length
    Vec2 middle;               ///< of its area
};

} // namespace hardstart
