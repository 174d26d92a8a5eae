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
    void draw(const Scene &scene, double skinTemperature);

    /// The empty grid, brightest round `focus`.
    static void drawGrid(const Scene &scene, Vec2 focus);

private:
    /// All that the sprites of its plates and rim follow from, besides the plan.
    using View = std::tuple<Camera, QTransform, AtlasRegion>;

    void drawBody(const Scene &scene) const;

    std::set<Tile> m_plated;
    std::vector<std::pair<Tile, float>> m_plates; ///< with its gaps closed, and the shade of each
    std::vector<Edge> m_boundary;
    std::shared_ptr<RenderQueue> m_body = std::make_shared<RenderQueue>();
    std::optional<View> m_bodyView;
};

} // namespace hardstart
