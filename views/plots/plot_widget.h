#pragma once

#include "views/plots/plot.h"

#include <QWidget>

#include <array>

class QChart;
class QLabel;
class QLineSeries;
class QValueAxis;

namespace hardstart {

class PlotLegend;

/// Lines against time, with an axis on either side and a legend. The only user of Qt Charts.
/// It reports the mouse's gestures and leaves it to its owner to act on them.
class PlotWidget : public QWidget
{
    Q_OBJECT

public:
    /// Takes over the titles, which name the left and the right axis.
    PlotWidget(QWidget *leftTitle, QWidget *rightTitle, QWidget *parent = nullptr);

    void setPlot(Plot plot);
    const Plot &plot() const { return m_plot; }
    /// Draws a line at that time, and has the legend show the values there.
    void setCursorTime(std::optional<double> time);
    /// The pixel halfway up the plot at a time.
    QPoint pixelAt(double time) const;
    /// The events marked near a time, and the last run's values then.
    QStringList notesAt(double time) const;

    QSize sizeHint() const override { return {320, 150}; }
    QSize minimumSizeHint() const override { return {160, 90}; }

signals:
    void pointedAt(std::optional<double> time);
    void zoomed(double factor, double time);
    void panned(double seconds);
    void wholeWanted();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    class View;

    struct Side {
        QValueAxis *axis = nullptr;
        QLabel *unit = nullptr;
        QList<QLineSeries *> series;
    };

    void fillSide(bool isRight);
    void setSeriesCount(Side &side, qsizetype count);
    void fitAxis(QValueAxis *axis, const QList<QList<QPointF>> &lines) const;
    void paintMarks(QPainter &painter) const;
    /// In the chart's pixels.
    double xOf(double time) const;
    /// Nothing for a pixel beside the plot.
    std::optional<double> timeAt(QPointF pixel) const;

    Plot m_plot;
    QChart *m_chart;
    View *m_view;
    PlotLegend *m_legend;
    QValueAxis *m_timeAxis;
    std::array<Side, 2> m_sides;
    std::optional<double> m_cursor;
    std::optional<QPointF> m_pointer;
    double m_dragX = 0; // px
};

} // namespace hardstart
