#include "views/spacemap/map_painter.h"

#include "core/motion/couplings.h"
#include "core/ship/outline.h"
#include "views/canvas/scene.h"
#include "views/spacemap/burn_handle.h"
#include "views/theme/figures.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <QtMath>

namespace hardstart {
namespace {

struct MapPainterText {
    Q_DECLARE_TR_FUNCTIONS(Spacemap)
};

constexpr double leastHull = 9; // px of reach at which a hull is drawn in place of a dart

} // namespace

MapPainter::MapPainter(QPainter &painter, const Camera &camera, const Forecast &forecast,
                       MapMarks &marks)
    : m_painter(painter), m_camera(camera), m_forecast(forecast), m_marks(marks),
      m_game(forecast.game), m_planet(m_game.here()), m_view({}, camera.viewport())
{
}

void MapPainter::drawTrail(const QList<QPointF> &points)
{
    if (m_forecast.isRelative)
        return;
    QPolygonF trail;
    for (const QPointF point : points)
        trail << m_camera.toScreen(toVec2(point));
    // A pen of one pixel is clipped cheaply, however far the line runs out of view.
    m_painter.setPen(QPen(faded(theme::dimText, 0.55), 0));
    m_painter.drawPolyline(trail);
}

void MapPainter::drawStretches(const std::vector<Stretch> &stretches, double start, double end,
                               const QPen &pen)
{
    QPainterPath path;
    for (const Stretch &stretch : stretches) {
        if (stretch.start < start || stretch.start >= end)
            continue;
        if (path.elementCount() == 0 || path.currentPosition() != stretch.line.p1())
            path.moveTo(stretch.line.p1());
        path.lineTo(stretch.line.p2());
    }
    m_painter.strokePath(path, pen);
}

void MapPainter::drawTracks(bool isDraft)
{
    if (const Ship *target = m_forecast.target; target && !m_forecast.isRelative) {
        const auto path = [&](double time) {
            return predictMotion(m_game, *target, {}, time).position;
        };
        const double end = m_game.time + lookAhead(m_game, *target, {});
        std::vector<Stretch> stretches = stretchesOf(path, m_game.time, end, m_camera);
        stretches.erase(std::ranges::find_if(stretches,
                                             [&](const Stretch &stretch) {
                                                 return m_planet.height(path(stretch.start)) < 0;
                                             }),
                        stretches.end());
        drawStretches(stretches, -never, never, QPen(faded(targetColour, 0.6), 1));
    }
    const std::vector<Stretch> stretches = m_forecast.stretches(m_camera);
    double firstBurn = never;
    if (!m_forecast.burns.empty()) {
        firstBurn = m_forecast.burns.front().time;
        Forecast coasting(m_game, {});
        coasting.isRelative = m_forecast.isRelative;
        drawStretches(coasting.stretches(m_camera), -never, never,
                      QPen(faded(theme::info, 0.35), 1));
    }
    drawStretches(stretches, -never, firstBurn, QPen(theme::info, 1.6));
    drawStretches(stretches, firstBurn, never,
                  QPen(theme::accent, 1.6, isDraft ? Qt::DashLine : Qt::SolidLine));
    drawMilestones();
}

void MapPainter::drawMilestones()
{
    const QColor colour = m_forecast.burns.empty() ? theme::info : theme::accent;
    const auto mark = [&](Vec2 place, const QString &text, const QColor &ink) {
        const QPointF at = m_camera.toScreen(place);
        if (!m_view.contains(at))
            return;
        m_painter.setPen(QPen(ink, 1.4));
        m_painter.setBrush(theme::space);
        m_painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(at));
        if (!text.isEmpty())
            m_marks.addLabel({at, 7, text, ink});
    };
    if (!m_forecast.isRelative) {
        for (const Forecast::Apsis &apsis : m_forecast.apsides())
            mark(m_forecast.at(apsis.time),
                 (apsis.isHighest ? MapPainterText::tr("Apoapsis %1")
                                  : MapPainterText::tr("Periapsis %1"))
                     .arg(lengthText(apsis.altitude)),
                 colour);
    }
    if (m_forecast.lands) {
        const QString text = m_forecast.legs.back().arc.body->airTop > 0
                                 ? MapPainterText::tr("Ground in %1, but for the air")
                                 : MapPainterText::tr("Ground in %1");
        mark(m_forecast.at(m_forecast.end), text.arg(formatDuration(m_forecast.end - m_game.time)),
             theme::caution);
    }
    if (const std::optional<Encounter> &closest = m_forecast.closest) {
        if (!m_forecast.isRelative)
            mark(closest->other.position, {}, targetColour);
        mark(m_forecast.at(closest->time),
             MapPainterText::tr("Closest %1 in %2")
                 .arg(lengthText(closest->distance()), formatDuration(closest->time - m_game.time)),
             theme::text);
    }
}

void MapPainter::drawHull(const Ship &ship, const QColor &colour)
{
    const auto onScreen = [&](Vec2 local) { return m_camera.toScreen(ship.body.toSpace(local)); };
    const QColor fill = theme::mix(theme::space, colour, 0.25);
    m_painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap));
    constexpr size_t mostTiles = 500; // that can be painted one by one at every frame
    QPainterPath plates;
    if (ship.plan->hull.size() > mostTiles) {
        QPolygonF outline;
        std::ranges::transform(ship.plan->outline().corners, std::back_inserter(outline), onScreen);
        plates.addPolygon(outline);
        plates.closeSubpath();
        m_painter.fillPath(plates, fill);
        m_painter.strokePath(plates, m_painter.pen());
    } else {
        for (const Tile tile : ship.plan->hull) {
            QPolygonF hexagon;
            for (int corner = 0; corner <= 6; ++corner)
                hexagon << onScreen(Corner(tile, corner % 6).position());
            plates.addPolygon(hexagon);
        }
        m_painter.fillPath(plates, fill);
        for (const Edge &edge : boundary(ship.plan->hull))
            m_painter.drawLine(onScreen(edge.first().position()),
                               onScreen(edge.second().position()));
    }

    for (const int port : readyPorts(ship)) {
        const PortFace face(ship, port);
        const Vec2 half = face.outward.perpendicular() * std::max(0.4, 3 / m_camera.zoom());
        m_painter.setPen(QPen(theme::text, 2.5));
        m_painter.drawLine(m_camera.toScreen(face.point - half),
                           m_camera.toScreen(face.point + half));
        m_painter.setPen(QPen(faded(theme::text, 0.5), 1, Qt::DashLine));
        m_painter.drawLine(m_camera.toScreen(face.point),
                           m_camera.toScreen(face.point + face.outward * 12));
    }
}

void MapPainter::drawShip(const Ship &ship, const QColor &colour)
{
    const bool isTarget = &ship == m_forecast.target;
    const bool isPlayer = &ship == &m_forecast.ship;
    const QString name = ship.flight.debris ? MapPainterText::tr("Debris") : ship.design().name;
    const QString text = isTarget ? m_marks.withRange(name, ship.body.position) : name;
    if (isTarget || isPlayer)
        m_marks.pointTo(ship.body.position, text, colour);
    const QPointF at = m_camera.toScreen(ship.body.position);
    const double reach = std::max(ship.reach() * m_camera.zoom(), leastHull);
    if (!m_view.adjusted(-reach, -reach, reach, reach).contains(at))
        return;
    if (reach > leastHull) {
        drawHull(ship, colour);
    } else {
        QTransform pose = QTransform::fromTranslate(at.x(), at.y());
        const double size = ship.flight.debris ? 0.55 : 0.9;
        pose.rotateRadians(-ship.body.heading - m_camera.turn()).scale(size, size);
        m_painter.setPen(QPen(theme::space, 1));
        m_painter.setBrush(colour);
        m_painter.drawPolygon(pose.map(QPolygonF({{0, -9}, {6, 6}, {0, 3}, {-6, 6}})));
    }
    if (isTarget)
        m_marks.drawBrackets(at, reach + 2);
    if (!isPlayer)
        m_marks.addLabel({at, reach + 4, text, colour}, isTarget);
}

void MapPainter::drawShips()
{
    for (const Ship *contact : contactsOf(m_game))
        drawShip(*contact, contact == m_forecast.target ? targetColour : theme::dimText);
    drawShip(m_forecast.ship, theme::info);
    m_painter.setPen(QPen(theme::caution, 0));
    for (const Hose &hose : m_game.hoses) {
        if (!isInBerth(m_game, hose))
            m_painter.drawLine(m_camera.toScreen(pointOf(m_game, hose.from)),
                               m_camera.toScreen(pointOf(m_game, hose.to)));
    }
}

void MapPainter::drawBurns(size_t chosen)
{
    for (size_t index = 0; index < m_forecast.burns.size(); ++index) {
        const BurnHandle handle(m_forecast, index, m_camera);
        if (!m_view.adjusted(-200, -200, 200, 200).contains(handle.node))
            continue;
        const QColor colour =
            index == chosen ? theme::accent : theme::mix(theme::accent, theme::space, 0.35);
        m_painter.setPen(QPen(colour, 1.2));
        m_painter.drawLine(handle.node, handle.knob);
        m_painter.setPen(QPen(colour, 2));
        m_painter.setBrush(theme::space);
        m_painter.drawEllipse(handle.node, 4.5, 4.5);
        QTransform pose = QTransform::fromTranslate(handle.knob.x(), handle.knob.y());
        pose.rotate(-QLineF(handle.node, handle.knob).angle());
        m_painter.setPen(QPen(theme::space, 1));
        m_painter.setBrush(colour);
        m_painter.drawPolygon(pose.map(QPolygonF({{8, 0}, {-5, 7}, {-5, -7}})));
        m_marks.addLabel({handle.knob, 10,
                          formatValue(m_forecast.burns[index].deltaV.length(), Quantity::Speed),
                          colour});
    }
}

void MapPainter::drawPointer(double time)
{
    const QPointF at = m_camera.toScreen(m_forecast.at(time));
    m_painter.setPen(QPen(theme::text, 1.4));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(at, 4.5, 4.5);
    m_marks.addLabel({at, 9,
                      MapPainterText::tr("Burn in %1").arg(formatDuration(time - m_game.time)),
                      theme::text});
}

} // namespace hardstart
