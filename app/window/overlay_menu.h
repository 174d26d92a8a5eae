#pragma once

#include <QMenu>

namespace hardstart {

class Document;
class HexCanvas;
class Toolbox;

/// Puts overlays and readings on a canvas, and chooses among them.
class OverlayMenu : public QMenu
{
    Q_OBJECT

public:
    OverlayMenu(const Document &document, const Toolbox &toolbox, HexCanvas *canvas,
                QWidget *parent);
};

} // namespace hardstart
