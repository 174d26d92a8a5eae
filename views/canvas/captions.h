#pragma once

#include "editor/document.h"
#include "views/canvas/scene.h"

namespace hardstart {

/// Draws the ship's notes and, if asked, its parts' names and tags. A caption that would cover an
/// earlier one is left out: notes come first, then the selected parts. Gives the pixels covered by
/// each caption drawn.
QList<QRectF> drawCaptions(const Scene &scene, const Document &document, bool withNames);

} // namespace hardstart
