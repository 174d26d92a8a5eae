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

constexpr int headerHeight = 26; // px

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

PlotWidget::PlotWidget(QString title, QWidget *parent)
    : QWidget(parent), m_title(std::move(title)), m_chart(new QChart),
      m_timeAxis(addAxis(m_chart, Qt::AlignBottom)), m_valueAxis(addAxis(m_chart, Qt::AlignLeft))
{
    setAccessibleName(m_title);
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
    layout->setContentsMargins(3, headerHeight, 3, 3);
    layout->addWidget(view);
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
    for (qsizetype index = 0; index < traces.size(); ++index) {
        m_series[index]->setPen(QPen(traces[index].colour, 1.8));
        m_series[index]->replace(traces[index].points);
    }
    update(0, 0, width(), headerHeight);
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

void PlotWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(rect(), 6, 6);

    QRectF header(10, 2, width() - 20, headerHeight - 2);
    const auto write = [&](const QString &text, const QColor &colour, double gap) {
        painter.setPen(colour);
        drawFigures(painter, header, Qt::AlignLeft, text);
        header.setLeft(header.left() + figuresWidth(painter.font(), text) + gap);
    };
    painter.setFont(theme::font(0.92, QFont::DemiBold));
    write(m_title, theme::text, 5);
    painter.setFont(theme::font(0.85));
    write(m_unit, theme::dimText, 14);

    double needed = 0;
    for (const PlotTrace &trace : std::as_const(m_traces))
        needed += figuresWidth(painter.font(), trace.name + trace.latest) + 17;
    for (const PlotTrace &trace : std::as_const(m_traces)) {
        // Where room is short the names go, as the colours are named beside the plots too.
        if (needed <= width() - 120)
            write(trace.name, trace.colour, 5);
        write(trace.latest, needed <= width() - 120 ? theme::text : trace.colour, 12);
    }
}

} // namespace hardstart
