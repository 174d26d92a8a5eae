#pragma once

#include "editor/document.h"

#include <QWidget>

namespace hardstart {

/// Where the ship is, which way it points and moves, and where it has been. It zooms by itself
/// to keep the whole track in view.
class Spacemap : public QWidget
{
    Q_OBJECT

public:
    explicit Spacemap(Document &document, QWidget *parent = nullptr);

    /// m, oldest first, ending where the ship is.
    const QList<QPointF> &track() const { return m_track; }

    QSize sizeHint() const override { return {228, 170}; }
    QSize minimumSizeHint() const override { return {160, 110}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    void drawGrid(QPainter &painter, const QRectF &area, const QTransform &toScreen) const;
    void drawShip(QPainter &painter, QPointF at) const;
    void drawReadings(QPainter &painter, const QRectF &area) const;

    Document &m_document;
    QList<QPointF> m_track;
    double m_time = 0;      // s
    double m_fixedTime = 0; // s at which the last point but one was fixed
    double m_interval = 0;  // s between points; doubles whenever the track is thinned
};

} // namespace hardstart
