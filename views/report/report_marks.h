#pragma once

#include "core/analysis/design_report.h"
#include "views/canvas/scene.h"

namespace hardstart {

/// Draws the centre of mass, the thrust line, and a ring round each part that has a problem.
void drawReport(const Scene &scene, const ShipPlan &plan, const DesignReport &report);

} // namespace hardstart
