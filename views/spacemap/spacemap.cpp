#include "views/spacemap/spacemap.h"

#include "views/render/camera.h"
#include "views/theme/figures.h"
#include "views/theme/round_step.h"

#include <QPainter>
#include <QtMath>

namespace hardstart {
namespace {

constexpr int mostPoints = 600;
constexpr double firstInterval = 0.05; // s
constexpr double leastExtent = 10;     // m

} // namespace

Spacemap::Spacemap(Document &document, QWidget *parent) : QWidget(parent), m_document(document)
{
    setAccessibleName(tr("Spacemap"));
    connect(&document, &Document::replaced, this, [this] { m_track.clear(); });
    connect(&document, &Document::published, this, &Spacemap::follow);
    connect(&document, &Document::refreshed, this, qOverload<>(&QWidget::update));
    follow();
}

void Spacemap::follow()
{
    const Snapshot &snapshot = m_document.snapshot();
    const RigidBody &body = snapshot.player().body;
    const bool restarted = snapshot.world.time < std::exchange(m_time, snapshot.world.time);
    // Building on a ship moves its centre of mass, which is no journey.
    if (restarted || m_track.isEmpty() || (m_track.size() == 2 && body.velocity == Vec2{})) {
        m_track = {toPoint(body.position), toPoint(body.position)};
        m_interval = firstInterval;
        m_fixedTime = m_time;
        return;
    }
    m_track.last() = toPoint(body.position);
    if (m_time - m_fixedTime < m_interval)
        return;
    m_fixedTime = m_time;
    if (m_track.size() > mostPoints) {
        for (qsizetype index = 0; 2 * index < m_track.size(); ++index)
            m_track[index] = m_track[2 * index];
        m_track.resize((m_track.size() + 1) / 2);
        m_interval *= 2;
    }
    m_track.append(toPoint(body.position));
}

void Spacemap::paintEvent(QPaintEvent * /*event*/)
{
    const QRectF area = QRectF(rect()).adjusted(8, 2, -6, -6);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(area, 6, 6);
    painter.setClipRect(area);
    painter.setFont(theme::font(0.85));

    const QRectF bounds = QPolygonF(m_track).boundingRect();
    const double scale = std::min((area.width() - 60) / std::max(bounds.width(), leastExtent),
                                  (area.height() - 60) / std::max(bounds.height(), leastExtent));
    QTransform toScreen = QTransform::fromTranslate(area.center().x(), area.center().y() + 6);
    toScreen.scale(scale, -scale).translate(-bounds.center().x(), -bounds.center().y());

    drawGrid(painter, area, toScreen);
    const QPolygonF track = toScreen.map(QPolygonF(m_track));
    painter.setPen(QPen(theme::info, 1.5));
    painter.drawPolyline(track);
    painter.setBrush(theme::well);
    painter.drawEllipse(track.first(), 2.5, 2.5);
    drawShip(painter, track.last());
    drawReadings(painter, area.adjusted(8, 4, -8, -4));
}

void Spacemap::drawGrid(QPainter &painter, const QRectF &area, const QTransform &toScreen) const
{
    const double step = roundStep(28 / toScreen.m11());
    const double pitch = step * toScreen.m11(); // px
    const QPointF first = area.topLeft() + QPointF(std::fmod(toScreen.dx() - area.left(), pitch),
                                                   std::fmod(toScreen.dy() - area.top(), pitch));
    painter.setPen(QPen(theme::mix(theme::well, theme::raised, 0.8), 1));
    for (int index = 0; (index - 1) * pitch < std::max(area.width(), area.height()); ++index) {
        const QPointF at = first + QPointF(index, index) * pitch;
        painter.drawLine(QLineF(at.x(), area.top(), at.x(), area.bottom()));
        painter.drawLine(QLineF(area.left(), at.y(), area.right(), at.y()));
    }
    const QPointF bar = area.bottomLeft() + QPointF(8, -7);
    painter.setPen(theme::dimText);
    painter.drawLine(bar, bar + QPointF(pitch, 0));
    const Unit unit = displayUnit(step, Quantity::Length);
    painter.drawText(bar + QPointF(0, -4),
                     locale().toString(step / unit.scale) + ' ' + unit.symbol);
}

void Spacemap::drawShip(QPainter &painter, QPointF at) const
{
    const Ship &ship = m_document.snapshot().player();
    painter.save();
    painter.translate(at);
    if (const double speed = ship.body.velocity.length(); speed > 1e-6) {
        painter.setPen(QPen(theme::info, 1, Qt::DotLine));
        painter.drawLine(QPointF(),
                         QPointF(ship.body.velocity.x, -ship.body.velocity.y) * 26 / speed);
    }
    painter.rotate(-qRadiansToDegrees(ship.body.heading));
    painter.setPen(QPen(theme::well, 1));
    painter.setBrush(theme::accent);
    painter.drawPolygon(QPolygonF({{0, -9}, {6, 6}, {0, 3}, {-6, 6}}));
    painter.restore();
}

void Spacemap::drawReadings(QPainter &painter, const QRectF &area) const
{
    const Snapshot &snapshot = m_document.snapshot();
    const RigidBody &body = snapshot.player().body;
    const QRectF top(area.topLeft(), QSizeF(area.width(), 16));
    painter.setPen(theme::dimText);
    if (snapshot.world.surroundings != Surroundings::Space) {
        const bool inAir = snapshot.world.surroundings == Surroundings::SeaLevel;
        drawFigures(painter, top, Qt::AlignLeft,
                    inAir ? tr("Held on the stand, at sea level") : tr("Held on the test stand"));
        return;
    }
    drawFigures(painter, top.translated(0, area.height() - 14), Qt::AlignRight,
                tr("%1 away").arg(formatValue(QLineF(m_track.first(), m_track.last()).length(),
                                              Quantity::Length)));
    // As on a compass: clockwise from the top of the map.
    const int bearing = qRound(std::remainder(-qRadiansToDegrees(body.heading), 360) + 360) % 360;
    painter.setPen(theme::text);
    drawFigures(painter, top, Qt::AlignLeft, formatValue(body.velocity.length(), Quantity::Speed));
    drawFigures(painter, top, Qt::AlignRight, tr("heading %1°").arg(bearing));
}

} // namespace hardstart
