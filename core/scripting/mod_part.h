#pragma once

#include "core/parts/part_reader.h"

namespace hardstart::scripting {

/// Makes a type from an entry in a mod's `parts.json`. The catalogue needs its built-in types by
/// now. Throws InputError.
PartType readModPart(const QJsonObject &data, const Mod &mod, const PartReader &reader,
                     const Catalogue &catalogue);

} // namespace hardstart::scripting
