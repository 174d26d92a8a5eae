#pragma once

#include "core/parts/mod.h"

/// Each throws InputError with the file, the place in it and the cause.
namespace hardstart {

inline constexpr auto manifestName = "mod.json";

/// A mod with nothing in it yet.
Mod readManifest(const QString &folder);
/// Reads its lists, scripts and drawings. Whether they fit the game is for the catalogue to find.
void readContents(Mod &mod);

} // namespace hardstart
