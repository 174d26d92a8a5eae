#pragma once

#include "core/parts/catalogue.h"
#include "core/world/ship.h"

namespace hardstart {

/// A ship after a change of design, and what the ledger must record.
struct Refit {
    Ship ship;
    double addedMass = 0;    // kg of fluid
    double spilledMass = 0;  // kg
    double gainedEnergy = 0; // J, net
    double swirl = 0;        // kg·m²/s, of what moves inside its parts
};

/// Carries a running ship's state over to a new design. What is new is filled as designed, and
/// what is gone spills. Parts in `states` take those, and those in `renewed` start afresh.
/// Throws InputError.
Refit refit(const Ship &ship, ShipDesign design, const QHash<QString, PartState> &states,
            const Catalogue &catalogue, const QSet<QString> &renewed = {});
Refit refit(const Ship &ship, std::shared_ptr<const ShipPlan> plan,
            const QHash<QString, PartState> &states, const Catalogue &catalogue,
            const QSet<QString> &renewed = {});

/// J in its fluids, walls, rotors and batteries.
double energyIn(const Ship &ship, const Catalogue &catalogue);

} // namespace hardstart
