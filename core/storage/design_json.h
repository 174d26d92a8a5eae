#pragma once

#include "core/parts/catalogue.h"
#include "core/ship/ship_plan.h"
#include "core/storage/json_node.h"

#include <QJsonObject>

namespace hardstart {

/// The keys of an object that holds a design.
QStringList designKeys();

/// Reads a design and routes its pipes.
ShipDesign readDesign(const JsonFields &fields, const Catalogue &catalogue);

/// Leaves out the links, shaft members and sequence steps that name a deleted part.
QJsonObject designToJson(const ShipPlan &plan, const Catalogue &catalogue);

/// Whether all that a step names is there, so that it is saved.
bool isSaved(const SequenceStep &step, const ShipPlan &plan);

} // namespace hardstart
