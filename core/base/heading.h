#pragma once

#include "core/base/json_node.h"

namespace hardstart {

/// Whether a file says that it has this "format". One that cannot be read does not, and whoever
/// opens it as something else will say what is wrong.
bool hasFormat(const QString &path, QStringView formatName);

/// Checks a file's "format" and "version". Do it before any other check, because a foreign or
/// newer file is bound to have unknown keys. `notOne` is translated: "not a Hardstart ship".
void checkHeading(const JsonNode &root, QStringView formatName, int newestVersion,
                  const QString &notOne);

} // namespace hardstart
