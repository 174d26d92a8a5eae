#pragma once

#include "core/scripting/scope.h"
#include "core/scripting/script.h"

#include <memory>

namespace hardstart::scripting {

/// Runs a script once, confined and within its budget, on any thread. Throws ScriptFault.
///
/// Each run has new globals and a sealed library, so its result follows from its scope alone.
void run(const std::shared_ptr<const Script> &script, Scope &scope);

} // namespace hardstart::scripting
