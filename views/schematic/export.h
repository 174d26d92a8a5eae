#pragma once

#include "core/modes/game_state.h"

namespace hardstart::schematic {

enum class Format { Svg, Png };

/// The schematic of the player's ship on white paper, as the bytes of a file. Needs a
/// QGuiApplication, for its fonts. Throws InputError if there is no memory for the picture.
QByteArray exported(const GameState &game, Format format);

} // namespace hardstart::schematic
