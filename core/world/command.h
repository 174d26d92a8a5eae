#pragma once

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
};

/// Sets a live value and leaves the design alone.
struct SetTunable {
    int ship = 0;
    QString part;
    QString tunable;
    double value = 0;
};

/// A click on a part: flips its type's `operated` tunable.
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

/// Back to time zero: every ship as designed, about to begin its start sequence.
struct Restart {
};

/// Everything that a player can do.
using Command = std::variant<EditShip, SetTunable, Operate, RunSequence, Repair, SetUnbreakable,
                             SetSurroundings, ConnectHose, Restart>;

} // namespace hardstart
