#include "views/render/camera.h"

#include <QTransform>

#include <algorithm>

namespace hardstart {

QPointF Camera::toScreen(Vec2 point) const
{
    const Vec2 offset = (point - m_centre).rotated(m_turn) * m_zoom;
    return {m_viewport.width() / 2 + offset.x, m_viewport.height() / 2 - offset.y};
}

Vec2 Camera::toScene(QPointF pixel) const
{
    const Vec2 offset{pixel.x() - m_viewport.width() / 2, m_viewport.height() / 2 - pixel.y()};
    return m_centre + offset.rotated(-m_turn) / m_zoom;
}

QRectF Camera::visibleArea() const
{
    const QSizeF size = m_viewport * std::abs(std::cos(m_turn)) / m_zoom +
                        m_viewport.transposed() * std::abs(std::sin(m_turn)) / m_zoom;
    return {toPoint(m_centre - Vec2{size.width(), size.height()} / 2), size};
}

QMatrix4x4 Camera::projection() const
{
    QTransform toClip;
    toClip.scale(2 * m_zoom / m_viewport.width(), 2 * m_zoom / m_viewport.height());
    return toClip.rotateRadians(m_turn).translate(-m_centre.x, -m_centre.y);
}

Camera Camera::within(Vec2 origin, double angle) const
{
    Camera inner = *this;
    inner.m_centre = (m_centre - origin).rotated(-angle);
    inner.turnTo(m_turn + angle);
    return inner;
}

void Camera::setTurn(double turn, Vec2 pivot)
{
    if (turn == m_turn)
        return;
    m_centre = pivot + (m_centre - pivot).rotated(m_turn - turn);
    turnTo(turn);
}

void Camera::turnTo(double turn)
{
    m_turn = turn;
    m_right = Vec2{1, 0}.rotated(-turn);
}

void Camera::pan(QPointF pixels)
{
    m_centre -= Vec2{pixels.x(), -pixels.y()}.rotated(-m_turn) / m_zoom;
}

void Camera::zoomAt(QPointF pixel, double factor)
{
    const Vec2 held = toScene(pixel);
    m_zoom = std::clamp(m_zoom * factor, m_leastZoom, m_mostZoom);
    m_centre += held - toScene(pixel);
}

void Camera::frame(const QRectF &area, double zoomLimit)
{
    m_centre = toVec2(area.center()).rotated(-m_turn);
    const double fit =
        std::min(m_viewport.width() / area.width(), m_viewport.height() / area.height());
    m_zoom = std::clamp(std::min(fit, zoomLimit), m_leastZoom, m_mostZoom);
}

void Camera::approach(const Camera &goal, double share)
{
    // The centre moves in step with the span, so that what is being zoomed in on stays put.
    const double zoom = m_zoom * std::pow(goal.m_zoom / m_zoom, share);
    const bool zooms = std::abs(goal.m_zoom / m_zoom - 1) > 1e-3;
    const double moved = zooms ? (1 - m_zoom / zoom) / (1 - m_zoom / goal.m_zoom) : share;
    m_centre += (goal.m_centre - m_centre) * moved;
    m_zoom = zoom;
    turnTo(m_turn + wrapAngle(goal.m_turn - m_turn) * share);
}

} // namespace hardstart
