#pragma once

#include "core/flight/planet.h"
#include "views/canvas/scene.h"

namespace hardstart {

/// A planet in perspective. The scene's origin is the middle of the view, and its y is up there.
/// Ships fly at a depth of 0, and scenery lies so many metres behind them.
struct Outlook {
    Outlook(const Scene &level, const Planet &seen, Vec2 eye);

    /// How large things at a depth appear.
    double shrink(double depth) const { return distance / (distance + depth); }
    /// Where a place appears. `ahead` is m along from the eye.
    Vec2 project(double ahead, double atAltitude, double depth) const;
    /// m to where the ground curves out of sight.
    double horizonDepth() const;

    /// Calls visit(m ahead of the cell's start, its number) for the cells of a row that are in
    /// view.
    void forCells(double size, double depth,
                  const std::function<void(double, qint64)> &visit) const;

    const Scene &scene;
    const Planet &planet;
    QRectF view;
    double along;    // m
    double altitude; // m
    double distance; // m from the eye to the ships
};

/// From 0 to 1, and always the same for a cell and a purpose.
double chance(qint64 cell, int purpose);

} // namespace hardstart
