#pragma once

#include "core/analysis/problem.h"
#include "core/state/world_state.h"

#include <stop_token>

namespace hardstart {

/// The burn of a ship between one drop and the next.
struct StageFigures {
    int number = 0;            ///< how many drops come before it
    double deltaV = 0;         // m/s
    double burnTime = 0;       // s
    double thrust = 0;         // N: the most that it holds for a second
    double thrustToWeight = 0; ///< once it has started, and where it then is
    double mass = 0;           // kg
    double finalMass = 0;      // kg
    double steering = 0;       // N·m that can turn it while it burns, beyond what holds it straight
};

/// Whether a rocket will lift off, steer or stay stable.
struct Prospect {
    bool isGood = false;
    QString text; ///< translated
};

/// Hears after each step how many seconds a copy has burnt for.
using OnBurnt = std::function<void(double)>;

/// What a ship does when a copy of it is fired, kept from turning, until its last stage is spent.
struct DesignReport {
    enum class Ending {
        Spent,
        Endless, ///< it would burn for ever, as one fed by a supply does
        Unknown, ///< still burning when the trial gave up; the figures are lower bounds
    };

    double mass = 0;      // kg, before the burn
    double finalMass = 0; // kg
    Vec2 centreOfMass;    // m in the ship's frame, before the burn
    Vec2 force;           // N in the ship's frame: the most that it holds for a second
    double torque = 0;    // N·m about the centre of mass at that thrust, averaged over the burn
    double specificImpulse = 0; // s, over the burn
    double burnTime = 0;        // s for which it gives at least 5% of that thrust
    double deltaV = 0;          // m/s
    Ending ending = Ending::Spent;
    bool isAtSeaLevel = false;
    bool scripted = false; ///< a script was still running at the end
    QString firstOut;      ///< the tank or battery that runs out first; empty if none does
    Problems problems;
    QStringList cautions; ///< about what is no fault on a test stand, but would be in flight
    Vec2 thrustPoint;     // m in the ship's frame, on the thrust line
    std::vector<StageFigures> stages;     ///< those that burn, the first to fire first
    bool climbs = false;                  ///< it was fired on its way up through air
    double mostDynamicPressure = 0;       // Pa on that climb
    std::vector<Prospect> prospects;      ///< see checkFlight(), as for the next
    std::optional<Vec2> centreOfPressure; // m in the ship's frame

    double thrust() const { return force.length(); }
    /// m by which the thrust line passes to the right of the centre of mass.
    double offset() const { return thrust() > 0 ? torque / thrust() : 0; }

    /// Each figure's translated label and value, as the window and the command line show them.
    /// `firstOutName` stands in for that part's id.
    std::vector<std::pair<QString, QString>> lines(const QString &firstOutName = {}) const;
    QString deltaVText() const;
    QString burnTimeText() const;
    /// What to say in place of problems when there are none.
    QString verdict() const;
};

/// Fires a ship on from this state: at sea level if it is on the stand there, in the air of a
/// climb to orbit if it is in a planet's, and otherwise in a vacuum. Gives an empty report if
/// stopped.
DesignReport reportOn(const WorldState &state, int shipId, const std::stop_token &stop = {},
                      const OnBurnt &onBurnt = {});

} // namespace hardstart
