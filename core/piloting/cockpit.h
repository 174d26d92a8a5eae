#pragma once

#include "core/piloting/steering.h"
#include "core/state/control_groups.h"

namespace hardstart {

/// What the autopilot's modes share during one step.
struct Cockpit {
    WorldState &world;
    Ship &ship;
    double dt = 0; // s
    const Retune &retune;

    Autopilot &autopilot() const { return ship.flight.autopilot; }
    const Planet &planet() const { return world.around(ship); }
    void enter(Autopilot::Stage stage) const;

    /// 0 to 1, of the main engines.
    double throttle() const;
    void setThrottle(double level) const;
    /// The heading at which the main engines push along a direction in space.
    double headingToPush(Vec2 direction) const;
    /// Shuts the main engines down, says why, and falls back to killing spin.
    SteeringDemand finish(Event::Kind kind, const QString &message) const;
};

// One step of each family of modes. The ship's engines must have been rated.

/// Flies the first of the course's burns, and removes it when it is done.
SteeringDemand flyBurn(const Cockpit &cockpit);
/// s until a burn needs the autopilot to act. 0 once it does.
double untilBurn(const WorldState &world, const Ship &ship, const Burn &burn);
/// s for which the first burn can go on as it is, at any stage.
double untilBurnNeedsCare(const WorldState &world, const Ship &ship);

/// For Approach and Dock. The check throws InputError if the ship could not stop at its target.
void checkApproach(const WorldState &world, const Ship &ship, bool docks, double duration);
SteeringDemand flyApproach(const Cockpit &cockpit);
/// s for which the last stretch of an approach can go on as it is.
double untilClosingNeedsCare(const WorldState &world, const Ship &ship);

/// For Ascend.
SteeringDemand flyAscent(const Cockpit &cockpit);

/// Notices when a stage is spent, and lights the next once it is clear and settled. It runs whether
/// or not the autopilot does. Gives the m/s² that settling asks of the thrusters, in space.
Vec2 tendStages(const Cockpit &cockpit);

/// For Hover and Land.
SteeringDemand flyOnThrust(const Cockpit &cockpit);
/// s for which a ship that is to land can still coast, at least.
double untilBraking(const WorldState &world, const Ship &ship);

} // namespace hardstart
