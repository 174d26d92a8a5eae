#pragma once

#include "core/circuit/element.h"
#include "core/fluids/fluid_table.h"
#include "core/fluids/line_contents.h"

namespace hardstart {

/// m³/kg that a fluid would take up at another pressure, with no time to boil or condense.
double volumeAt(const FluidState &fluid, double pressure);

/// The fluid entering a branch, as the branch law needs it.
circuit::Medium mediumOf(const FluidState &fluid);

/// How the pipes round one junction take in fluid and pass it on during a step.
struct Junction {
    LineContents *line = nullptr;
    double volume = 0; // m³

    /// Within this share of its volume, a line counts as full and a bubble as nothing.
    static constexpr double slack = 0.01;
    /// J/kg within which two amounts of one fluid are too alike to differ in phase.
    static constexpr double alike = 2e4;

    bool isFullOfOneLiquid() const
    {
        const FluidState &fluid = line->fluid;
        if (!line->ahead.isEmpty() || line->behind.components().size() != 1 ||
            fluid.gasShare != 0 || fluid.compressibility != 0 || fluid.flashiness != 0)
            return false;
        const double mass = line->behind.mass();
        return mass > (1 - slack / 2) * volume * fluid.density &&
               mass <= (1 + slack) * volume * fluid.density;
    }

    /// What the solve must leave here: room to prime, or the spring of a gas. Nothing for a line
    /// that is full of liquid. An empty one expects `coming`.
    circuit::Capacitance storage(const FluidState &coming) const;

    /// m³ that can come in behind a liquid while `outflow` kg of that leaves.
    double roomBehind(double outflow, double pressure) const;

    struct Passage {
        Parcel arrived;
        double feedPressure = 0; // Pa, the highest that it came from
        double pressure = 0;     // Pa, as just solved
        double wanted = 0;       // kg that the solve sends on
        bool isLast = false;     ///< all of that goes into chambers, tanks or space
        bool stores = false;     ///< whether the solve was given any storage here
    };
    /// Takes in what has arrived, and gives what leaves. Old fluid leaves first.
    Parcel pass(const Passage &passage, const FluidTable &fluids) const;
    /// Up to `mass` kg from the front, whatever arrives later.
    Parcel take(double mass) const;

private:
    /// Says whether it is a different fluid from what was behind.
    bool receive(const Passage &passage, const FluidTable &fluids) const;
};

} // namespace hardstart
