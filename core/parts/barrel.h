#pragma once

#include "core/parts/part_type.h"

namespace hardstart {

/// The shape of a tank that stretches: a barrel with a dome at each end. Its tile [0, 0] is at or
/// next to its middle.
struct Barrel {
    /// Empty for a type that does not stretch.
    static std::optional<Barrel> of(const PartType &type, const std::vector<double> &tuning);

    double diameter() const { return 1.5 * hexSide * width + 0.1; }             // m
    double height() const { return hexHeight * length; }                        // m
    double domeDepth() const { return std::min(diameter() / 4, height() / 3); } // m
    double volume() const;                                                      // m³
    /// Its surface, over that of a sphere of the same volume.
    double slenderness() const;
    /// m²: the square of its radius of gyration.
    double spread() const { return diameter() * diameter() / 16 + height() * height() / 12; }

    // In its own frame.
    Vec2 centre() const;
    Tile foot() const { return {0, -((length - 1) / 2)}; }
    Tile head() const { return {0, length / 2}; }
    std::vector<Tile> tiles() const;

    int length = 0; // tiles
    int width = 0;  // columns of tiles
};

} // namespace hardstart
