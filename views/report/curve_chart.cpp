#include "views/report/curve_chart.h"

#include "views/theme/figures.h"
#include "views/theme/round_step.h"

#include <QMouseEvent>
#include <QPainter>

namespace hardstart {
namespace {

/// An axis in its display unit, from one round number to another.
struct Scale {
    Scale(double least, double most, Quantity quantity, double ticks)
        : unit(displayUnit(std::max(std::abs(least), std::abs(most)), quantity))
    {
        const double span = shown(most) - shown(least);
        step = roundStep((span > 0 ? span : 1) / std::max(ticks, 2.0));
        from = std::floor(shown(least) / step + 1e-9) * step;
        count = std::max(1, static_cast<int>(std::ceil((shown(most) - from) / step - 1e-9)));
    }

    double shown(double value) const { return (value - unit.offset) / unit.scale; }
    double share(double value) const { return (shown(value) - from) / (count * step); }
    QString tickText(int tick) const
    {
        return QLocale().toString(from + tick * step + 0.0, 'g', 6);
    }
    QString title(const QString &label) const
    {
        return unit.symbol.isEmpty() ? label : CurveChart::tr("%1 (%2)").arg(label, unit.symbol);
    }

    Unit unit;
    double step = 1;
    double from = 0;
    int count = 1;
};

} // namespace

CurveChart::CurveChart(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
}

void CurveChart::mouseMoveEvent(QMouseEvent *event)
{
    m_pointerX = event->position().x();
    update();
}

void CurveChart::leaveEvent(QEvent *)
{
    m_pointerX.reset();
    update();
}

void CurveChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_drawn.isEmpty())
        emit pointChosen(m_curve.line[nearestTo(event->position().x())]);
}

qsizetype CurveChart::nearestTo(double x) const
{
    return std::ranges::min_element(m_drawn, {},
                                    [x](QPointF point) { return std::abs(point.x() - x); }) -
           m_drawn.begin();
}

void CurveChart::drawCursor(QPainter &painter) const
{
    if (!m_pointerX || m_drawn.isEmpty())
        return;
    const qsizetype nearest = nearestTo(*m_pointerX);
    const Vec2 point = m_curve.line[nearest];
    const QString text = tr("%1 at %2")
                             .arg(formatValue(point.y, m_curve.up.quantity),
                                  formatValue(point.x, m_curve.across.quantity));
    painter.setPen(QPen(theme::text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(m_drawn[nearest], 5, 5);
    const double room = figuresWidth(painter.font(), text) + 14;
    const QRectF box(width() - room - 6, 3, room, 18);
    painter.fillRect(box, theme::raised);
    drawFigures(painter, box, Qt::AlignHCenter, text);
}

void CurveChart::setCurve(Curve curve)
{
    m_curve = std::move(curve);
    m_drawn.clear();
    update();
}

void CurveChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(rect(), 6, 6);
    std::vector<Vec2> points = m_curve.line;
    points.insert(points.end(), m_curve.other.begin(), m_curve.other.end());
    for (const Mark &mark : m_curve.marks)
        points.push_back(mark.at);
    if (points.empty()) {
        painter.setPen(theme::faintText);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_curve.hint);
        return;
    }

    const QRectF area = QRectF(rect()).adjusted(54, 26, -22, -22);
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [low, high] = std::ranges::minmax(points, {}, &Vec2::y);
    const Scale across(left.x, right.x, m_curve.across.quantity, area.width() / 45);
    const Scale up(low.y, high.y, m_curve.up.quantity, area.height() / 26);
    painter.setFont(theme::font(0.85));
    for (int tick = 0; tick <= across.count; ++tick) {
        const double x = area.left() + area.width() * tick / across.count;
        painter.setPen(theme::raised);
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        painter.setPen(theme::dimText);
        drawFigures(painter, {x - 40, area.bottom() + 3, 80, 16}, Qt::AlignHCenter,
                    across.tickText(tick));
    }
    for (int tick = 0; tick <= up.count; ++tick) {
        const double y = area.bottom() - area.height() * tick / up.count;
        painter.setPen(theme::raised);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme::dimText);
        drawFigures(painter, {0, y - 8, area.left() - 6, 16}, Qt::AlignRight, up.tickText(tick));
    }
    painter.setPen(theme::text);
    const QString title =
        tr("%1 against %2").arg(up.title(m_curve.up.label), across.title(m_curve.across.label));
    painter.drawText(QRectF(10, 3, width() - 20, 18), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, width() - 20));

    const auto place = [&](Vec2 point) {
        return QPointF(area.left() + area.width() * across.share(point.x),
                       area.bottom() - area.height() * up.share(point.y));
    };
    const auto placed = [&](const std::vector<Vec2> &line) {
        QPolygonF polygon;
        std::ranges::transform(line, std::back_inserter(polygon), place);
        return polygon;
    };
    painter.setPen(QPen(theme::accent, 1.6, Qt::DashLine));
    painter.drawPolyline(placed(m_curve.other));
    m_drawn = placed(m_curve.line);
    painter.setPen(QPen(theme::info, 2));
    painter.drawPolyline(m_drawn);
    for (const Mark &mark : m_curve.marks) {
        const QPointF at = place(mark.at);
        painter.setPen(QPen(mark.isFault ? theme::fault : theme::accent, 2));
        painter.setBrush(theme::accent);
        if (mark.isFault) {
            painter.drawLine(at - QPointF(4, 4), at + QPointF(4, 4));
            painter.drawLine(at - QPointF(4, -4), at + QPointF(4, -4));
        } else {
            painter.drawEllipse(at, 2.5, 2.5);
        }
        if (mark.label.isEmpty())
            continue;
        QRectF box(at + QPointF(7, -21), QSizeF(figuresWidth(painter.font(), mark.label) + 8, 16));
        box.moveRight(std::min(box.right(), width() - 4.0));
        box.moveTop(std::max(box.top(), area.top() - 5));
        painter.fillRect(box, theme::well);
        drawFigures(painter, box, Qt::AlignHCenter, mark.label);
    }
    drawCursor(painter);
}

} // namespace hardstart
