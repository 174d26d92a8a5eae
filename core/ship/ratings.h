#pragma once

#include <vector>

namespace hardstart {

struct Catalogue;
struct ShipPlan;

/// Pa: the highest pressure that can reach each place through a design's plumbing, which is what a
/// part or a pipe that states no rating is built for.
struct Ratings {
    /// Nothing is built for less.
    static constexpr double least = 2e5;

    /// Needs the plan's design, map and layout.
    static Ratings of(const ShipPlan &plan, const Catalogue &catalogue);

    std::vector<double> parts;
    std::vector<double> junctions;
};

} // namespace hardstart
