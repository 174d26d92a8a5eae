#pragma once

#include "core/ship/design.h"
#include "views/canvas/scene.h"

namespace hardstart {

/// What a tank holds, as it is shown.
struct BarrelContents {
    QColor liquid = Qt::transparent;
    QColor gas = Qt::transparent;
    double level = 0;
};

/// A tank that stretches, which no one drawing could fit: a barrel with a window down its length.
/// It takes three levels of height.
void drawBarrel(const Scene &scene, int height, const PartDesign &tank,
                const BarrelContents &contents, Ink tint);

} // namespace hardstart
