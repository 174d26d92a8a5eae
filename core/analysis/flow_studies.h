#pragma once

#include "core/state/world_state.h"

#include <functional>
#include <stop_token>

/// Questions about how a ship's fluid moves.
namespace hardstart {

/// One part, or the pipes between two, on a fluid's way.
struct PathStage {
    QString part;              ///< empty for pipes
    double inletPressure = 0;  // Pa
    double outletPressure = 0; // Pa
};

/// The way that most fluid takes through a part, from a tank to where it ends. For an empty id,
/// through the part with the most thrust. Empty if nothing flows there.
std::vector<PathStage> pressurePath(const Ship &ship, const QString &through);

/// Points are flow in kg/s against rise in Pa.
struct PumpCurve {
    std::vector<Vec2> points; ///< at its present speed, from shut-off to no rise
    Vec2 workingPoint;
};

/// Empty unless the part is a pump.
std::optional<PumpCurve> pumpCurve(const Ship &ship, int part);

/// Fires a design afresh for each of several values of one tunable.
struct Sweep {
    QString tunable; ///< "part.tunable"
    std::function<double(const Ship &)> read;
    double from = 0;
    double to = 1;
    int steps = 11;
    double seconds = 10; ///< of each firing, at the end of which it is read
    PartLimits limits;   ///< kept in each firing, though the swept tunable may pass its own

    struct Point {
        double value = 0;
        std::optional<double> reading; ///< empty if the design was refused
        bool failed = false;           ///< something broke
    };

    /// Calls `found` with each point in turn. Throws InputError for an unknown tunable.
    void run(const std::shared_ptr<const Catalogue> &catalogue, const ShipPlan &plan,
             const std::function<void(const Point &)> &found,
             const std::stop_token &stop = {}) const;
};

} // namespace hardstart
