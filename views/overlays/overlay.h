#pragma once

#include "editor/document.h"
#include "views/overlays/overlay_scale.h"

#include <QWidget>

namespace hardstart {

class HexCanvas;
struct Scene;

/// Colours and labels the canvas's pipes and vessels by one reading. The widget is the legend, in
/// the canvas's corner.
class Overlay : public QWidget
{
    Q_OBJECT

public:
    Overlay(const Document &document, HexCanvas *canvas);

    void setKind(OverlayKind kind);
    const OverlayScale &scale() const { return m_scale; }
    static QString titleOf(OverlayKind kind);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// A place that is labelled, where there is room.
    struct Spot {
        Vec2 at;
        FlowReading reading;
        double radius = 0; // m, of the ring round a vessel; 0 on a pipe
    };

    void refresh();
    void addVessel(const Ship &ship, int part);
    void place();
    void draw(Scene &scene) const;
    void paintRamp(QPainter &painter, const QRect &area) const;

    const Document &m_document;
    OverlayScale m_scale;
    std::vector<Spot> m_spots;
    QList<Species> m_present;
};

} // namespace hardstart
