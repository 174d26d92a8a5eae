#include "views/canvas/silhouette.h"

#include <algorithm>
#include <map>

namespace hardstart {
namespace {

using Loop = std::vector<Vec2>;

std::set<Tile> closed(std::set<Tile> tiles)
{
    std::vector<Tile> unvisited(tiles.begin(), tiles.end());
    while (!unvisited.empty()) {
        const Tile tile = unvisited.back();
        unvisited.pop_back();
        for (int side = 0; side < 6; ++side) {
            const Tile gap = tile.neighbour(side);
            int walls = 0;
            for (int other = 0; other < 6 && !tiles.contains(gap); ++other)
                walls += tiles.contains(gap.neighbour(other)) ? 1 : 0;
            if (walls >= 4) {
                tiles.insert(gap);
                unvisited.push_back(gap);
            }
        }
    }
    return tiles;
}

/// Through the middles of the open sides, with the tiles on the left.
std::vector<Loop> loopsRound(const std::set<Tile> &tiles)
{
    std::map<Corner, Corner> next;
    for (const Tile tile : tiles) {
        for (int side = 0; side < 6; ++side) {
            if (!tiles.contains(tile.neighbour(side)))
                next.emplace(Corner(tile, side), Corner(tile, side + 1));
        }
    }
    std::vector<Loop> loops;
    while (!next.empty()) {
        Loop &loop = loops.emplace_back();
        for (auto side = next.extract(next.begin()); side; side = next.extract(side.mapped()))
            loop.push_back((side.key().position() + side.mapped().position()) / 2);
    }
    return loops;
}

/// Each point becomes what `place` makes of it and its two neighbours.
template <typename Place>
Loop mapped(const Loop &loop, const Place &place)
{
    Loop result;
    result.reserve(loop.size());
    for (size_t index = 0; index < loop.size(); ++index)
        result.push_back(place(loop[(index + loop.size() - 1) % loop.size()], loop[index],
                               loop[(index + 1) % loop.size()]));
    return result;
}

/// Smoothing pulls corners in, so it is then pushed out until it holds the tiles again.
Loop smoothed(Loop loop)
{
    constexpr int passes = 3;
    constexpr double margin = 0.24; // m
    for (int pass = 0; pass < passes; ++pass)
        loop = mapped(
            loop, [](Vec2 before, Vec2 at, Vec2 after) { return (before + at * 2 + after) / 4; });
    return mapped(loop, [](Vec2 before, Vec2 at, Vec2 after) {
        return at - (after - before).unit().perpendicular() * margin;
    });
}

/// A loop of few points would show its corners, so it gains more, on the cubic through each four.
Loop rounded(Loop loop)
{
    constexpr size_t fewest = 48;
    while (loop.size() < fewest) {
        const auto at = [&loop](size_t index) { return loop[index % loop.size()]; };
        Loop finer;
        for (size_t index = 0; index < loop.size(); ++index) {
            finer.push_back(at(index + 1));
            finer.push_back(((at(index + 1) + at(index + 2)) * 9 - at(index) - at(index + 3)) / 16);
        }
        loop = std::move(finer);
    }
    return loop;
}

std::vector<Silhouette::Slice> slicesOf(const std::vector<Loop> &loops)
{
    constexpr double height = Silhouette::sliceHeight;
    constexpr double flattest = 2.5; // run over rise, beyond which an edge is left to its outline
    std::map<int, std::vector<std::pair<double, double>>> crossings; // by row: x, and its slope
    for (const Loop &loop : loops) {
        for (size_t index = 0; index < loop.size(); ++index) {
            const auto [low, high] =
                std::minmax(loop[index], loop[(index + 1) % loop.size()],
                            [](Vec2 one, Vec2 other) { return one.y < other.y; });
            const auto rowOver = [](double y) {
                return static_cast<int>(std::ceil(y / height - 0.5));
            };
            for (int row = rowOver(low.y); row < rowOver(high.y); ++row) {
                const double slope = (high.x - low.x) / (high.y - low.y);
                crossings[row].emplace_back(low.x + slope * ((row + 0.5) * height - low.y),
                                            std::clamp(slope, -flattest, flattest));
            }
        }
    }
    std::vector<Silhouette::Slice> slices;
    for (auto &crossing : crossings) {
        const int row = crossing.first;
        auto &edges = crossing.second;
        std::ranges::sort(edges);
        const auto at = [&edges, row](size_t edge, double end) {
            return Vec2{edges[edge].first + edges[edge].second * (end - 0.5) * height,
                        (row + end) * height};
        };
        for (size_t left = 0; left + 1 < edges.size(); left += 2)
            slices.push_back({at(left, 0), at(left + 1, 0), at(left, 1), at(left + 1, 1), row});
    }
    return slices;
}

} // namespace

Silhouette Silhouette::of(const std::set<Tile> &tiles)
{
    Silhouette shape{closed(tiles)};
    shape.loops = loopsRound(shape.tiles);
    for (Loop &loop : shape.loops)
        loop = rounded(smoothed(std::move(loop)));
    shape.slices = slicesOf(shape.loops);
    return shape;
}

} // namespace hardstart
