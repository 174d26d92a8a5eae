#include "views/report/pressure_chart.h"

#include "views/theme/figures.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace hardstart {

void PressureChart::setStages(std::vector<PathStage> stages)
{
    m_stages = std::move(stages);
    update();
}

void PressureChart::setMarked(const QString &part)
{
    m_marked = part;
    update();
}

std::vector<double> PressureChart::edges() const
{
    constexpr double margin = 10; // px
    std::vector<double> places{0};
    for (const PathStage &stage : m_stages)
        places.push_back(places.back() + (stage.part.isEmpty() ? 0.22 : 1));
    const double scale = (width() - 2 * margin) / std::max(places.back(), 1.0);
    for (double &place : places)
        place = margin + place * scale;
    return places;
}

void PressureChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(rect(), 6, 6);
    if (m_stages.empty()) {
        painter.setPen(theme::faintText);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Fire the ship to see where its pressure goes. Select a part to follow "
                            "the fluid through that."));
        return;
    }

    double highest = 1;
    for (const PathStage &stage : m_stages)
        highest = std::max({highest, stage.inletPressure, stage.outletPressure});
    const double bottom = height() - 38;
    const auto levelOf = [&](double pressure) {
        return bottom - (bottom - 24) * pressure / highest;
    };
    const std::vector<double> places = edges();
    painter.setFont(theme::font(0.85));
    for (size_t i = 0; i < m_stages.size(); ++i) {
        const PathStage &stage = m_stages[i];
        const double change = stage.outletPressure - stage.inletPressure;
        const QLineF top(places[i], levelOf(stage.inletPressure), places[i + 1],
                         levelOf(stage.outletPressure));
        const QColor colour = stage.part.isEmpty()     ? theme::dimText
                              : stage.part == m_marked ? theme::accent
                              : change > 0             ? theme::good
                                                       : theme::info;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::mix(theme::well, colour, 0.22));
        painter.drawPolygon(
            QPolygonF({top.p1(), top.p2(), {top.x2(), bottom}, {top.x1(), bottom}}));
        painter.setPen(QPen(colour, 2));
        painter.drawLine(top);
        if (stage.part.isEmpty())
            continue;

        const auto row = [&](double y) { return QRectF(top.x1() - 6, y, top.dx() + 12, 16); };
        painter.setPen(theme::text);
        painter.drawText(row(bottom + 3), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(stage.part, Qt::ElideRight,
                                                          static_cast<int>(top.dx()) + 10));
        drawFigures(
            painter, row(std::min(top.y1(), top.y2()) - 18), Qt::AlignHCenter,
            formatValue(std::max(stage.inletPressure, stage.outletPressure), Quantity::Pressure));
        painter.setPen(colour);
        drawFigures(painter, row(bottom + 19), Qt::AlignHCenter,
                    (change > 0 ? "+" : "−") + formatValue(std::abs(change), Quantity::Pressure));
    }
}

const PathStage *PressureChart::stageAt(double x) const
{
    const std::vector<double> places = edges();
    const auto index = std::ranges::upper_bound(places, x) - places.begin() - 1;
    return index >= 0 && index < std::ssize(m_stages) ? &m_stages[index] : nullptr;
}

bool PressureChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const PathStage *stage = stageAt(help->x())) {
        const auto text = [](double pressure) { return formatValue(pressure, Quantity::Pressure); };
        const QString tip = tr("%1: from %2 to %3, a change of %4")
                                .arg(stage->part.isEmpty() ? tr("Pipe") : stage->part,
                                     text(stage->inletPressure), text(stage->outletPressure),
                                     text(stage->outletPressure - stage->inletPressure));
        QToolTip::showText(help->globalPos(), theme::plainToolTip(tip), this);
    }
    return true;
}

void PressureChart::mousePressEvent(QMouseEvent *event)
{
    if (const PathStage *stage = stageAt(event->position().x()); stage && !stage->part.isEmpty())
        emit partChosen(QString(stage->part)); // a copy, because choosing renews the stages
}

} // namespace hardstart
