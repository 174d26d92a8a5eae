#pragma once

#include "core/base/units.h"
#include "views/plots/time_window.h"

#include <QColor>
#include <QList>
#include <QPointF>

namespace hardstart {

struct PlotTrace {
    QString name;
    QColor colour;
    Quantity quantity = Quantity::Number;
    bool isOnRight = false; ///< dashed, and read on the right-hand axis
    QList<QPointF> points;  ///< seconds and SI units; never empty
    QList<QPointF> ghost;   ///< the same in an earlier run
};

/// Something that happened.
struct PlotMark {
    double time = 0; // s
    QColor colour;
    QString text;
};

/// What one plot shows. The traces on one side share a quantity.
struct Plot {
    QList<PlotTrace> traces;
    QList<PlotMark> marks; ///< those that matter most last
    TimeWindow window;
};

} // namespace hardstart
