#include "views/render/camera.h"

#include <algorithm>

namespace hardstart {

QPointF Camera::toScreen(Vec2 point) const
{
    const Vec2 offset = (point - m_centre) * m_zoom;
    return {m_viewport.width() / 2 + offset.x, m_viewport.height() / 2 - offset.y};
}

Vec2 Camera::toScene(QPointF pixel) const
{
    const Vec2 offset{pixel.x() - m_viewport.width() / 2, m_viewport.height() / 2 - pixel.y()};
    return m_centre + offset / m_zoom;
}

QRectF Camera::visibleArea() const
{
    return {toPoint(toScene({0, m_viewport.height()})), m_viewport / m_zoom};
}

QMatrix4x4 Camera::projection() const
{
    const QRectF area = visibleArea();
    QMatrix4x4 matrix;
    matrix.ortho(area.left(), area.right(), area.top(), area.bottom(), -1, 1);
    return matrix;
}

void Camera::pan(QPointF pixels)
{
    m_centre -= Vec2{pixels.x(), -pixels.y()} / m_zoom;
}

void Camera::zoomAt(QPointF pixel, double factor)
{
    const Vec2 held = toScene(pixel);
    m_zoom = std::clamp(m_zoom * factor, minimumZoom, maximumZoom);
    m_centre += held - toScene(pixel);
}

void Camera::frame(const QRectF &area, double zoomLimit)
{
    m_centre = toVec2(area.center());
    const double fit =
        std::min(m_viewport.width() / area.width(), m_viewport.height() / area.height());
    m_zoom = std::clamp(fit, minimumZoom, zoomLimit);
}

} // namespace hardstart
