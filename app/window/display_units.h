#pragma once

#include "editor/document.h"

class QWidget;

namespace hardstart {

/// Takes up the units that the player last chose.
void restoreDisplayUnits();
/// Opens a dialog in which each choice takes effect, and is remembered, at once.
void chooseDisplayUnits(Document &document, QWidget *window);

} // namespace hardstart
