#pragma once

#include "core/base/json_node.h"
#include "core/lessons/lesson.h"

namespace hardstart {

/// The keys that say what a building move does, and the others that it may have.
QStringList buildingVerbs();
QStringList buildingDetails();

/// Reads a move that changes a design, makes the change, and says what to light for it.
Lesson::Light build(const JsonFields &move, ShipDesign &design, const Catalogue &catalogue);

} // namespace hardstart
