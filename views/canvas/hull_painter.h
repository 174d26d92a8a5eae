#pragma once

#include "core/ship/ship_plan.h"
#include "views/canvas/scene.h"

namespace hardstart {

/// Draws the hull as one plated body.
class HullPainter
{
public:
    void setPlan(const ShipPlan &plan);
    /// Its rim glows as its skin, at so many K, nears burning up.
    void draw(const Scene &scene, double skinTemperature) const;

    /// The empty grid, brightest round `focus`.
    static void drawGrid(const Scene &scene, Vec2 focus);

private:
    std::set<Tile> m_plated;
    std::vector<std::pair<Tile, float>> m_plates; ///< with its gaps closed, and the shade of each
    std::vector<Edge> m_boundary;
};

} // namespace hardstart
