#include "views/debug/solver_charts.h"

#include "views/theme/figures.h"
#include "views/theme/round_step.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace hardstart {
namespace {

constexpr int captionHeight = 22; // px

/// The decades of the residual's axis are kept within these.
constexpr double leastDecade = -6;
constexpr double mostDecade = 18;

double decadeOf(double error)
{
    return std::clamp(std::log10(error), leastDecade, mostDecade);
}

void beginChart(QPainter &painter, const QRect &area, const QString &caption)
{
    painter.fillRect(area, theme::well);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(0.85));
    painter.setPen(theme::dimText);
    painter.drawText(QRect(8, 0, area.width() - 12, captionHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(caption, Qt::ElideRight, area.width() - 12));
}

/// From iterations and decades to pixels.
struct ResidualAxes {
    QRectF area;
    double iterations = 3;
    double low = -3;
    double high = 6;

    QPointF at(double iteration, double decade) const
    {
        return {std::lerp(area.left(), area.right(), iteration / iterations),
                std::lerp(area.bottom(), area.top(), (decade - low) / (high - low))};
    }

    void draw(QPainter &painter) const
    {
        const int decadeStep = 3 * qCeil((high - low) / 3 * 18 / std::max(area.height(), 18.0));
        for (int decade = qCeil(low / decadeStep) * decadeStep; decade <= high;
             decade += decadeStep) {
            const QPointF left = at(0, decade);
            painter.setPen(decade == 0 ? QPen(theme::good, 1, Qt::DashLine) : QPen(theme::raised));
            painter.drawLine(left, at(iterations, decade));
            painter.setPen(decade == 0 ? theme::good : theme::dimText);
            drawFigures(painter, {0, left.y() - 8, area.left() - 7, 16}, Qt::AlignRight,
                        decade == 0 ? "1" : QString("1e%1").arg(decade));
        }
        painter.setPen(theme::dimText);
        const int step = qCeil(roundStep(iterations / 8));
        for (int iteration = 0; iteration <= iterations; iteration += step)
            painter.drawText(QRectF(at(iteration, low).x() - 20, area.bottom() + 3, 40, 16),
                             Qt::AlignCenter, QString::number(iteration));
    }
};

} // namespace

SparsityPattern::SparsityPattern(const Document &document, const MatrixModel &model)
    : m_document(document), m_model(model)
{
    setAccessibleName(tr("Sparsity pattern"));
    connect(&document.selection(), &Selection::changed, this, qOverload<>(&QWidget::update));
}

int SparsityPattern::unknowns() const
{
    return m_model.rowCount() == 0 ? 0 : m_model.entryAt(m_model.rowCount() - 1).row + 1;
}

QRectF SparsityPattern::square() const
{
    const double side = std::min(width() - 16, height() - captionHeight - 6);
    return {(width() - side) / 2, captionHeight, side, side};
}

QRectF SparsityPattern::cellOf(int modelRow) const
{
    const MatrixModel::Entry &entry = m_model.entryAt(modelRow);
    const double side = square().width() / unknowns();
    return {square().topLeft() + QPointF(entry.column, entry.row) * side, QSizeF(side, side)};
}

int SparsityPattern::entryNear(QPointF pixel) const
{
    int nearest = -1;
    double least = 4 + square().width() / std::max(unknowns(), 1);
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const double gap = (cellOf(row).center() - pixel).manhattanLength(); gap < least) {
            least = gap;
            nearest = row;
        }
    }
    return nearest;
}

bool SparsityPattern::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text = tr("Brighter is larger, and round is negative. Each block is one network.");
    if (const int row = entryNear(help->pos()); row >= 0) {
        const auto field = [&](int column) { return m_model.index(row, column).data().toString(); };
        text = tr("Row %1, column %2: %3")
                   .arg(field(MatrixModel::Row), field(MatrixModel::Column),
                        field(MatrixModel::Value));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void SparsityPattern::mousePressEvent(QMouseEvent *event)
{
    if (const int row = entryNear(event->position()); row >= 0)
        emit entryChosen(row);
}

void SparsityPattern::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    beginChart(painter, rect(),
               tr("%L1 unknowns, %L2 entries").arg(unknowns()).arg(m_model.rowCount()));
    if (unknowns() == 0)
        return;
    const double side = square().width() / unknowns();
    QPointF corner = square().topLeft();
    painter.setPen(theme::line);
    painter.setBrush(theme::panel);
    for (const int size : m_model.blockSizes()) {
        painter.drawRect(QRectF(corner, QSizeF(size, size) * side));
        corner += QPointF(size, size) * side;
    }

    painter.setPen(Qt::NoPen);
    const std::vector<bool> selected = m_model.rowsConcerning(m_document.selection().subjects());
    // Negative in a large matrix, whose cells would otherwise be too small to see.
    const double inset = std::min(0.08 * side, (side - 1.5) / 2);
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const double value = m_model.entryAt(row).value;
        const double brightness = std::clamp(1.2 + std::log10(std::abs(value)) / 12, 0.25, 1.0);
        painter.setBrush(selected[row] ? theme::accent
                                       : theme::mix(theme::panel, theme::info, brightness));
        const QRectF cell = cellOf(row).adjusted(inset, inset, -inset, -inset);
        if (value < 0 && side > 3)
            painter.drawEllipse(cell);
        else
            painter.drawRect(cell);
    }
}

ResidualChart::ResidualChart(const Document &document) : m_document(document)
{
    setAccessibleName(tr("Residual per iteration"));
    setToolTip(theme::plainToolTip(
        tr("The worst error of each network before and after each of Newton's iterations, in "
           "units of its tolerance. A network has converged once it is under the dashed line.")));
    connect(&document.session(), &Session::refreshed, this, qOverload<>(&QWidget::update));
}

void ResidualChart::paintEvent(QPaintEvent * /*event*/)
{
    const std::shared_ptr<const Diagnostics> &diagnostics = m_document.snapshot().diagnostics;
    QPainter painter(this);
    beginChart(painter, rect(), tr("Residual ÷ tolerance, by iteration"));
    if (!diagnostics)
        return;

    const std::vector<CircuitPicture::Network> &networks = diagnostics->circuit.networks;
    ResidualAxes axes{QRectF(rect()).adjusted(42, captionHeight + 8, -14, -22)};
    for (const CircuitPicture::Network &network : networks) {
        axes.iterations = std::max(axes.iterations, static_cast<double>(network.errors.size()) - 1);
        for (const double error : network.errors) {
            axes.low = std::min(axes.low, 3 * std::floor(decadeOf(error) / 3));
            axes.high = std::max(axes.high, 3 * std::ceil(decadeOf(error) / 3));
        }
    }
    axes.draw(painter);
    if (const qint64 failures = diagnostics->unconvergedTicks; failures > 0) {
        painter.setPen(theme::caution);
        painter.drawText(axes.area, Qt::AlignRight | Qt::AlignTop,
                         tr("Unconverged ticks: %L1").arg(failures));
    }

    for (int index = 0; index < std::ssize(networks); ++index) {
        QPolygonF points;
        for (const double error : networks[index].errors)
            points << axes.at(static_cast<double>(points.size()), decadeOf(error));
        painter.setPen(QPen(theme::traceColour(index + 1), 1.5));
        painter.setBrush(painter.pen().color());
        painter.drawPolyline(points);
        for (const QPointF &point : std::as_const(points))
            painter.drawEllipse(point, 2, 2);
        if (networks.size() > 1 && !points.isEmpty())
            painter.drawText(points.first() + QPointF(6, -4), QString::number(index + 1));
    }
}

} // namespace hardstart
