#pragma once

#include "core/game/game.h"
#include "views/canvas/world_painter.h"
#include "views/render/sprite_widget.h"

#include <QTimer>

namespace hardstart {

/// A ship under thrust, on the real simulation, which begins again before its tanks run dry.
class Flypast : public SpriteWidget
{
    Q_OBJECT

public:
    explicit Flypast(const std::shared_ptr<const Catalogue> &catalogue, QWidget *parent = nullptr);

    const Ship &ship() const { return m_game.state().player(); }

protected:
    void paintGL() override;

private:
    void advance();

    Game m_game;
    GameState m_lit; // once its engines have come up to thrust
    QTimer m_timer;
    Camera m_camera;
    WorldPainter m_painter;
};

} // namespace hardstart
