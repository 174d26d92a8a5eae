#pragma once

#include "core/circuit/element.h"
#include "core/circuit/pipe_friction.h"

#include <cmath>

namespace hardstart::circuit {

/// Near a working point, a branch's flow is flow + fromSlope·δp(from) − toSlope·δp(to).
struct Linearised {
    double flow = 0;      // kg/s
    double fromSlope = 0; // kg/s/Pa
    double toSlope = 0;
    bool shut = false; ///< a one-way branch that holds
    /// The tangent was taken where the pressure is heading, so a plain step along it is nearly
    /// exact.
    bool isAhead = false;
};

struct WorkingPoint {
    double fromPressure = 0; // Pa
    double toPressure = 0;   // Pa
    double flow = 0;         // kg/s
};

/// What a kilogram of an element's flow counts for in the row of one of its nodes.
struct Weight {
    double value = 1;
    double slope = 0; // per Pa at that node
};

Weight weightOf(const Displacement &end, const Bulk &unit, bool arrives, double pressure);

/// Lower bounds on the slopes that Newton's method uses. They change its path, and not its answer.
struct Damping {
    double slopeFloor = 0;    ///< least slope, as a share of the secant's; for choked branches
    double pressureFloor = 0; // Pa: gas conducts at least as it would here, even in a vacuum
    double secantShare = 0; ///< the same as slopeFloor, but only as far as a branch is from its law
};

/// The largest drop that a froth's liquid feels, as a share of the pressure upstream. It is a fit
/// to the critical flux of an isothermal froth, within 15% up to a gas share of a half.
inline double liquidChokeShare(double gasShare)
{
    return 1 / (1 + 7 * gasShare);
}

/// Pa: the largest drop from `up` that a liquid feels in a hole, where it flashes.
inline double flashingDrop(double vapourPressure, double flashShare, double up)
{
    return up - (1 - flashShare) * std::min(up, vapourPressure);
}

/// A source whose flow is an unknown with a row of its own gives the present flow, and no slopes.
Linearised linearise(const Law &law, WorkingPoint at, double dt, Damping damping = {});

/// A pipe with the media of its two nodes, and what it keeps between linearisations to save time.
/// It points to all three.
struct PipeMemo {
    PipeMemo(const PipeFriction &pipe, const Medium &atFrom, const Medium &atTo)
        : friction(&pipe), forward(&atFrom), backward(&atTo),
          leastResistance(pipe.leastResistance()), narrowestArea(pipe.narrowestArea())
    {
    }

    const PipeFriction *friction;
    const Medium *forward;
    const Medium *backward;
    double leastResistance;
    double narrowestArea; // m²
    FrictionMemo flowing;
    FrictionMemo choked;
};

/// The same answer for a pipe, sooner.
Linearised linearise(PipeMemo &pipe, WorkingPoint at, Damping damping);
Linearised linearise(const Cushion &law, WorkingPoint at, double dt);

/// kg/s that no pressure up to `ceiling` can push through.
double flowBound(const Law &law, double ceiling);
double flowBound(const PipeMemo &pipe, double ceiling);

/// The share of a restriction's boost that is left at this inlet pressure.
double suctionShare(const Restriction &restriction, double fromPressure);

/// The pressure at one end of an element that carries no flow, given the pressure at the other.
/// A one-way branch leaves `last` where it can.
double restingPressure(const Law &law, bool wantTo, double otherPressure, double last);

} // namespace hardstart::circuit
