#pragma once

#include "core/state/editing.h"

/// The commands that change the physical world, beside EditShip. World carries them out.
namespace hardstart {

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
    QString engine; ///< the id of a main nozzle; empty for the whole ship
};

/// Asks for a share of full thrust. It neither starts an engine nor stops one.
struct SetThrottle {
    int ship = 0;
    double level = 1;
    QString engine; ///< likewise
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

/// Fills the tanks and batteries of a ship parked on a pad or a runway.
struct Service {
    int ship = 0;
};

} // namespace hardstart
