#pragma once

#include "core/fluids/fluid_table.h"
#include "core/fluids/line_contents.h"
#include "core/parts/media.h"

namespace hardstart {

/// How the pipes round one junction take in fluid and pass it on during a step.
/// docs/simulation.md gives the design.
struct Junction {
    LineContents *line = nullptr;
    double volume = 0; // m³

    /// Within this share of its volume, a line counts as just full.
    static constexpr double slack = 0.01;

    bool isFullOfOneLiquid() const
    {
        const FluidState &fluid = line->fluid;
        if (!line->ahead.isEmpty() || line->behind.components().size() != 1 ||
            fluid.gasShare != 0 || fluid.compressibility != 0 || fluid.flashExpansion != 0)
            return false;
        return std::abs(line->behind.mass() - volume * fluid.density) <=
               slack * volume * fluid.density;
    }

    /// The room that the solve can fill here, counted in kilograms of `unit`. None in a line that
    /// is full of liquid.
    circuit::Cushion cushion(const circuit::Bulk &unit, double dt) const;

    /// The highest of those that fluid comes from.
    struct Feed {
        double pressure = 0;     // Pa
        double boilPressure = 0; // Pa
    };

    struct Intake {
        double volume =
            0; // m³ gained, once the two have mixed; cold liquid in vapour makes it negative
        bool isLiquid = false;
    };

    // A step calls begin(), receive() and give() in that order, except that the junction which cuts
    // a ring gives before it receives. begin() takes the solved pressure, and moves the boiling
    // pressure toward it.
    /// Takes the solved pressure, and lets boiling go toward it.
    void begin(double pressure, double dt, const FluidTable &fluids) const;
    Intake receive(const Parcel &arrived, const Feed &feed, const FluidTable &fluids) const;
    /// What leaves when the solve draws `drawn` m³. The older slug leaves first.
    Outflow give(double drawn, double arrived) const;
    /// Just that volume, or all that there is.
    Outflow take(double drawn) const;
};

} // namespace hardstart
