#pragma once

#include "views/canvas/world_painter.h"
#include "views/handbook/demonstration.h"
#include "views/render/sprite_widget.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hardstart {

/// Runs a demonstration over and over, but only while it is on show.
class ExampleView : public SpriteWidget
{
    Q_OBJECT

public:
    explicit ExampleView(std::shared_ptr<const Catalogue> catalogue, QWidget *parent = nullptr);

    /// Throws InputError if its ship does not open.
    void play(const Demonstration &demonstration);
    /// Null before the first play().
    const GameState *game() const { return m_game ? &m_game->state() : nullptr; }
    /// The part that it is about, in the first ship; else -1.
    int part() const { return m_game ? m_demonstration.partIn(m_game->state().player()) : -1; }
    bool isRunning() const { return m_timer.isActive(); }

signals:
    void advanced();

protected:
    void paintGL() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void advance();
    Camera framed(const GameState &state) const;

    std::shared_ptr<const Catalogue> m_catalogue;
    Demonstration m_demonstration;
    GameState m_start;
    std::unique_ptr<Game> m_game;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owed = 0; // s still to be simulated
    WorldPainter m_painter;
};

} // namespace hardstart
