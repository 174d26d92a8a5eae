#pragma once

#include "core/analysis/flow_studies.h"

#include <QWidget>

namespace hardstart {

/// The pressure along a fluid's way as a staircase, with a step for each part.
class PressureChart : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setStages(std::vector<PathStage> stages);
    const std::vector<PathStage> &stages() const { return m_stages; }
    /// Picks out one part's step.
    void setMarked(const QString &part);
    QSize minimumSizeHint() const override { return {260, 90}; }

signals:
    void partChosen(const QString &part);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    /// Where each stage begins, and where the last ends. Pipes are narrower than parts.
    std::vector<double> edges() const;
    /// Null beside the chart.
    const PathStage *stageAt(double x) const;

    std::vector<PathStage> m_stages;
    QString m_marked;
};

} // namespace hardstart
