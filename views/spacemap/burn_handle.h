#pragma once

#include "views/spacemap/forecast.h"

namespace hardstart {

/// A burn on the screen: a node on the track, and a knob that is pulled the way that it pushes.
/// The pull goes as the logarithm, so that both a nudge and a whole orbit's speed are in reach.
struct BurnHandle {
    BurnHandle(const Forecast &forecast, size_t index, const Camera &camera);

    /// m/s that the knob stands for at a pixel. Near an axis it snaps to that.
    Vec2 deltaVAt(QPointF pixel) const;

    BurnAxes axes;
    double turn; // rad, of the camera
    QPointF node;
    QPointF knob;
};

} // namespace hardstart
