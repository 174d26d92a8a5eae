#pragma once

#include "core/base/json_node.h"
#include "core/parts/catalogue.h"

namespace hardstart {

/// Of the ship files that this release writes.
inline constexpr int shipFileVersion = 2;

/// A parsed ship file of any version up to that, as it would be written in the newest. Its heading
/// must have been checked. Throws InputError.
JsonNode migrated(const JsonNode &file, const Catalogue &catalogue);

} // namespace hardstart
