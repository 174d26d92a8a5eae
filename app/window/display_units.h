#pragma once

#include "editor/document.h"

class QWidget;

namespace hardstart {

/// Takes up the units that the player last chose.
void restoreDisplayUnits();
/// A page of the settings, on which each choice takes effect, and is remembered, at once.
QWidget *createUnitsPage(Document &document, QWidget *window);

} // namespace hardstart
