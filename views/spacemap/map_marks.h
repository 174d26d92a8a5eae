#pragma once

#include "views/spacemap/forecast.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace hardstart {

constexpr QColor targetColour = theme::good;

QColor faded(QColor colour, double opacity);
QString lengthText(double metres);

/// What is written over one frame of the spacemap. Labels are gathered, and written last where
/// there is room.
class MapMarks
{
public:
    struct Label {
        QPointF at;
        double clearance = 0; // px
        QString text;
        QColor colour;
    };

    MapMarks(QPainter &painter, const Camera &camera, const Forecast &forecast);

    /// One that matters has its pick of the room before those added so far.
    void addLabel(const Label &label, bool matters = true);
    void drawBrackets(QPointF at, double radius);
    /// At the edge of the view, if the place is beyond it. Says whether it is.
    bool pointTo(Vec2 place, const QString &text, const QColor &colour);
    QString withRange(const QString &name, Vec2 place) const;
    void drawLabels();

private:
    void drawScale();

    QPainter &m_painter;
    const Camera &m_camera;
    const Forecast &m_forecast;
    QRectF m_view;
    QList<Label> m_labels; // the later, the more they matter
};

} // namespace hardstart
