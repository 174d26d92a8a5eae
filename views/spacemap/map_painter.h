#pragma once

#include "views/spacemap/forecast.h"

#include <QPainter>

namespace hardstart {

/// Draws one frame of the spacemap. Labels are gathered, and written last where there is room.
class MapPainter
{
public:
    MapPainter(QPainter &painter, const Camera &camera, const Forecast &forecast);

    void drawGrid();
    void drawPlanet();
    void drawTrail(const QList<QPointF> &points);
    void drawTracks(bool isDraft);
    void drawShips();
    void drawBurns(size_t chosen);
    /// The point of the track where a click would add a burn.
    void drawPointer(double time);
    void drawLabels();

private:
    struct Label {
        QPointF at;
        double clearance = 0; // px
        QString text;
        QColor colour;
    };

    double viewRadius() const; // m
    /// The stretch of ground, in m along, that may be in view.
    std::pair<double, double> groundInView() const;
    void drawAir(const QPolygonF &area);
    void drawSite(const Planet::Site &site);
    void drawStretches(const std::vector<Stretch> &stretches, double start, double end,
                       const QPen &pen);
    void drawMilestones();
    void drawShip(const Ship &ship, const QColor &colour);
    void drawHull(const Ship &ship, const QColor &colour);
    void drawBrackets(QPointF at, double radius);
    /// At the edge of the view, if the place is beyond it. Says whether it is.
    bool pointTo(Vec2 place, const QString &text, const QColor &colour);
    QString withRange(const QString &name, Vec2 place) const;
    void drawScale();

    QPainter &m_painter;
    const Camera &m_camera;
    const Forecast &m_forecast;
    const WorldState &m_world;
    const Planet &m_planet;
    QRectF m_view;
    QList<Label> m_labels; // the later, the more they matter
};

/// Where a site is marked, which is at its middle.
inline Vec2 placeOf(const Planet &planet, const Planet::Site &site)
{
    return planet.place(site.along, 0);
}

} // namespace hardstart
