#pragma once

#include <QList>

class QDockWidget;

namespace hardstart {

class Document;
struct Scene;

/// The docks that show the solver's insides, named nodes, elements, pruned, matrix, solver,
/// ledgers and commands. They are empty until the document is asked for diagnostics.
QList<QDockWidget *> createDebugDocks(Document &document);

/// Greys the pipes and parts that the last solve left out, if the snapshot has diagnostics.
void drawPruned(const Scene &scene, const Document &document);

} // namespace hardstart
