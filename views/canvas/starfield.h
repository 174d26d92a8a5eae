#pragma once

#include "views/render/camera.h"
#include "views/render/render_queue.h"

namespace hardstart {

/// The stars behind a ship. They are drawn in its frame, so they turn and drift as it moves.
class Starfield
{
public:
    Starfield();

    /// `velocity` is the ship's, in m/s along the world's axes.
    void advance(Vec2 velocity, double seconds);
    /// `heading` is how far the ship has turned anticlockwise, in radians.
    void draw(RenderQueue &queue, const Camera &camera, double heading) const;

private:
    struct Star {
        Vec2 place;      ///< px, within one repeat of the pattern
        double nearness; ///< 0 to 1: near stars are larger and move more
        QColor colour;
    };

    std::vector<Star> m_stars;
    Vec2 m_drift;     // px
    Vec2 m_driftRate; // px/s
};

} // namespace hardstart
