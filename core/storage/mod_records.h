#pragma once

#include "core/base/json_node.h"
#include "core/parts/catalogue.h"

#include <QJsonArray>

/// The "mods" of a ship file: those that it needs, each with the declarations of what it uses.
namespace hardstart {

/// For a file that has all else in it.
QJsonArray modRecordsFor(const QJsonObject &file, const Catalogue &catalogue);

/// Those of a file's records whose mod is not in the catalogue, with the id of each.
std::vector<std::pair<QString, JsonNode>> missingMods(const JsonNode &records,
                                                      const Catalogue &catalogue);
/// Throws InputError, which names them, if there are any.
void requireMods(const JsonNode &records, const Catalogue &catalogue);
/// The first loaded mod that no longer declares all that its record does; empty if there is none.
QString changedMod(const JsonNode &records, const Catalogue &catalogue);

} // namespace hardstart
