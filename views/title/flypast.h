#pragma once

#include "core/world/world.h"
#include "views/canvas/world_painter.h"
#include "views/render/sprite_renderer.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace hardstart {

/// A ship under thrust, on the real simulation, which begins again before its tanks run dry.
class Flypast : public QOpenGLWidget
{
    Q_OBJECT

public:
    explicit Flypast(const std::shared_ptr<const Catalogue> &catalogue, QWidget *parent = nullptr);
    ~Flypast() override;

    const Ship &ship() const { return m_world.state().ships.front(); }

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void advance();

    World m_world;
    WorldState m_lit; // once its engines have come up to thrust
    QTimer m_timer;
    Camera m_camera;
    WorldPainter m_painter;
    RenderQueue m_queue;
    std::unique_ptr<SpriteRenderer> m_renderer;
};

} // namespace hardstart
