#pragma once

#include "editor/explorer/expedition.h"

#include <QWidget>

namespace hardstart {

/// The strip over a run: the objective, and the figures that decide it.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    explicit RunBar(Expedition &expedition, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Figure {
        QString caption;
        QString value;
        QColor colour;
        int width = 0;               // px, at least
        std::optional<double> share; ///< for a bar under it
    };

    void refresh();

    Expedition &m_expedition;
    Figure m_objective;
    QList<Figure> m_figures;
    double m_deltaV = 0;   // m/s, as last rated
    double m_steering = 0; // m/s of the thrusters, likewise
};

} // namespace hardstart
