#include "views/spacemap/map_painter.h"

#include "core/world/couplings.h"
#include "views/canvas/scene.h"
#include "views/spacemap/burn_handle.h"
#include "views/theme/figures.h"
#include "views/theme/round_step.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <QtMath>

#include <ranges>

namespace hardstart {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Spacemap)
};

constexpr QColor targetColour = theme::good;
constexpr double leastHull = 9; // px of reach at which a hull is drawn in place of a dart

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QString lengthText(double metres)
{
    return formatValue(metres, Quantity::Length);
}

} // namespace

MapPainter::MapPainter(QPainter &painter, const Camera &camera, const Forecast &forecast)
    : m_painter(painter), m_camera(camera), m_forecast(forecast), m_world(forecast.world),
      m_planet(m_world.here()), m_view({}, camera.viewport())
{
}

double MapPainter::viewRadius() const
{
    return std::hypot(m_view.width(), m_view.height()) / 2 / m_camera.zoom();
}

void MapPainter::drawGrid()
{
    if (m_planet.hasGround())
        return;
    const double pitch = roundStep(40 / m_camera.zoom()) * m_camera.zoom(); // px
    // Past a target, the grid moves with it.
    const QPointF origin =
        m_camera.toScreen(m_forecast.isRelative ? m_forecast.target->body.position : Vec2{});
    const QPointF first(std::fmod(origin.x(), pitch), std::fmod(origin.y(), pitch));
    m_painter.setPen(QPen(theme::mix(theme::space, theme::raised, 0.6), 1));
    for (int index = 0; (index - 1) * pitch < std::max(m_view.width(), m_view.height()); ++index) {
        const QPointF at = first + QPointF(index, index) * pitch;
        m_painter.drawLine(QLineF(at.x(), 0, at.x(), m_view.bottom()));
        m_painter.drawLine(QLineF(0, at.y(), m_view.right(), at.y()));
    }
}

std::pair<double, double> MapPainter::groundInView() const
{
    const double middle = m_planet.along(m_camera.centre());
    const double sine = viewRadius() / m_camera.centre().length();
    const double half = !m_planet.isRound()
                            ? viewRadius()
                            : m_planet.radius * (sine < 1 ? std::asin(sine) : std::numbers::pi);
    return {middle - half, middle + half};
}

void MapPainter::drawAir(const QPolygonF &area)
{
    // A gradient cannot be as wide as a planet seen from close to, which is as good as flat.
    const double top = (m_planet.radius + m_planet.airTop) * m_camera.zoom(); // px
    const bool curves = m_planet.isRound() && top < 2e4;
    const double eye = m_planet.altitude(m_camera.centre());
    const double along = m_planet.along(m_camera.centre());
    const double low = curves ? -m_planet.radius : eye - viewRadius();
    const double high = curves ? m_planet.airTop : eye + viewRadius();
    QGradient gradient = QLinearGradient(m_camera.toScreen(m_planet.place(along, low)),
                                         m_camera.toScreen(m_planet.place(along, high)));
    if (curves)
        gradient = QRadialGradient(m_camera.toScreen({}), top);
    const double from = std::clamp(0.0, low, high);
    for (int stop = 0; stop <= 12; ++stop) {
        const double altitude =
            std::lerp(from, std::clamp(m_planet.airTop, low, high), stop / 12.0);
        const double thickness = std::clamp(1 - altitude / m_planet.airTop, 0.0, 1.0);
        gradient.setColorAt(std::clamp((altitude - low) / (high - low), 0.0, 1.0),
                            faded({m_planet.skyColour}, 0.08 + 0.26 * thickness * thickness));
    }
    m_painter.setBrush(gradient);
    m_painter.drawPolygon(area);
}

void MapPainter::drawPlanet()
{
    if (!m_planet.hasGround())
        return;
    constexpr int samples = 240;
    const std::pair<double, double> ground = groundInView();
    const double eye = m_planet.altitude(m_camera.centre());
    const double reach = 1.2 * viewRadius();
    const double floor = std::max(eye - reach, m_planet.isRound() ? -m_planet.radius : -never);
    const auto line = [&](const std::function<double(double)> &altitudeAt) {
        QPolygonF points;
        for (int sample = 0; sample <= samples; ++sample) {
            const double along = std::lerp(ground.first, ground.second, 1.0 * sample / samples);
            const double altitude = std::clamp(altitudeAt(along), floor, eye + reach);
            points << m_camera.toScreen(m_planet.place(along, altitude));
        }
        return points;
    };
    QPolygonF bottom = line([](double) { return -never; });
    std::ranges::reverse(bottom);

    m_painter.setPen(Qt::NoPen);
    if (m_planet.airTop > 0 && m_planet.airTop > floor)
        drawAir(line([&](double) { return m_planet.airTop; }) + bottom);
    if (m_planet.hillHeight > floor) {
        const QColor colour(m_planet.groundColour);
        const QPolygonF surface =
            line([&](double along) { return m_planet.groundAltitude(along); });
        const double radius = m_planet.radius * m_camera.zoom(); // px
        QRadialGradient shading(m_camera.toScreen({}), radius);
        shading.setStops({{0, theme::mix(colour, theme::space, 0.85)},
                          {0.75, theme::mix(colour, theme::space, 0.72)},
                          {1, theme::mix(colour, theme::space, 0.5)}});
        m_painter.setBrush(m_planet.isRound() && radius < 2e4 ? QBrush(shading)
                                                              : shading.stops().last().second);
        m_painter.drawPolygon(surface + bottom);
        m_painter.setPen(QPen(colour.lighter(125), 1.2));
        m_painter.drawPolyline(surface);
    }
    for (const Planet::Site &site : m_planet.sites)
        drawSite(site);
}

void MapPainter::drawSite(const Planet::Site &site)
{
    const bool isTarget = m_forecast.ship.flight.course.site == site.name;
    const QColor colour = isTarget ? targetColour : theme::dimText;
    const Vec2 place = placeOf(m_planet, site);
    const double offset = m_planet.between(site.along, m_planet.along(m_camera.centre()));
    const double from = std::max(-site.length / 2, offset - viewRadius());
    const double to = std::min(site.length / 2, offset + viewRadius());
    m_painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::FlatCap));
    if (from < to && std::abs(m_planet.altitude(m_camera.centre())) < viewRadius())
        m_painter.drawLine(m_camera.toScreen(m_planet.place(site.along + from, 0)),
                           m_camera.toScreen(m_planet.place(site.along + to, 0)));
    const QString text = isTarget ? withRange(site.label, place) : site.label;
    const QPointF at = m_camera.toScreen(place);
    if ((isTarget && pointTo(place, text, colour)) || !m_view.contains(at))
        return;
    m_painter.setPen(QPen(theme::space, 1));
    m_painter.setBrush(colour);
    m_painter.drawRect(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)));
    if (isTarget)
        drawBrackets(at, 9);
    m_labels.insert(isTarget ? m_labels.size() : 0, {at, 11, text, colour});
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
            return foretell(m_world, *target, {}, time).position;
        };
        const double end = m_world.time + lookAhead(m_world, *target, {});
        std::vector<Stretch> stretches = stretchesOf(path, m_world.time, end, m_camera);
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
        Forecast coasting(m_world, {});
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
            m_labels.append({at, 7, text, ink});
    };
    if (!m_forecast.isRelative) {
        for (const Forecast::Apsis &apsis : m_forecast.apsides())
            mark(m_forecast.at(apsis.time),
                 (apsis.isHighest ? Text::tr("Highest %1") : Text::tr("Lowest %1"))
                     .arg(lengthText(apsis.altitude)),
                 colour);
    }
    if (m_forecast.lands) {
        const QString text = m_planet.airTop > 0 ? Text::tr("Ground in %1, but for the air")
                                                 : Text::tr("Ground in %1");
        mark(m_forecast.at(m_forecast.end), text.arg(formatDuration(m_forecast.end - m_world.time)),
             theme::caution);
    }
    if (const std::optional<Encounter> &closest = m_forecast.closest) {
        if (!m_forecast.isRelative)
            mark(closest->other.position, {}, targetColour);
        mark(
            m_forecast.at(closest->time),
            Text::tr("Closest %1 in %2")
                .arg(lengthText(closest->distance()), formatDuration(closest->time - m_world.time)),
            theme::text);
    }
}

void MapPainter::drawHull(const Ship &ship, const QColor &colour)
{
    const auto onScreen = [&](Vec2 local) { return m_camera.toScreen(ship.body.toSpace(local)); };
    QPainterPath plates;
    for (const Tile tile : ship.plan->hull) {
        QPolygonF hexagon;
        for (int corner = 0; corner <= 6; ++corner)
            hexagon << onScreen(Corner(tile, corner % 6).position());
        plates.addPolygon(hexagon);
    }
    m_painter.fillPath(plates, theme::mix(theme::space, colour, 0.25));
    m_painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap));
    for (const Edge &edge : boundary(ship.plan->hull))
        m_painter.drawLine(onScreen(edge.first().position()), onScreen(edge.second().position()));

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
    const QString name = ship.flight.debris ? Text::tr("Debris") : ship.design().name;
    const QString text = isTarget ? withRange(name, ship.body.position) : name;
    if (isTarget || isPlayer)
        pointTo(ship.body.position, text, colour);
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
        drawBrackets(at, reach + 2);
    if (!isPlayer)
        m_labels.insert(isTarget ? m_labels.size() : 0, {at, reach + 4, text, colour});
}

void MapPainter::drawShips()
{
    for (const Ship *contact : contactsOf(m_world))
        drawShip(*contact, contact == m_forecast.target ? targetColour : theme::dimText);
    drawShip(m_forecast.ship, theme::info);
    m_painter.setPen(QPen(theme::caution, 0));
    for (const Hose &hose : m_world.hoses) {
        if (!isInBerth(m_world, hose))
            m_painter.drawLine(m_camera.toScreen(pointOf(m_world, hose.from)),
                               m_camera.toScreen(pointOf(m_world, hose.to)));
    }
}

void MapPainter::drawBrackets(QPointF at, double radius)
{
    m_painter.setPen(QPen(targetColour, 1.2));
    for (const QPointF way : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
        const QPointF corner = at + way * radius;
        m_painter.drawPolyline(QPolygonF(
            {corner - QPointF(5 * way.x(), 0), corner, corner - QPointF(0, 5 * way.y())}));
    }
}

bool MapPainter::pointTo(Vec2 place, const QString &text, const QColor &colour)
{
    const QPointF offset = m_camera.toScreen(place) - m_view.center();
    if (m_view.contains(m_view.center() + offset))
        return false;
    const QPointF at =
        m_view.center() + offset / std::max(std::abs(offset.x()) / (m_view.width() / 2 - 9),
                                            std::abs(offset.y()) / (m_view.height() / 2 - 9));
    QTransform pose = QTransform::fromTranslate(at.x(), at.y());
    pose.rotateRadians(std::atan2(offset.y(), offset.x()));
    m_painter.setPen(QPen(colour, 1.6));
    m_painter.drawPolyline(pose.map(QPolygonF({{-3, -5}, {4, 0}, {-3, 5}})));
    m_labels.append({at, 9, text, colour});
    return true;
}

QString MapPainter::withRange(const QString &name, Vec2 place) const
{
    return Text::tr("%1, %2").arg(name,
                                  lengthText((place - m_forecast.ship.body.position).length()));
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
        m_labels.append({handle.knob, 10,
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
    m_labels.append(
        {at, 9, Text::tr("Burn in %1").arg(formatDuration(time - m_world.time)), theme::text});
}

void MapPainter::drawScale()
{
    const double step = roundStep(40 / m_camera.zoom());
    const QPointF bar = m_view.bottomLeft() + QPointF(10, -9);
    const QPointF end = bar + QPointF(step * m_camera.zoom(), 0);
    m_painter.setPen(theme::dimText);
    m_painter.drawPolyline(QPolygonF({bar - QPointF(0, 3), bar, end, end - QPointF(0, 3)}));
    const Unit unit = displayUnit(step, Quantity::Length);
    m_painter.drawText(bar + QPointF(4, -5),
                       QLocale().toString(step / unit.scale) + ' ' + unit.symbol);
}

void MapPainter::drawLabels()
{
    drawScale();
    const QRectF heading(10, 5, m_view.width() - 20, 16);
    QString frame = m_forecast.isRelative ? Text::tr("Moving with the target") : m_planet.label;
    if (isHeld(m_world.surroundings))
        frame = m_world.surroundings == Surroundings::SeaLevel
                    ? Text::tr("Held on the stand, at sea level")
                    : Text::tr("Held on the test stand");
    else if (!m_planet.hasGround() && !m_forecast.isRelative)
        frame = formatValue(m_forecast.ship.body.velocity.length(), Quantity::Speed);
    drawFigures(m_painter, heading, Qt::AlignLeft, frame);

    const QPointF ship = m_camera.toScreen(m_forecast.ship.body.position);
    QList<QRectF> taken{{heading.topLeft(), QSizeF(figuresWidth(m_painter.font(), frame), 16)},
                        {0, m_view.bottom() - 26, 110, 26},
                        {ship - QPointF(6, 6), QSizeF(12, 12)}};
    for (const Label &label : m_labels | std::views::reverse) {
        const QString text = m_painter.fontMetrics().elidedText(label.text, Qt::ElideRight, 220);
        QRectF area(0, 0, figuresWidth(m_painter.font(), text) + 8, 16);
        const QPointF reach(area.width() / 2 + label.clearance, 8 + label.clearance);
        for (const QPointF way :
             {QPointF(1, 0), QPointF(-1, 0), QPointF(0, -1), QPointF(0, 1), QPointF(0.9, -1),
              QPointF(-0.9, -1), QPointF(0.9, 1), QPointF(-0.9, 1)}) {
            area.moveCenter(label.at + QPointF(way.x() * reach.x(), way.y() * reach.y()));
            if (!m_view.contains(area) || std::ranges::any_of(taken, [&](const QRectF &other) {
                    return other.intersects(area);
                }))
                continue;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(faded(theme::space, 0.7));
            m_painter.drawRoundedRect(area, 4, 4);
            m_painter.setPen(label.colour);
            drawFigures(m_painter, area.adjusted(4, 0, 0, 0), Qt::AlignLeft, text);
            taken << area;
            break;
        }
    }
}

} // namespace hardstart
