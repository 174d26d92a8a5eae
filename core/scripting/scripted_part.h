#pragma once

#include "core/parts/part_behaviour.h"
#include "core/scripting/orders.h"

namespace hardstart::scripting {

/// How a mod's part is put together.
struct Recipe {
    std::shared_ptr<const PartBehaviour> base; ///< the built-in behaviour that it extends, if any
    Wiring wiring;                             ///< the base's, then its own elements
    ScriptAccess access;
    int flowElement = -1; ///< its own element from inlet to outlet, if it includes "flow"
    std::shared_ptr<const Script> script;
    std::shared_ptr<const Script> buildScript;
};

/// A behaviour that does what its base does, and carries out what its script orders.
std::shared_ptr<const PartBehaviour> makeScriptedPart(const PartType &type, Recipe recipe);

} // namespace hardstart::scripting
