#pragma once

#include "views/schematic/graph.h"

/// Lengths here are in grid steps.
namespace hardstart::schematic {

/// Where a line meets a symbol.
struct Pin {
    QPoint at;
    Side side = Side::North;
    int depth = 0; ///< how far the line goes on inward, under the drawing

    /// The first point outside the symbol.
    QPoint doorstep() const { return at + stepToward(side); }

    bool operator==(const Pin &) const = default;
};

struct PlacedSymbol {
    int part = 0;
    QPoint centre;
    QRect box; ///< the grid points that it covers
    Side facing = Side::South;
    std::vector<Pin> pins; ///< by port

    PlacedSymbol translated(QPoint offset) const;

    bool operator==(const PlacedSymbol &) const = default;
};

/// A part and those that are drawn against it, which take one cell of the sheet together.
struct Assembly {
    enum class Height {
        Top,
        High, ///< a store that something feeds
        Any,
        Bottom,
    };
    struct Pose {
        std::vector<PlacedSymbol> symbols; ///< about the cell's centre, in one order in every pose
        double cost = 0;
    };

    const Symbol *kind = nullptr;
    Height height = Height::Any;
    std::vector<Pose> poses;
};

std::vector<Assembly> assemble(const Graph &graph);

} // namespace hardstart::schematic
