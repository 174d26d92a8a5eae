#include "core/ship/outline.h"

#include <algorithm>

namespace hardstart {
namespace {

/// Andrew's monotone chain.
std::vector<Vec2> convexHull(std::vector<Vec2> points)
{
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 1e-9)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace

Outline Outline::of(const std::set<Tile> &hull)
{
    Outline outline;
    if (hull.empty())
        return outline;
    std::vector<Vec2> points;
    for (const Tile tile : hull) {
        outline.middle += tile.centre() / static_cast<double>(hull.size());
        const size_t before = points.size();
        for (int side = 0; side < 6; ++side) {
            if (!hull.contains(tile.neighbour(side)))
                points.push_back(Corner(tile, side).position());
        }
        if (points.size() > before)
            outline.rim.push_back(tile);
    }
    outline.corners = convexHull(std::move(points));
    const auto [left, right] = std::ranges::minmax(outline.corners, {}, &Vec2::x);
    const auto [tail, nose] = std::ranges::minmax(outline.corners, {}, &Vec2::y);
    outline.size = {right.x - left.x, nose.y - tail.y};
    return outline;
}

double Outline::reach(Vec2 from) const
{
    double furthest = 0;
    for (const Vec2 corner : corners)
        furthest = std::max(furthest, dot(corner - from, corner - from));
    return std::sqrt(furthest);
}

} // namespace hardstart
