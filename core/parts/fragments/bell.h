#pragma once

#include "core/fluids/fluid_table.h"
#include "core/parts/liner.h"

namespace hardstart {

/// The shape of a nozzle, and what that makes of a flow. docs/thrust-chambers.md gives the model.
struct Bell {
    struct Jet {
        double thrust = 0;    // N
        double separated = 0; ///< the share of the exit's area that the jet has left
    };

    /// From `flow` kg/s of a parcel's make-up, into air at `ambient` Pa.
    Jet jet(const FluidTable &fluids, const Parcel &parcel, const FluidState &gas, double flow,
            double ambient) const;
    Liner liner() const;
    double wallArea() const; // m²

    double throat = 0; // m
    double areaRatio = 1;
    double length = 1;  ///< as a share of a 15° cone's
    double opening = 1; ///< the share of its throat that is open
};

} // namespace hardstart
