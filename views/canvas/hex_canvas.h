#pragma once

#include "editor/tools/toolbox.h"
#include "views/canvas/world_painter.h"
#include "views/render/sprite_widget.h"

class QSinglePointEvent;

namespace hardstart {

/// Shows the ship, moves the camera, and hands the left button to the toolbox. It draws only
/// when the simulation, the tool or the camera has changed.
class HexCanvas : public SpriteWidget
{
    Q_OBJECT

public:
    HexCanvas(Document &document, Toolbox &toolbox, QWidget *parent = nullptr);

    bool isFlying() const;
    const Camera &camera() const { return m_camera; }
    FrameCost lastFrameCost() const { return m_cost; }

    /// Fits the ship in view, and keeps it so through resizing until the player moves the view.
    void frameShip();
    /// In flight the view leaves room round the ship, and near a planet it keeps the horizon level
    /// while the ship turns. Otherwise it is fixed to the ship, nose up.
    void setFlying(bool flying);
    void zoomBy(double factor);
    /// Brings a part into view if it is out of it.
    void reveal(const QString &part);
    void revealPoint(Vec2 point);
    /// Called as each frame begins, to add to it or to change how the ship will be drawn.
    void addLayer(std::function<void(Scene &)> layer) { m_layers.push_back(std::move(layer)); }
    void setNamesShown(bool shown);
    /// In flight a ship shows its skin, unless it is cut away, close up or under an overlay.
    void setCutAway(bool cutAway);
    void setPauseShown(bool shown) { m_pauseShown = shown; }

    QSize minimumSizeHint() const override { return {320, 200}; }

signals:
    void menuRequested(QPoint globalPosition);

protected:
    void resizeGL(int width, int height) override;
    void paintGL() override;

    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    Pointer pointerOf(const QSinglePointEvent *event) const;
    Camera framedCamera() const;
    void followShip();
    void cameraMoved();
    void rightClick(const QMouseEvent *event);

    Document &m_document;
    Toolbox &m_toolbox;
    Camera m_camera;
    WorldPainter m_painter;
    std::vector<std::function<void(Scene &)>> m_layers;
    FrameCost m_cost;
    QPointF m_pointer;         // px
    double m_dragged = 0;      // px that the view has been dragged since a button went down
    double m_followedTime = 0; // s, on the world's clock
    bool m_flying = false;
    bool m_wasFlying = false; ///< when the ship was last followed
    double m_cutawayZoom = 0; // px/m from which the player's own view opens the skin
    bool m_keepsFramed = true;
    bool m_namesShown = false;
    bool m_isCutAway = false;
    bool m_pauseShown = true;
};

} // namespace hardstart
