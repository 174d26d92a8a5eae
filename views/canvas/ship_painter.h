#pragma once

#include "core/world/world_state.h"
#include "views/canvas/effects_painter.h"
#include "views/canvas/hull_painter.h"
#include "views/canvas/part_painter.h"
#include "views/canvas/pipe_painter.h"
#include "views/canvas/starfield.h"

#include <QSet>

namespace hardstart {

/// Draws the player's ship against the sky, and keeps what moves from one frame to the next.
/// It knows nothing of editing.
class ShipPainter
{
public:
    /// Moves the animation on to the world's time, and gives the frame to draw in.
    Scene begin(RenderQueue &queue, const Camera &camera, double pixelRatio, double worldTime);
    void draw(const Scene &scene, const WorldState &world);

private:
    void noticeFailures(const Scene &scene, const Ship &ship);

    std::shared_ptr<const ShipPlan> m_plan;
    double m_worldTime = 0;     // s
    double m_animationTime = 0; // s
    QSet<QString> m_broken;
    Pictures m_pictures;
    Starfield m_stars;
    HullPainter m_hull;
    PipePainter m_pipes;
    PartPainter m_parts;
    EffectsPainter m_effects;
};

} // namespace hardstart
