#pragma once

#include "core/hex/vec2.h"

#include <QMatrix4x4>
#include <QRectF>

namespace hardstart {

/// Maps the scene (metres, y up) onto a viewport (logical pixels, y down).
class Camera
{
public:
    static constexpr double minimumZoom = 6;   // pixels per metre
    static constexpr double maximumZoom = 480; // pixels per metre

    QSizeF viewport() const { return m_viewport; }
    void setViewport(QSizeF size) { m_viewport = size.expandedTo({1, 1}); }
    Vec2 centre() const { return m_centre; }
    double zoom() const { return m_zoom; }

    QPointF toScreen(Vec2 point) const;
    Vec2 toScene(QPointF pixel) const;
    /// The part of the scene in view. Its `top()` is the least y.
    QRectF visibleArea() const;
    /// From the scene to OpenGL's clip space.
    QMatrix4x4 projection() const;

    /// Moves the picture by this many pixels.
    void pan(QPointF pixels);
    /// Magnifies while keeping what is under `pixel` there.
    void zoomAt(QPointF pixel, double factor);
    /// Centres `area` and makes it as large as fits, up to `zoomLimit`.
    void frame(const QRectF &area, double zoomLimit = maximumZoom);

private:
    QSizeF m_viewport{1, 1};
    Vec2 m_centre;
    double m_zoom = 80;
};

inline QPointF toPoint(Vec2 vector)
{
    return {vector.x, vector.y};
}

inline Vec2 toVec2(QPointF point)
{
    return {point.x(), point.y()};
}

} // namespace hardstart
