#pragma once

#include "core/parts/part.h"

namespace hardstart {

/// A part or a pipe warns above this many times its pressure rating.
inline constexpr double warningFactor = 1.5;

/// Warns of, and then inflicts, too much pressure, heat or speed.
void checkLimits(Part &part);

/// Times a fault in a hidden reading. True once it has lasted `patience` s, and again only after a
/// clear spell.
bool hasJustLasted(Part &part, Reading timer, bool isPresent, double patience);

/// Whether a pressure has changed too little in a step for an engine to be starting or stopping.
bool isSteady(const Part &part, double before, double now);

} // namespace hardstart
