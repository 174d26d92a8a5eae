#pragma once

#include "editor/explorer/expedition.h"
#include "views/canvas/hex_canvas.h"

namespace hardstart {

class HoldPanel;

/// The mouse on the derelict alongside, and drags between it, the player's ship and the hold.
class SalvageDragger : public QObject
{
    Q_OBJECT

public:
    SalvageDragger(Expedition &expedition, Toolbox &toolbox, HexCanvas *canvas, HoldPanel *hold,
                   QObject *parent);

    /// The derelict is within reach only while the player is building.
    void setBuilding(bool building) { m_building = building; }
    /// Marks parts of the derelict, to be dragged together.
    void pick(const QStringList &parts);
    /// Takes those parts in hand, with the pipes, shafts and steps among them.
    void lift(const QStringList &parts);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Drag { None, OwnPart, WreckPart, Carrying, Boxing };

    const Ship *wreck() const;
    /// From the player's frame to the derelict's.
    Vec2 onWreck(Vec2 point) const;
    QString wreckPartAt(Vec2 point) const;
    bool press(const Pointer &pointer);
    bool move(const Pointer &pointer);
    bool release(const Pointer &pointer, bool overHold, bool overCanvas);
    void pickBox();
    void draw(const Scene &scene) const;

    Expedition &m_expedition;
    Toolbox &m_toolbox;
    HexCanvas *m_canvas;
    HoldPanel *m_hold;
    bool m_building = true;
    Drag m_drag = Drag::None;
    QStringList m_picked;
    Vec2 m_pressed;                // m, in the player's frame
    std::optional<Vec2> m_pointer; // likewise
};

} // namespace hardstart
