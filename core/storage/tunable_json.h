#pragma once

#include "core/base/json_node.h"
#include "core/parts/part_type.h"

namespace hardstart {

/// A number, a switch as true or false, or a choice by name.
QJsonValue tunableToJson(const TunableSpec &spec, double value);

/// Takes those and text with a unit, the same in every locale, and checks the range.
double tunableFromJson(const TunableSpec &spec, const JsonNode &node);

} // namespace hardstart
