#pragma once

#include "core/base/units.h"
#include "core/fluids/fluid_table.h"
#include "core/scripting/script.h"

#include <memory>

namespace hardstart::scripting {

/// What the script of a pipe or a junction sees.
struct PipeSight {
    const FluidState &fluid;
    double pressure = 0; // Pa
    double flow = 0;     // kg/s, never negative
    double bore = 0;     // m; at a junction, the widest
    double length = 0;   // m; for a pipe only
    int branches = 0;    ///< for a junction only
};

/// What it asks for.
struct PipeOrders {
    double resistance = 1;            ///< times a plain pipe's; for a pipe only
    double extraLength = 0;           // m of plain pipe that would lose as much
    double heatLoss = 0;              // W/K
    double outside = roomTemperature; // K
};

/// Throws ScriptFault.
PipeOrders runPipeScript(const std::shared_ptr<const Script> &script, const PipeSight &sight,
                         const FluidTable &fluids);

} // namespace hardstart::scripting
