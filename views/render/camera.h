#pragma once

#include "core/hex/vec2.h"

#include <QMatrix4x4>
#include <QRectF>

namespace hardstart {

/// Maps the scene (metres, y up) onto a viewport (logical pixels, y down).
class Camera
{
public:
    /// The limits of its zoom, in pixels per metre.
    explicit Camera(double leastZoom = 2, double mostZoom = 480)
        : m_leastZoom(leastZoom), m_mostZoom(mostZoom)
    {
    }

    QSizeF viewport() const { return m_viewport; }
    void setViewport(QSizeF size) { m_viewport = size.expandedTo({1, 1}); }
    Vec2 centre() const { return m_centre; }
    double zoom() const { return m_zoom; }
    /// rad anticlockwise by which the scene appears turned.
    double turn() const { return m_turn; }

    QPointF toScreen(Vec2 point) const;
    Vec2 toScene(QPointF pixel) const;
    /// The least box of the scene that holds the view. Its `top()` is the least y.
    QRectF visibleArea() const;
    /// Whether anything within `radius` of a point may be in view.
    bool sees(Vec2 point, double radius) const
    {
        const Vec2 offset = point - m_centre;
        return 2 * m_zoom * (std::abs(dot(m_right, offset)) - radius) < m_viewport.width() &&
               2 * m_zoom * (std::abs(cross(m_right, offset)) - radius) < m_viewport.height();
    }
    /// From the scene to OpenGL's clip space.
    QMatrix4x4 projection() const;

    /// The same view of a frame that lies at `origin` in the scene, turned by `angle`.
    Camera within(Vec2 origin, double angle) const;

    void setCentre(Vec2 centre) { m_centre = centre; }
    /// Turns the picture about a point of the scene.
    void setTurn(double turn, Vec2 pivot);
    /// Moves the picture by this many pixels.
    void pan(QPointF pixels);
    /// Magnifies while keeping what is under `pixel` there.
    void zoomAt(QPointF pixel, double factor);
    /// Centres `area`, which is along the view's own axes, and makes it as large as fits, up to
    /// `zoomLimit`.
    void frame(const QRectF &area, double zoomLimit = qInf());
    /// Goes a share of the way to another view.
    void approach(const Camera &goal, double share);

    bool operator==(const Camera &) const = default;

private:
    void turnTo(double turn);

    QSizeF m_viewport{1, 1};
    Vec2 m_centre;
    double m_zoom = 80;
    double m_turn = 0;
    Vec2 m_right{1, 0}; ///< the direction in the scene that the turn lays along the screen's x
    double m_leastZoom;
    double m_mostZoom;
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
