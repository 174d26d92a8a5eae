#pragma once

#include "views/spacemap/map_marks.h"

namespace hardstart {

/// Draws the ships, tracks and burns of one frame of the spacemap.
class MapPainter
{
public:
    MapPainter(QPainter &painter, const Camera &camera, const Forecast &forecast, MapMarks &marks);

    void drawTrail(const QList<QPointF> &points);
    void drawTracks(bool isDraft);
    void drawShips();
    void drawBurns(size_t chosen);
    /// The point of the track where a click would add a burn.
    void drawPointer(double time);

private:
    void drawStretches(const std::vector<Stretch> &stretches, double start, double end,
                       const QPen &pen);
    void drawMilestones();
    void drawShip(const Ship &ship, const QColor &colour);
    void drawHull(const Ship &ship, const QColor &colour);

    QPainter &m_painter;
    const Camera &m_camera;
    const Forecast &m_forecast;
    MapMarks &m_marks;
    const GameState &m_game;
    const Planet &m_planet;
    QRectF m_view;
};

} // namespace hardstart
