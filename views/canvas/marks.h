#pragma once

#include "editor/tools/toolbox.h"
#include "views/canvas/scene.h"

/// What is drawn over a ship for the player's sake, and is no part of it.
namespace hardstart::marks {

void drawSelection(const Scene &scene, const Document &document);
/// `pointer` is in pixels.
void drawPreview(const Scene &scene, const ShipPlan &plan, const Preview &preview, QPointF pointer);
/// The wires from each controller to what it reads and trims.
void drawLinks(const Scene &scene, const Document &document);
void drawWarnings(const Scene &scene, const Ship &ship);

} // namespace hardstart::marks
