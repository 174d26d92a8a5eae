#pragma once

#include "core/mods/shape.h"

/// The files of a mod, as docs/modding.md describes them.
namespace hardstart::modformat {

/// A mod written for this version, or an earlier one, works.
inline constexpr int interfaceVersion = 1;

shape::Shape manifest();
/// Its lists, each in a file of that name, in the order in which they load.
const std::vector<shape::Key> &lists();
/// A part's layers.
shape::Shape drawing();
/// "1.2.3"
QJsonValue version(const JsonNode &node);

} // namespace hardstart::modformat
