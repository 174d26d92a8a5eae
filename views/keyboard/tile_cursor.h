#pragma once

#include "editor/document.h"

#include <QEvent>

class QKeyEvent;

namespace hardstart {

class HexCanvas;
struct Scene;

/// A pointer that the keys move from tile to tile. The canvas takes it for the mouse, so every tool
/// works with it. It appears at the first key, and goes when the real mouse is used.
class TileCursor : public QObject
{
    Q_OBJECT

public:
    TileCursor(Document &document, HexCanvas *canvas);

    void visitNextPart();
    /// The ports of the part beneath, then the tile's other corners, then its centre again.
    void visitNextCorner();
    void click(Qt::KeyboardModifiers modifiers = {});
    void doubleClick();
    /// Presses the button and holds it, or lets it go: a drag.
    void grab();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool takeKey(const QKeyEvent &event);
    /// Shows it, and gives whether it was on show before.
    bool wake();
    void moveTo(Tile tile, std::optional<Corner> corner = {});
    Vec2 position() const { return m_corner ? m_corner->position() : m_tile.centre(); }
    void send(QEvent::Type type, Qt::KeyboardModifiers modifiers = {});
    QString description() const;
    void draw(const Scene &scene) const;

    Document &m_document;
    HexCanvas *m_canvas;
    Tile m_tile;
    std::optional<Corner> m_corner;
    bool m_shown = false;
    bool m_holding = false;
};

} // namespace hardstart
