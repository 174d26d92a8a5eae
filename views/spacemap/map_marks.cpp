#include "views/spacemap/map_marks.h"

#include "views/theme/figures.h"
#include "views/theme/round_step.h"

#include <QCoreApplication>

#include <ranges>

namespace hardstart {
namespace {

struct MapMarksText {
    Q_DECLARE_TR_FUNCTIONS(Spacemap)
};

} // namespace

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QString lengthText(double metres)
{
    return formatValue(metres, Quantity::Length);
}

MapMarks::MapMarks(QPainter &painter, const Camera &camera, const Forecast &forecast)
    : m_painter(painter), m_camera(camera), m_forecast(forecast), m_view({}, camera.viewport())
{
}

void MapMarks::addLabel(const Label &label, bool matters)
{
    m_labels.insert(matters ? m_labels.size() : 0, label);
}

void MapMarks::drawBrackets(QPointF at, double radius)
{
    m_painter.setPen(QPen(targetColour, 1.2));
    for (const QPointF way : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
        const QPointF corner = at + way * radius;
        m_painter.drawPolyline(QPolygonF(
            {corner - QPointF(5 * way.x(), 0), corner, corner - QPointF(0, 5 * way.y())}));
    }
}

bool MapMarks::pointTo(Vec2 place, const QString &text, const QColor &colour)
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

QString MapMarks::withRange(const QString &name, Vec2 place) const
{
    return MapMarksText::tr("%1, %2").arg(
        name, lengthText((place - m_forecast.ship.body.position).length()));
}

void MapMarks::drawScale()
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

void MapMarks::drawLabels()
{
    const GameState &game = m_forecast.game;
    const Planet &planet = game.here();
    drawScale();
    const QRectF heading(10, 5, m_view.width() - 20, 16);
    QString frame =
        m_forecast.isRelative ? MapMarksText::tr("Moving with the target") : planet.label;
    if (isHeld(game.surroundings))
        frame = game.surroundings == Surroundings::SeaLevel
                    ? MapMarksText::tr("Held on the stand, at sea level")
                    : MapMarksText::tr("Held on the test stand");
    else if (!planet.hasGround() && !m_forecast.isRelative)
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
