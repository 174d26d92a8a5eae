#pragma once

#include "views/plots/plot.h"

#include <QWidget>

namespace hardstart {

/// The names of a plot's traces, with their values now or at the cursor.
class PlotLegend : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Takes no more than its share of its parent's width.
    void setTraces(const QList<PlotTrace> &traces, std::optional<double> cursor);
    const QStringList &values() const { return m_values; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool isStacked() const;

    QList<PlotTrace> m_traces;
    QStringList m_values;
};

} // namespace hardstart
