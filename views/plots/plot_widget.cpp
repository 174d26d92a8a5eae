#include "views/plots/plot_widget.h"

#include "core/models/history_model.h"
#include "views/plots/plot_legend.h"
#include "views/theme/figures.h"
#include "views/theme/round_step.h"

#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
#include <QToolTip>
#include <QValueAxis>

namespace hardstart {
namespace {

constexpr double markReach = 6; // px
constexpr qsizetype mostNotes = 8;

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

/// The points in the window, and one more at each end so that the line reaches its edges.
QList<QPointF> within(const QList<QPointF> &points, const TimeWindow &window)
{
    auto first = std::ranges::lower_bound(points, window.from(), {}, &QPointF::x);
    auto last = std::ranges::upper_bound(points, window.to(), {}, &QPointF::x);
    if (first == points.end() || last == points.begin())
        return {};
    return {first == points.begin() ? first : first - 1, last == points.end() ? last : last + 1};
}

} // namespace

class PlotWidget::View : public QChartView
{
public:
    explicit View(PlotWidget *owner) : QChartView(owner->m_chart), m_owner(owner)
    {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setBackgroundBrush(theme::well);
        setFocusPolicy(Qt::NoFocus);
        viewport()->setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setViewportUpdateMode(FullViewportUpdate);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void drawForeground(QPainter *painter, const QRectF & /*area*/) override
    {
        m_owner->paintMarks(*painter);
    }

private:
    const PlotWidget *m_owner;
};

PlotWidget::PlotWidget(QWidget *leftTitle, QWidget *rightTitle, QWidget *parent)
    : QWidget(parent), m_chart(new QChart), m_view(new View(this)), m_legend(new PlotLegend(this)),
      m_timeAxis(addAxis(m_chart, Qt::AlignBottom)),
      m_sides{Side{addAxis(m_chart, Qt::AlignLeft), theme::plainLabel({}, theme::dimText), {}},
              Side{addAxis(m_chart, Qt::AlignRight), theme::plainLabel({}, theme::dimText), {}}}
{
    setMouseTracking(true);
    m_legend->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({2, 0, 8, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setLocalizeNumbers(true);
    m_sides[1].axis->setGridLineVisible(false);

    auto *titles = new QHBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(leftTitle);
    titles->addWidget(m_sides[0].unit);
    titles->addSpacing(6);
    titles->addWidget(rightTitle);
    titles->addWidget(m_sides[1].unit);
    titles->addStretch();
    for (const Side &side : m_sides)
        side.unit->setFont(theme::font(0.85));
    auto *row = new QHBoxLayout;
    row->addWidget(m_view, 1);
    row->addWidget(m_legend);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 2, 3, 3);
    layout->setSpacing(0);
    layout->addLayout(titles);
    layout->addLayout(row, 1);
}

void PlotWidget::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    const double step = roundStep(m_plot.window.length() / std::clamp(m_view->width() / 60, 3, 6));
    m_timeAxis->setLabelFormat(tr("%1 s").arg(labelFormat(step)));
    setScale(m_timeAxis, m_plot.window.from(), m_plot.window.to(), step);
    fillSide(false);
    fillSide(true);
    setCursorTime(m_cursor);
    // Time may have moved under a resting pointer.
    if (m_pointer)
        emit pointedAt(timeAt(*m_pointer));
}

void PlotWidget::setCursorTime(std::optional<double> time)
{
    m_cursor = time;
    m_legend->setTraces(m_plot.traces, time);
    m_view->viewport()->update();
}

void PlotWidget::fillSide(bool isRight)
{
    QList<QList<QPointF>> lines;
    QList<QPen> pens;
    std::optional<Quantity> quantity;
    for (const PlotTrace &trace : std::as_const(m_plot.traces)) {
        if (trace.isOnRight != isRight)
            continue;
        quantity = trace.quantity;
        const Qt::PenStyle style = isRight ? Qt::DashLine : Qt::SolidLine;
        lines << within(trace.points, m_plot.window);
        pens << QPen(trace.colour, 2, style, Qt::FlatCap);
        if (!trace.ghost.isEmpty()) {
            lines.prepend(within(trace.ghost, m_plot.window));
            pens.prepend(QPen(theme::mix(theme::well, trace.colour, 0.5), 1, style, Qt::FlatCap));
        }
    }

    double largest = 0;
    for (const QList<QPointF> &line : std::as_const(lines)) {
        for (const QPointF &point : line)
            largest = std::max(largest, std::abs(point.y()));
    }
    const Unit unit = quantity ? displayUnit(largest, *quantity) : Unit();
    for (QList<QPointF> &line : lines) {
        for (QPointF &point : line)
            point.ry() = (point.y() - unit.offset) / unit.scale;
    }

    Side &side = m_sides[isRight ? 1 : 0];
    side.unit->setText(unit.symbol);
    side.axis->setVisible(!isRight || quantity);
    setSeriesCount(side, lines.size());
    fitAxis(side.axis, lines);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        side.series[index]->setPen(pens[index]);
        side.series[index]->replace(lines[index]);
    }
}

void PlotWidget::setSeriesCount(Side &side, qsizetype count)
{
    while (side.series.size() > count) {
        m_chart->removeSeries(side.series.last());
        delete side.series.takeLast();
    }
    while (side.series.size() < count) {
        auto *series = new QLineSeries(m_chart);
        m_chart->addSeries(series);
        series->attachAxis(m_timeAxis);
        series->attachAxis(side.axis);
        side.series.append(series);
    }
}

/// The whole plot reaches to zero. Zoomed in, it holds just the lines, so that detail shows.
void PlotWidget::fitAxis(QValueAxis *axis, const QList<QList<QPointF>> &lines) const
{
    double low = qInf();
    double high = -qInf();
    for (const QList<QPointF> &line : lines) {
        for (const QPointF &point : line) {
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
    }
    if (!m_plot.window.isZoomed() || high - low < 1e-3) {
        low = std::min(low, 0.0);
        high = std::max(high, 0.0);
    }
    if (high - low < 1e-3)
        high = low + 1;
    const double step = roundStep((high - low) / (height() > 220 ? 6 : 3));
    axis->setLabelFormat(labelFormat(step));
    // The slack keeps a line at either extreme from being cut in half by the plot's edge.
    const double slack = 0.04 * (high - low);
    setScale(axis, low - slack, std::max(std::ceil(high / step) * step, high + slack), step);
}

double PlotWidget::xOf(double time) const
{
    const QRectF area = m_chart->plotArea();
    return area.left() + area.width() * (time - m_plot.window.from()) / m_plot.window.length();
}

QPoint PlotWidget::pixelAt(double time) const
{
    return m_view->pos() + QPointF(xOf(time), m_chart->plotArea().center().y()).toPoint();
}

std::optional<double> PlotWidget::timeAt(QPointF pixel) const
{
    const QRectF area = m_chart->plotArea().translated(m_view->pos());
    if (area.isEmpty() ||
        !area.adjusted(-markReach, -markReach, markReach, height()).contains(pixel))
        return std::nullopt;
    const double share = std::clamp((pixel.x() - area.left()) / area.width(), 0.0, 1.0);
    return std::lerp(m_plot.window.from(), m_plot.window.to(), share);
}

QStringList PlotWidget::notesAt(double time) const
{
    QStringList notes;
    for (const PlotMark &mark : m_plot.marks) {
        if (std::abs(xOf(mark.time) - xOf(time)) <= markReach)
            notes << tr("%L1 s: %2").arg(mark.time, 0, 'f', 2).arg(mark.text);
    }
    notes = notes.last(std::min(notes.size(), mostNotes));
    for (const PlotTrace &trace : m_plot.traces) {
        if (const std::optional<double> value = valueAt(trace.ghost, time))
            notes << tr("Last run, %1: %2").arg(trace.name, formatValue(*value, trace.quantity));
    }
    return notes;
}

void PlotWidget::paintMarks(QPainter &painter) const
{
    const QRectF area = m_chart->plotArea();
    for (const PlotMark &mark : m_plot.marks) {
        const QPointF top(xOf(mark.time), area.top());
        painter.setPen(QPen(mark.colour, 1, Qt::DotLine));
        painter.drawLine(top, QPointF(top.x(), area.bottom()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(mark.colour);
        painter.drawPolygon(
            QPolygonF{top + QPointF(-4, -4), top + QPointF(4, -4), top + QPointF(0, 3)});
    }
    if (!m_cursor)
        return;
    const double x = xOf(*m_cursor);
    painter.setPen(theme::text);
    painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
    painter.setFont(theme::font(0.8));
    const QString time = tr("%L1 s").arg(*m_cursor, 0, 'f', 2);
    const double width = figuresWidth(painter.font(), time) + 10;
    const QRectF label(std::min(x - width / 2, m_view->width() - width), area.bottom() + 2, width,
                       painter.fontMetrics().height() + 4);
    painter.fillRect(label, theme::line);
    drawFigures(painter, label.adjusted(5, 0, 0, 0), Qt::AlignLeft, time);
}

bool PlotWidget::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<double> time = timeAt(help->pos());
    const QStringList notes = time ? notesAt(*time) : QStringList();
    QToolTip::showText(help->globalPos(),
                       notes.isEmpty() ? QString() : theme::plainToolTip(notes.join('\n')), this);
    return true;
}

void PlotWidget::wheelEvent(QWheelEvent *event)
{
    constexpr double notch = 120;
    if (const std::optional<double> time = timeAt(event->position()))
        emit zoomed(std::pow(1.3, event->angleDelta().y() / notch), *time);
}

void PlotWidget::mousePressEvent(QMouseEvent *event)
{
    m_dragX = event->position().x();
}

void PlotWidget::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    const double x = event->position().x();
    const double width = m_chart->plotArea().width();
    if (event->buttons() != Qt::NoButton && width > 0)
        emit panned((std::exchange(m_dragX, x) - x) / width * m_plot.window.length());
    emit pointedAt(timeAt(event->position()));
}

void PlotWidget::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_dragX = event->position().x();
    emit wholeWanted();
}

void PlotWidget::leaveEvent(QEvent * /*event*/)
{
    m_pointer.reset();
    emit pointedAt(std::nullopt);
}

void PlotWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace hardstart
