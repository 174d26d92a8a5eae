#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QWidget>

class QChart;
class QLineSeries;
class QValueAxis;

namespace hardstart {

struct PlotTrace {
    QString name;
    QString latest; ///< the last value, with its unit
    QColor colour;
    QList<QPointF> points; ///< seconds, and the value in the plot's unit
};

/// Lines against time, with a title and a legend of live values. The only user of Qt Charts.
class PlotWidget : public QWidget
{
    Q_OBJECT

public:
    /// Takes over `title`, and shows it at the top left.
    explicit PlotWidget(QWidget *title, QWidget *parent = nullptr);

    /// Shows the traces between two times, in seconds.
    void setTraces(const QList<PlotTrace> &traces, const QString &unit, double from, double to);
    const QList<PlotTrace> &traces() const { return m_traces; }

    QSize sizeHint() const override { return {320, 150}; }
    QSize minimumSizeHint() const override { return {160, 90}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void fitValueAxis();
    bool isLegendStacked() const;
    void fitLegend();

    QWidget *m_title;
    QString m_unit;
    QList<PlotTrace> m_traces;
    QChart *m_chart;
    QValueAxis *m_timeAxis;
    QValueAxis *m_valueAxis;
    QList<QLineSeries *> m_series;
};

} // namespace hardstart
