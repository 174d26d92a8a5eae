#pragma once

#include <QList>

class QDockWidget;

namespace hardstart {

class Document;
struct Panes;

/// The design report, the flow path, the sweep, the engines and the firing log. While the report is
/// in view, the canvas shows its centre of mass and thrust line. It enters the report and the
/// engines among the panes.
QList<QDockWidget *> createStudyDocks(Document &document, Panes &panes);

} // namespace hardstart
