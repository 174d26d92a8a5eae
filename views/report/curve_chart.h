#pragma once

#include "core/base/units.h"
#include "core/hex/vec2.h"

#include <QWidget>

#include <optional>

namespace hardstart {

/// One quantity against another: a line, with marked points.
class CurveChart : public QWidget
{
    Q_OBJECT

public:
    struct Axis {
        QString label;
        Quantity quantity = Quantity::Number;
    };
    struct Mark {
        Vec2 at;
        bool isFault = false; ///< a cross and not a dot
        QString label;
    };
    struct Curve {
        Axis across;
        Axis up;
        std::vector<Vec2> line;
        std::vector<Mark> marks;
        QString hint;            ///< shown in place of an empty chart
        std::vector<Vec2> other; ///< a second line, to compare with
    };

    explicit CurveChart(QWidget *parent = nullptr);

    void setCurve(Curve curve);
    const Curve &curve() const { return m_curve; }
    QSize minimumSizeHint() const override { return {200, 90}; }

signals:
    /// A click, with the point of the line that was ringed.
    void pointChosen(hardstart::Vec2 point);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    /// Rings and reads the point of the line that is nearest the pointer.
    void drawCursor(QPainter &painter) const;
    qsizetype nearestTo(double x) const;

    Curve m_curve;
    QPolygonF m_drawn;                // px, of the line as last painted
    std::optional<double> m_pointerX; // px
};

} // namespace hardstart
