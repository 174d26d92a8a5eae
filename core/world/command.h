#pragma once

#include "core/explorer/order.h"
#include "core/ship/edit.h"
#include "core/world/world_state.h"

#include <variant>

namespace hardstart {

/// Changes a design while it runs. A part that is put keeps its state, except for the tunables
/// whose designed value changes. What is removed spills its fluid.
struct EditShip {
    int ship = 0;
    Edit edit;
    QHash<QString, PartState> states; ///< by id: put parts that come back as they were, for undo
    /// The result, if the sender has worked it out. It saves time where it proves right.
    std::shared_ptr<const ShipPlan> expected;
};

/// Sets a live value and leaves the design alone.
struct SetTunable {
    int ship = 0;
    QString part;
    QString tunable;
    double value = 0;
};

/// A click on a part: flips its type's `operated` tunable, and tells its script. If that has
/// stopped, the click starts it again instead.
struct Operate {
    int ship = 0;
    QString part;
};

struct RunSequence {
    int ship = 0;
    SequenceKind kind = SequenceKind::Start;
};

struct Repair {
    int ship = 0;
    QString part; ///< empty for all
};

struct SetUnbreakable {
    bool unbreakable = false;
};

struct SetSurroundings {
    Surroundings surroundings = Surroundings::Space;
};

struct ConnectHose {
    Hose hose;
};

/// Takes off every hose at this ship, other than those of its docking ports.
struct DisconnectHoses {
    int ship = 0;
};

/// Lasts until the next.
struct Steer {
    int ship = 0;
    Helm helm;
};

struct SetGroup {
    int ship = 0;
    QString group;
    double level = 0; ///< 0 to 1
};

/// Refused, with the reason, if the ship cannot do it.
struct Engage {
    int ship = 0;
    Autopilot::Mode mode = Autopilot::Mode::Off;
    /// The heading or the height to hold, by default the present one; or the seconds that an
    /// approach should take.
    std::optional<double> value;
};

struct SetCourse {
    int ship = 0;
    Course course;
};

/// Tries the main engines on a copy of the ship, so that burns and delta-v can be foretold.
struct RateEngines {
    int ship = 0;
};

/// Fills the tanks and batteries of a ship parked on a pad or a runway.
struct Service {
    int ship = 0;
};

/// Restarts with the player's ship alone, flying free from another place.
struct Relocate {
    QString planet; ///< empty for deep space
    Launch launch;
};

/// Back to time zero: every ship as designed, at its launch. Near a planet or in a scenario it
/// waits for the player; otherwise it is about to begin its start sequence.
struct Restart {
};

/// Everything that a player can do.
using Command = std::variant<EditShip, SetTunable, Operate, RunSequence, Repair, SetUnbreakable,
                             SetSurroundings, ConnectHose, DisconnectHoses, Steer, SetGroup, Engage,
                             SetCourse, RateEngines, Service, Relocate, Restart, explorer::Order>;

} // namespace hardstart
