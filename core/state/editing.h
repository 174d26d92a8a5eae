#pragma once

#include "core/ship/edit.h"
#include "core/state/refit.h"
#include "core/state/world_state.h"

/// Changes to a ship from outside the simulation, each entered in the ledger.
namespace hardstart {

/// Where a ship's pipes have burst.
struct BurstLine {
    Corner corner;
    double hole = 0; ///< as in LineContents
};
std::vector<BurstLine> burstLinesOf(const Ship &ship);

/// Changes a design while it runs. A part that is put keeps its state, except for the tunables
/// whose designed value changes. What is removed spills its fluid.
struct EditShip {
    int ship = 0;
    Edit edit;
    QHash<QString, PartState> states; ///< by id: put parts that come back as they were, for undo
    /// The result, if the sender has worked it out. It saves time where it proves right.
    std::shared_ptr<const ShipPlan> expected;
    std::vector<BurstLine> burstLines; ///< that come back as they were, for undo
};

/// Throws InputError, and then changes nothing. The plumbing must be made again afterwards, as
/// it must after adopt().
void editShip(WorldState &world, const EditShip &command);
/// Puts a refitted ship in the place of the one with its id.
void adopt(WorldState &world, Refit result);
/// Exchanges a part, with all that it holds, for one of the same design.
void replaceState(WorldState &world, Ship &ship, int part, PartState state);
/// Brings a ship's readings and its mass up to date, after a change to what it holds.
void refreshReadingsAndMass(const WorldState &world, Ship &ship);

bool hasPort(const WorldState &world, const Hose::End &end);

/// Lets a script that has stopped run again, with its memory as it was.
void restartScript(PartState &part);
/// The same for every part and pipe.
void restartScripts(Ship &ship);

} // namespace hardstart
