#pragma once

#include "views/schematic/sheet.h"

namespace hardstart::schematic {

/// The shafts, lines and symbols of a sheet, without its labels.
void drawDiagram(QPainter &painter, const Sheet &sheet, const Inks &inks,
                 const Subjects &selection);

} // namespace hardstart::schematic
