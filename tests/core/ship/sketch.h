#pragma once

#include "core/ship/design.h"

namespace hardstart::testing {

/// A design of made-up parts, for tests of geometry alone.
struct Sketch {
    /// One tile, with a port at corners 0 and 3.
    static inline const PartType block{
        .name = "block",
        .footprint = {{0, 0}},
        .ports = {{.name = "a", .corner = {{0, 0}, 0}}, {.name = "b", .corner = {{0, 0}, 3}}}};
    static inline const PipeKind tube{.name = "tube", .bore = 0.02};

    PartDesign &place(Tile at, int turn = 0)
    {
        return design.parts.emplace_back(design.newPart(block, {at, turn}));
    }

    PipeDesign &lay(std::vector<Corner> path)
    {
        return design.pipes.emplace_back(design.newPipe(tube, std::move(path)));
    }

    /// Along the sides of a tile, through these of its corners.
    PipeDesign &lay(Tile tile, std::initializer_list<int> indices)
    {
        std::vector<Corner> path;
        for (const int index : indices)
            path.emplace_back(tile, index);
        return lay(path);
    }

    ShipDesign design;
};

} // namespace hardstart::testing
