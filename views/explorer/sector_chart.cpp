#include "views/explorer/sector_chart.h"

#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "views/canvas/outlook.h"
#include "views/spacemap/map_marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace hardstart {
namespace {

using namespace explorer;
using Kind = Contact::Kind;

constexpr double footRoom = 24; // px, kept for the Adversary's marker
constexpr QColor adversaryColour{0xd0, 0x7c, 0xf0};

/// A place as x in widths of its band, and y in bands.
Vec2 charted(Vec2 place)
{
    const Rules &all = rules();
    const int beyond = std::max(all.bandBeyond(place.y), 0);
    const double from = all.depthOf(beyond - 1);
    const double share = (place.y - from) / (all.depthOf(beyond) - from);
    const auto spacing = [&](int band) {
        return all.tiers[all.tierOfBand(std::max(band, 0))].spacing;
    };
    return {place.x / std::lerp(spacing(beyond - 1), spacing(beyond), std::clamp(share, 0.0, 1.0)),
            beyond - 1 + share};
}

QColor colourOf(Kind kind)
{
    return std::array{theme::accent, theme::good, theme::info, QColor(0xb9aea0),
                      theme::text}[static_cast<int>(kind)];
}

/// By its hazard: dark, heat, cold, dust or none.
QColor tintOf(const Region &region)
{
    if (region.climate.sunlight < 0.3)
        return {0x6a55b0};
    if (region.climate.temperature != roomTemperature)
        return {region.climate.temperature > roomTemperature ? 0xb0603aU : 0x3f9fb0U};
    return {region.danger > 1 ? 0x8f7a45U : 0x2f6f9fU};
}

/// Each kind has its own shape as well as its colour.
void drawGlyph(QPainter &painter, QPointF at, Kind kind, const QColor &colour)
{
    painter.save();
    painter.translate(at);
    painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::mix(theme::space, colour, 0.3));
    if (kind == Kind::Derelict) {
        painter.drawPolygon(QPolygonF({{-1, -9}, {4, -3}, {0, 0}, {-5, -2}}));
        painter.drawPolygon(QPolygonF({{-5, 2}, {0, 4}, {5, 1}, {7, 8}, {-6, 8}}));
    } else if (kind == Kind::Store) {
        painter.drawEllipse(QPointF(), 8, 8);
        painter.drawLines({QLineF(-8, 0, 8, 0), QLineF(0, -8, 0, 8)});
        painter.drawEllipse(QPointF(), 3, 3);
    } else if (kind == Kind::Gate) {
        painter.drawEllipse(QPointF(), 11, 11);
        painter.drawEllipse(QPointF(), 7, 7);
    } else if (kind == Kind::WorkingShip) {
        painter.drawPolygon(
            QPolygonF({{0, -9}, {4, -3}, {4, 3}, {7, 8}, {-7, 8}, {-4, 3}, {-4, -3}}));
    } else {
        painter.drawPolygon(QPolygonF({{-3, -8}, {5, -6}, {8, 1}, {3, 7}, {-5, 6}, {-8, -1}}));
        painter.drawEllipse(QPointF(1, -1), 1.5, 1.5);
    }
    painter.restore();
}

void write(QPainter &painter, const QRectF &area, int alignment, const QString &text,
           const QColor &colour)
{
    painter.setPen(colour);
    painter.drawText(area, alignment,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width())));
}

} // namespace

SectorChart::SectorChart(Document &document, Span span, QWidget *parent)
    : QWidget(parent), m_document(document), m_span(span)
{
    setAccessibleName(tr("Sector chart"));
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document.session(), &Session::refreshed, this, qOverload<>(&QWidget::update));
}

void SectorChart::setChosen(int ship)
{
    m_chosen = ship;
    update();
}

double SectorChart::levelOf(double band) const
{
    const double own = charted(game().player().body.position).y;
    const double foot = m_span == Span::Ahead ? own - 0.55 : -1.5;
    const double head = m_span == Span::Ahead ? own + 2.4 : std::max(own, 1.0) + 0.6;
    return (height() - footRoom) * (head - band) / (head - foot);
}

QPointF SectorChart::toScreen(Vec2 place) const
{
    const Vec2 at = charted(place);
    return {width() * (0.5 + 0.92 * std::clamp(at.x, -0.5, 0.5)), levelOf(at.y)};
}

int SectorChart::contactAt(QPointF pixel) const
{
    double nearest = 34; // px
    int found = -1;
    if (!explorer::findCampaign(game()) || m_span != Span::Ahead)
        return found;
    for (const Contact &contact : campaignOf(game()).contacts) {
        const double distance =
            QLineF(pixel, toScreen(game().findShip(contact.ship)->body.position)).length();
        if (distance < nearest) {
            nearest = distance;
            found = contact.ship;
        }
    }
    return found;
}

void SectorChart::mousePressEvent(QMouseEvent *event)
{
    if (const int ship = contactAt(event->position()); ship >= 0)
        emit contactChosen(ship);
}

void SectorChart::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(contactAt(event->position()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SectorChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::space);
    if (!explorer::findCampaign(game()))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    drawRegions(painter);
    if (m_span == Span::WholeRoute) // most of which lies behind it
        drawFront(painter);
    painter.setFont(theme::font(0.85));
    drawRoute(painter);
    if (m_span == Span::Ahead) {
        for (const Contact &contact : campaignOf(game()).contacts)
            drawContact(painter, contact);
        drawFront(painter);
    }
    drawShip(painter);
}

void SectorChart::drawRegions(QPainter &painter) const
{
    constexpr int starsToABand = 26;
    painter.setFont(theme::headingFont());
    int first = -2;
    for (int tier = 0; tier < std::ssize(rules().tiers); ++tier) {
        const bool isLast = tier + 1 == std::ssize(rules().tiers);
        const int end = std::max(first, 0) + rules().tiers[tier].bands;
        const double foot = std::min(levelOf(first - 0.5), 1.0 * height());
        const double head = isLast ? 0 : std::max(levelOf(end - 0.5), 0.0);
        first = end;
        if (foot <= head)
            continue;
        const int sides = static_cast<int>(rules().tiers[tier].regions.size());
        for (int side = 0; side < sides; ++side) {
            const Region &region = regionOf(campaignOf(game()).seed, tier, side > 0);
            const QRectF area(1.0 * side * width() / sides, head, 1.0 * width() / sides,
                              foot - head);
            const QColor tint = tintOf(region);
            QLinearGradient wash(0, head, 0, foot);
            wash.setStops({{0, faded(tint, 0.28)}, {1, faded(tint, 0.07)}});
            painter.fillRect(area, wash);
            if (area.height() > 16) {
                write(painter, {area.left() + 8, head + 2, area.width() - 16, 15},
                      Qt::AlignVCenter | (side > 0 ? Qt::AlignRight : Qt::AlignLeft), region.label,
                      theme::mix(tint, theme::text, 0.45));
            }
        }
    }
    for (int band = -2; levelOf(band) > 0; ++band) {
        for (int star = 0; star < starsToABand && levelOf(band + 1) < height(); ++star) {
            const int cell = band * starsToABand + star;
            painter.fillRect(
                QRectF(width() * chance(cell, 0), levelOf(band + chance(cell, 1)), 1.3, 1.3),
                faded(theme::text, 0.45 * chance(cell, 2)));
        }
    }
}

void SectorChart::drawFront(QPainter &painter) const
{
    if (!isPursued(game()))
        return;
    const double level =
        std::clamp(levelOf(charted({0, frontDepth(game())}).y), 0.0, height() - footRoom);
    const QRectF swept(0, level, width(), height() - level);
    painter.fillRect(swept, theme::mix(faded(theme::space, m_span == Span::Ahead ? 0.8 : 0.1),
                                       adversaryColour, 0.1));
    painter.fillRect(swept, QBrush(faded(adversaryColour, 0.16), Qt::BDiagPattern));
    painter.setPen(QPen(adversaryColour, 1.5));
    painter.drawLine(swept.topLeft(), swept.topRight());
    painter.setBrush(adversaryColour);
    // On the whole route, the names of stops lie along the front.
    const double legend = m_span == Span::Ahead ? level : height() - footRoom;
    painter.drawPolygon(
        QPolygonF({{0, -7}, {8, 7}, {3, 4}, {0, 8}, {-3, 4}, {-8, 7}}).translated(18, legend + 10));
    painter.setFont(theme::font(0.92, QFont::DemiBold));
    const double left = lead(game());
    write(painter, {34, legend, width() - 40.0, footRoom}, Qt::AlignVCenter,
          left <= 0               ? tr("The Adversary")
          : m_span == Span::Ahead ? tr("The Adversary gets here in %1").arg(formatSpan(left))
                                  : tr("The Adversary, %1 behind").arg(formatSpan(left)),
          theme::mix(adversaryColour, theme::text, 0.5));
}

void SectorChart::drawRoute(QPainter &painter) const
{
    const std::vector<Stop> &route = campaignOf(game()).route;
    const QPointF own = toScreen(game().player().body.position);
    QPolygonF line;
    for (const Stop &stop : route)
        line << toScreen(stop.position);
    painter.setPen(QPen(faded(theme::info, 0.6), 1.6));
    painter.drawPolyline(line << own);
    QList<QRectF> named;
    for (const Stop &stop : route) {
        const QPointF at = toScreen(stop.position);
        if (m_span == Span::Ahead || stop.place.isEmpty()) {
            painter.setPen(QPen(theme::info, 1.2));
            painter.setBrush(theme::space);
            painter.drawEllipse(at, 2.5, 2.5);
            continue;
        }
        drawGlyph(painter, at, stop.kind, colourOf(stop.kind));
        const bool toLeft = at.x() > width() / 2.0;
        const double wide = std::min(150, painter.fontMetrics().horizontalAdvance(stop.place) + 2);
        QRectF area(at.x() + (toLeft ? -14 - wide : 14), at.y() - 7, wide, 14);
        while (
            std::ranges::any_of(named, [&](const QRectF &each) { return each.intersects(area); }))
            area.translate(0, -2);
        named << area;
        write(painter, area, Qt::AlignCenter, stop.place, theme::text);
    }
    if (const Ship *target = game().findShip(m_chosen)) {
        const QPointF at = toScreen(target->body.position);
        painter.setPen(QPen(theme::text, 1.3, Qt::DashLine));
        painter.drawLine(own, at);
        painter.setPen(QPen(theme::text, 1.5));
        painter.setBrush(theme::space);
        painter.drawEllipse(at, 14, 14);
    }
}

QRectF SectorChart::captionRoom(QPointF at) const
{
    QRectF room(2, at.y() + 13, width() - 4, 27);
    for (const Contact &contact : campaignOf(game()).contacts) {
        const QPointF other = toScreen(game().findShip(contact.ship)->body.position);
        const double halfway = (at.x() + other.x()) / 2;
        if (std::abs(other.y() - at.y()) > room.height())
            continue;
        if (other.x() < at.x())
            room.setLeft(std::max(room.left(), halfway + 2));
        else if (other.x() > at.x())
            room.setRight(std::min(room.right(), halfway - 2));
    }
    return room;
}

void SectorChart::drawContact(QPainter &painter, const Contact &contact) const
{
    const QPointF at = toScreen(game().findShip(contact.ship)->body.position);
    if (at.y() < -10 || at.y() > height())
        return;
    const Scan seen = scan(game(), contact);
    if (seen.level == Scan::Level::Blip) {
        painter.setPen(QPen(theme::dimText, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, 7, 7);
        write(painter, {at.x() - 8, at.y() - 8, 16, 16}, Qt::AlignCenter, "?", theme::dimText);
        return;
    }
    const double strength = contact.visited ? 0.45 : 1;
    drawGlyph(painter, at, seen.kind, faded(colourOf(seen.kind), strength));
    const QRectF room = captionRoom(at);
    const auto caption = [&](int line, const QString &text, const QColor &colour) {
        const double wide =
            std::min(painter.fontMetrics().horizontalAdvance(text) + 2.0, room.width());
        const double left = std::max(room.left(), std::min(at.x() - wide / 2, room.right() - wide));
        write(painter, {left, room.top() + 13 * line, wide, 14}, Qt::AlignCenter, text, colour);
    };
    caption(0, seen.name, faded(theme::text, strength));
    if (!contact.visited && seen.level >= Scan::Level::Systems) {
        caption(1,
                seen.pleading ? tr("Calling for help")
                : seen.kind == Kind::Derelict && !seen.drive.isEmpty()
                    ? rules().recipe(seen.drive).label
                    : labelOf(seen.kind),
                faded(colourOf(seen.kind), 0.85));
    }
}

void SectorChart::drawShip(QPainter &painter) const
{
    const RigidBody &body = game().player().body;
    const QPointF at = toScreen(body.position);
    QRadialGradient glow(at, 20);
    glow.setStops({{0, faded(theme::info, 0.45)}, {1, faded(theme::info, 0)}});
    painter.fillRect(QRectF(at - QPointF(20, 20), QSizeF(40, 40)), glow);
    painter.setPen(QPen(theme::space, 1));
    painter.setBrush(theme::text);
    painter.drawPolygon(QTransform::fromTranslate(at.x(), at.y())
                            .rotateRadians(-body.heading)
                            .map(QPolygonF({{0, -9}, {6, 6}, {0, 3}, {-6, 6}})));
}

} // namespace hardstart
