#pragma once

#include "core/parts/part_behaviour.h"
#include "core/scripting/script.h"

namespace hardstart::scripting {

/// What a part's tuning makes of it, and asks of the ship.
struct BuildResult {
    Build build;
    Duty duty;
};

/// Runs a build script, which sees the tuning and changes what it likes of `usual`. Throws
/// ScriptFault.
BuildResult runBuildScript(const std::shared_ptr<const Script> &script,
                           const std::vector<TunableSpec> &specs, const std::vector<double> &tuning,
                           const BuildResult &usual);

} // namespace hardstart::scripting
