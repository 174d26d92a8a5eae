#include "views/cockpit/heading_dial.h"

#include "views/cockpit/gauges.h"
#include "views/theme/figures.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

// The dial is drawn in hundredths of its radius, about its centre.
namespace hardstart {
namespace {

constexpr double faceRadius = 76;
constexpr double markRadius = 88;

enum class Mark { Prograde, Retrograde, Target, Burn };

QPen stroke(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPointF toward(double heading, double radius)
{
    return {-std::sin(heading) * radius, -std::cos(heading) * radius};
}

QRectF circle(double radius)
{
    return {-radius, -radius, 2 * radius, 2 * radius};
}

void drawFace(QPainter &painter, const Planet &planet)
{
    painter.setPen(stroke(theme::line, 1));
    painter.setBrush(theme::well);
    painter.drawEllipse(circle(99));

    QLinearGradient face(0, -faceRadius, 0, faceRadius);
    if (planet.hasGround()) {
        const QColor sky = QColor::fromRgb(planet.skyColour);
        const QColor ground = QColor::fromRgb(planet.groundColour);
        face.setStops({{0, theme::mix(theme::space, sky, 0.35)},
                       {0.499, theme::mix(theme::raised, sky, 0.65)},
                       {0.501, theme::mix(theme::space, ground, 0.7)},
                       {1, theme::mix(theme::space, ground, 0.3)}});
    } else {
        face.setStops({{0, theme::mix(theme::space, theme::info, 0.16)}, {1, theme::space}});
    }
    painter.setBrush(face);
    painter.drawEllipse(circle(faceRadius));
    if (planet.hasGround()) {
        painter.setPen(stroke(theme::dimText, 0.8));
        painter.drawLine(QPointF(-faceRadius, 0), QPointF(faceRadius, 0));
    }
    for (int angle = 0; angle < 360; angle += 10) {
        const bool isMajor = angle % 30 == 0;
        const double heading = qDegreesToRadians(angle);
        painter.setPen(stroke(isMajor ? theme::text : theme::dimText, isMajor ? 1.2 : 0.7));
        painter.drawLine(toward(heading, faceRadius - (isMajor ? 8 : 4)),
                         toward(heading, faceRadius - 1));
    }
}

void drawMark(QPainter &painter, Mark mark, double heading)
{
    const QColor colour = mark == Mark::Target ? theme::good
                          : mark == Mark::Burn ? theme::accent
                                               : theme::info;
    painter.save();
    painter.translate(toward(heading, markRadius));
    painter.setPen(stroke(colour, 1.6));
    painter.setBrush(Qt::NoBrush);
    if (mark == Mark::Target) {
        painter.drawPolygon(QPolygonF({{0, -9}, {9, 0}, {0, 9}, {-9, 0}}));
    } else if (mark == Mark::Burn) {
        painter.drawPolygon(QPolygonF({{0, -8}, {7.5, 5}, {-7.5, 5}}));
    } else {
        painter.drawEllipse(circle(5));
        if (mark == Mark::Prograde)
            painter.drawLines({QLineF(0, -5, 0, -9), QLineF(-5, 0, -9, 0), QLineF(5, 0, 9, 0)});
        else
            painter.drawLines({QLineF(-6, -6, 6, 6), QLineF(-6, 6, 6, -6)});
    }
    painter.drawPoint(QPointF());
    painter.restore();
}

/// An arc from the nose to where it will point in a second.
void drawSpin(QPainter &painter, double heading, double spin)
{
    const auto sixteenths = [](double angle) { return qRound(16 * qRadiansToDegrees(angle)); };
    painter.setPen(
        QPen(theme::mix(theme::well, theme::accent, 0.7), 4, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(circle(faceRadius - 13), sixteenths(heading + M_PI_2),
                    sixteenths(std::clamp(spin, -M_PI, M_PI)));
}

void drawShip(QPainter &painter, double heading, bool isFiring)
{
    painter.save();
    painter.rotate(-qRadiansToDegrees(heading));
    painter.setPen(stroke(theme::accent, 1.5));
    painter.drawLine(QPointF(0, -30), QPointF(0, -faceRadius));
    if (isFiring) {
        QLinearGradient flame(0, 12, 0, 44);
        flame.setStops({{0, theme::text}, {0.3, theme::accent}, {1, Qt::transparent}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(flame);
        painter.drawPolygon(QPolygonF({{0, 11}, {6, 21}, {0, 46}, {-6, 21}}));
    }
    painter.setPen(stroke(theme::space, 1.4));
    painter.setBrush(theme::accent);
    painter.drawPolygon(QPolygonF({{0, -32}, {17, 20}, {0, 11}, {-17, 20}}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::mix(theme::accent, theme::space, 0.25));
    painter.drawPolygon(QPolygonF({{0, -30}, {15.8, 18.6}, {0, 10.3}}));
    painter.restore();
}

void drawHeld(QPainter &painter, double heading)
{
    painter.save();
    painter.rotate(-qRadiansToDegrees(heading));
    painter.translate(0, -faceRadius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    painter.drawPolygon(QPolygonF({{0, 0}, {-5, -7}, {5, -7}}));
    painter.restore();
}

} // namespace

HeadingDial::HeadingDial(const Document &document, QWidget *parent)
    : QWidget(parent), m_document(document)
{
    setAccessibleName(tr("Heading dial"));
    setToolTip(theme::plainToolTip(
        tr("The winged ring is prograde, the way you are moving, and the crossed ring is "
           "retrograde. The diamond is the target, and the triangle the next burn.")));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&document.session(), &Session::published, this, qOverload<>(&QWidget::update));
}

void HeadingDial::paintEvent(QPaintEvent * /*event*/)
{
    const GameState &game = m_document.snapshot().game;
    const Ship &ship = m_document.snapshot().player();
    const Instruments read = Instruments::of(game, ship);
    const double radius = std::min(width(), height()) / 2.0;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.save();
    painter.scale(radius / 100, radius / 100);
    drawFace(painter, game.here());
    drawSpin(painter, read.heading, read.spin);
    if (ship.flight.autopilot.mode == Autopilot::Mode::Heading)
        drawHeld(painter, ship.flight.autopilot.heading);
    if (read.target)
        drawMark(painter, Mark::Target, read.target->heading);
    if (read.prograde) {
        drawMark(painter, Mark::Prograde, *read.prograde);
        drawMark(painter, Mark::Retrograde, *read.prograde + M_PI);
    }
    if (const std::vector<Burn> &burns = ship.flight.course.burns; !burns.empty()) {
        drawMark(painter, Mark::Burn,
                 burns.front().deltaV.heading() - ship.body.heading + read.heading);
    }
    drawShip(painter, read.heading, ship.force.y > 0.02 * ship.mass());
    painter.restore();

    // The figure keeps out of the way of the nose.
    const QString text = headingText(read.heading);
    painter.setFont(theme::font(0.92, QFont::DemiBold));
    QRectF plate(0, 0, figuresWidth(painter.font(), text) + 12, painter.fontMetrics().height() + 2);
    plate.moveCenter({0, (std::abs(read.heading) > 2.2 ? -0.47 : 0.47) * radius});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(theme::text);
    drawFigures(painter, plate, Qt::AlignHCenter, text);
}

} // namespace hardstart
