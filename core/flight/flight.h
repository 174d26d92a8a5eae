#pragma once

#include "core/base/units.h"
#include "core/hex/vec2.h"

#include <vector>

#include <QStringList>

namespace hardstart {

/// Where a ship begins, and returns to on a restart. Directions are taken from the local vertical.
struct Launch {
    double along = 0;      // m
    double altitude = 0;   // m
    Vec2 velocity;         // m/s: along, and up
    double heading = 0;    // rad anticlockwise from straight up
    bool orbiting = false; ///< adds the speed of a circular orbit
    bool landed = false;   ///< stands on the ground, whatever the altitude

    bool operator==(const Launch &) const = default;
};

enum class Situation { Flying, Moving, Parked, Crashed };

/// What the player's steering keys ask for, each from -1 to 1.
struct Helm {
    Vec2 slide;      ///< in the ship's own frame
    double turn = 0; ///< anticlockwise

    bool operator==(const Helm &) const = default;
};

/// A planned change of velocity. The real burn is centred on its time.
struct Burn {
    double time = 0; // s, on the world's clock
    Vec2 deltaV;     // m/s still to gain

    bool operator==(const Burn &) const = default;
};

/// Where the player means to go.
struct Course {
    int ship = -1;           ///< the target's id, or -1
    QString site;            ///< or else the site that is the target
    std::vector<Burn> burns; ///< soonest first

    bool operator==(const Course &) const = default;
};

struct Autopilot {
    enum class Mode {
        Off,
        KillSpin,
        Heading,
        Prograde,
        Retrograde,
        Target,   ///< points at it
        Burn,     ///< flies the course's burns
        Approach, ///< plans and flies its own, and stops alongside the target
        Dock,     ///< the same, and goes on to dock
        Hover,
        Land,   ///< upright, on the course's site or else wherever it can stop
        Ascend, ///< to a round orbit
    };
    enum class Stage { Waiting, Settling, Firing, Tailing, Trimming, Closing };

    Mode mode = Mode::Off;
    Stage stage = Stage::Waiting;
    double inStage = 0;  // s
    double heading = 0;  // rad: from the vertical for Mode::Heading, from +y during a burn
    double height = 0;   // m over the ground, to hover at; or over the datum, of the orbit wanted
    double duration = 0; // s that an approach's first crossing should take; 0 leaves it open
};

/// What the steering remembers from one step to the next.
struct Steering {
    bool active = false;     ///< some part is being steered
    bool unable = false;     ///< the layout cannot do what is asked
    double expectedSpin = 0; // rad/s
    double lastStep = 0;     // s; 0 if it was not holding an attitude
    double disturbance = 0;  // rad/s² from thrust and air, as learnt
};

/// What the main engines did at full throttle, in a trial on a copy of the ship.
struct EngineRating {
    struct Draw {
        QString tank;
        double rate = 0; // kg/s
    };

    bool known = false; ///< any change to the ship clears it
    Vec2 thrust;        // N in the ship's frame
    double flow = 0;    // kg/s
    double lag = 0;     // s of full thrust lost in starting
    double tail = 0;    // s of full thrust given after shutting down
    double shed = 0;    // kg of stages that their start drops
    std::vector<Draw> draws;
    double thrusterSpeed = 0; // m/s of the steering thrusters' exhaust, in the same kind of trial
};

/// How far the change from one stage to the next has got.
struct Staging {
    QStringList lighting; ///< the engines that are to light, once clear and settled
    double throttle = 0;  ///< that they take over
    double waited = 0;    // s since the drop
    double peak = 0;      // N at full throttle, of the engines that will be dropped next
    double faint = 0;     // s for which they have been out, or their tanks dry
    bool isSpent = false;
};

/// Where delta-v has gone, other than into speed. Each is in m/s, along the path.
struct Losses {
    double gravity = 0; ///< under thrust
    double drag = 0;    ///< under thrust, or on the way up
    double steering = 0;
};

/// All that a ship's state holds about being flown.
struct Flight {
    Launch launch;
    QString body;          ///< in whose frame it is, if that is not the world's planet
    bool isLate = false;   ///< it joined a world that was already under way
    double launchMass = 0; // kg when it first made thrust
    bool debris = false;   ///< has come off another ship
    bool dormant = false;  ///< only drifts: nothing in it flows, boils or costs time
    Situation situation = Situation::Flying;
    double aloft = 0;                         // s since it touched the ground
    double still = 0;                         // s that it has been at rest on the ground
    double skinTemperature = roomTemperature; // K
    Vec2 gained;                              // m/s from thrust during the last step
    Helm helm;
    Course course;
    Autopilot autopilot;
    Steering steering;
    EngineRating rating;
    Staging staging;
    Losses losses;

    /// Whether it may be left where it is for a long step.
    bool isResting() const { return still >= 1; }
};

} // namespace hardstart
