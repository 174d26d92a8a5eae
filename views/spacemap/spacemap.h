#pragma once

#include "views/spacemap/flight_plan.h"
#include "views/spacemap/forecast.h"
#include "views/spacemap/trail.h"

#include <QTimer>
#include <QWidget>

namespace hardstart {

/// The map itself: it moves its camera, picks targets, and lets burns be dragged.
class Spacemap : public QWidget
{
    Q_OBJECT

public:
    /// What the view keeps hold of, until the player moves it.
    enum class Framing { Free, Journey, Ship, Everything };

    Spacemap(Document &document, FlightPlan &plan, QWidget *parent = nullptr);

    const Camera &camera() const { return m_camera; }
    /// Whether the view has stopped gliding.
    bool isSettled() const { return !m_glide.isActive(); }
    const QList<QPointF> &trail() const { return m_trail.points(); }
    /// As it is shown now.
    Forecast forecast() const;
    Framing framing() const { return m_framing; }
    void setFraming(Framing framing);

    QSize minimumSizeHint() const override { return {140, 100}; }

signals:
    void framingChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    bool event(QEvent *event) override;

private:
    /// What is under the pointer.
    struct Grip {
        enum class Kind { Nothing, Knob, Node, Target, Track };

        Kind kind = Kind::Nothing;
        size_t burn = 0;
        double time = 0; // s
        Course target;
    };

    const GameState &game() const { return m_document.snapshot().game; }
    Grip gripAt(QPointF pixel) const;
    void drag(QPointF pixel, QPointF moved);
    void zoomAt(QPointF pixel, double factor);
    void follow();
    void aim();
    void glide();

    Document &m_document;
    FlightPlan &m_plan;
    Trail m_trail;
    Camera m_camera;
    Camera m_goal; // what the camera glides to
    QTimer m_glide;
    Framing m_framing = Framing::Journey;
    Vec2 m_followed; // m: where the ship was when the camera last kept up with it
    Grip m_grip;
    std::optional<QPointF> m_pressed; // px, while a button is down
    QPointF m_pointer;                // px
    bool m_dragged = false;
};

} // namespace hardstart
