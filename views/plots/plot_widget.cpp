#include "views/plots/plot_widget.h"

#include "views/theme/figures.h"
#include "views/theme/round_step.h"

#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace hardstart {
namespace {

constexpr int narrowestLegend = 88; // px
constexpr int widestLegend = 190;   // px

QFont legendFont()
{
    return theme::font(0.85);
}

QValueAxis *addAxis(QChart *chart, Qt::Alignment side)
{
    auto *axis = new QValueAxis(chart);
    axis->setLabelsFont(theme::font(0.8));
    axis->setLabelsColor(theme::dimText);
    axis->setGridLinePen(QPen(theme::raised, 1));
    axis->setLineVisible(false);
    axis->setTruncateLabels(false);
    chart->addAxis(axis, side);
    return axis;
}

/// Enough decimals to tell ticks `step` apart.
QString labelFormat(double step)
{
    return QString("%.%1f").arg(std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9))));
}

/// Sets the ticks before widening and after narrowing, so that there are never thousands of them.
void setScale(QValueAxis *axis, double low, double high, double step)
{
    axis->setTickInterval(std::max(step, axis->tickInterval()));
    axis->setRange(low, high);
    axis->setTickInterval(step);
    axis->setTickType(QValueAxis::TicksDynamic);
}

} // namespace

PlotWidget::PlotWidget(QWidget *title, QWidget *parent)
    : QWidget(parent), m_title(title), m_chart(new QChart),
      m_timeAxis(addAxis(m_chart, Qt::AlignBottom)), m_valueAxis(addAxis(m_chart, Qt::AlignLeft))
{
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({2, 0, 8, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setLocalizeNumbers(true);
    m_timeAxis->setLabelFormat(tr("%.0f s"));

    auto *view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setBackgroundBrush(theme::well);
    view->setFocusPolicy(Qt::NoFocus);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 2, narrowestLegend, 3);
    layout->setSpacing(0);
    layout->addWidget(title, 0, Qt::AlignLeft);
    layout->addWidget(view, 1);
}

void PlotWidget::setTraces(const QList<PlotTrace> &traces, const QString &unit, double from,
                           double to)
{
    m_traces = traces;
    m_unit = unit;
    while (m_series.size() > traces.size()) {
        m_chart->removeSeries(m_series.last());
        delete m_series.takeLast();
    }
    while (m_series.size() < traces.size()) {
        auto *series = new QLineSeries(m_chart);
        m_chart->addSeries(series);
        series->attachAxis(m_timeAxis);
        series->attachAxis(m_valueAxis);
        m_series.append(series);
    }
    setScale(m_timeAxis, from, to, roundStep((to - from) / 6));
    fitValueAxis();
    fitLegend();
    for (qsizetype index = 0; index < traces.size(); ++index) {
        m_series[index]->setPen(QPen(traces[index].colour, 2, Qt::SolidLine, Qt::FlatCap));
        m_series[index]->replace(traces[index].points);
    }
    update();
}

void PlotWidget::fitValueAxis()
{
    double low = 0;
    double high = 0;
    for (const PlotTrace &trace : std::as_const(m_traces)) {
        for (const QPointF &point : trace.points) {
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
    }
    if (high - low < 1e-3)
        high = low + 1;
    const double step = roundStep((high - low) / (height() > 220 ? 6 : 3));
    m_valueAxis->setLabelFormat(labelFormat(step));
    // The slack keeps a line at either extreme from being cut in half by the plot's edge.
    const double slack = 0.04 * (high - low);
    setScale(m_valueAxis, low - slack, std::max(std::ceil(high / step) * step, high + slack), step);
}

/// Where there is room, each value goes under its name, which then need not be cut short.
bool PlotWidget::isLegendStacked() const
{
    return m_traces.size() * (2 * QFontMetrics(legendFont()).height() + 7) <= height() - 14;
}

void PlotWidget::fitLegend()
{
    double widest = 0;
    for (const PlotTrace &trace : std::as_const(m_traces))
        widest = std::max(widest, figuresWidth(legendFont(), trace.name));
    const int wanted = qRound(widest) + (isLegendStacked() ? 12 : narrowestLegend - 8);
    const int room = std::clamp(width() * 2 / 5, narrowestLegend, widestLegend);
    QMargins margins = layout()->contentsMargins();
    margins.setRight(std::clamp(wanted, narrowestLegend, room));
    if (margins != layout()->contentsMargins())
        layout()->setContentsMargins(margins);
}

void PlotWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(rect(), 6, 6);

    painter.setFont(legendFont());
    painter.setPen(theme::dimText);
    const QRect title = m_title->geometry();
    drawFigures(painter, title.translated(title.width() + 2, 0), Qt::AlignLeft, m_unit);

    const int legendWidth = layout()->contentsMargins().right();
    QRect legend(width() - legendWidth + 2, 8, legendWidth - 10, height() - 14);
    if (m_traces.isEmpty()) {
        painter.setPen(theme::faintText);
        painter.drawText(legend, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Select something that has this reading"));
        return;
    }
    const int line = painter.fontMetrics().height() + 2;
    const bool stacked = isLegendStacked();
    legend.setHeight(line);
    for (const PlotTrace &trace : std::as_const(m_traces)) {
        const int taken = stacked ? 0 : qRound(figuresWidth(painter.font(), trace.latest)) + 5;
        painter.setPen(trace.colour);
        drawFigures(
            painter, legend, Qt::AlignLeft,
            painter.fontMetrics().elidedText(trace.name, Qt::ElideRight, legend.width() - taken));
        legend.translate(0, stacked ? line : 0);
        painter.setPen(theme::text);
        drawFigures(painter, legend, stacked ? Qt::AlignLeft : Qt::AlignRight, trace.latest);
        legend.translate(0, line + (stacked ? 3 : 2));
    }
}

} // namespace hardstart
