#pragma once

#include <QList>

class QDockWidget;

namespace hardstart {

class Document;
class HexCanvas;

/// The design report, the flow path and the sweep. While the report is in view, the canvas shows
/// its centre of mass and thrust line.
QList<QDockWidget *> createStudyDocks(Document &document, HexCanvas *canvas);

} // namespace hardstart
