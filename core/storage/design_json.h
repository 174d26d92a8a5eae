#pragma once

#include "core/base/json_node.h"
#include "core/parts/catalogue.h"
#include "core/ship/ship_plan.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hardstart {

/// The keys of an object that holds a design.
QStringList designKeys();

/// Reads a design and routes its pipes.
ShipDesign readDesign(const JsonFields &fields, const Catalogue &catalogue);

/// Leaves out whatever names a deleted part. A sequence step keeps its wait, so that the steps
/// after it keep their times.
QJsonObject designToJson(const ShipPlan &plan, const Catalogue &catalogue);

/// `[q, r, k]`.
QJsonArray cornerToJson(Corner corner);

/// Whether anything is left of a step once that is done.
bool isSaved(const SequenceStep &step, const ShipPlan &plan);

} // namespace hardstart
