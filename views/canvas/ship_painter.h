#pragma once

#include "views/canvas/effects_painter.h"
#include "views/canvas/hull_painter.h"
#include "views/canvas/part_painter.h"
#include "views/canvas/pipe_painter.h"

#include <QSet>

namespace hardstart {

/// Draws one ship in its own frame, and keeps what moves on it from one frame to the next.
class ShipPainter
{
public:
    void draw(const Scene &scene, const Ship &ship, const FluidTable &fluids, const Livery &livery);

private:
    void noticeFailures(const Scene &scene, const Ship &ship);

    std::shared_ptr<const ShipPlan> m_plan;
    std::optional<QSet<QString>> m_broken; // empty until it has been seen
    HullPainter m_hull;
    PipePainter m_pipes;
    PartPainter m_parts;
    EffectsPainter m_effects;
};

} // namespace hardstart
