#pragma once

#include "core/parts/catalogue.h"
#include "core/state/ledger.h"
#include "core/state/ship.h"

namespace hardstart {

/// A ship after a change of design, and what the ledger must record.
struct Refit {
    Ship ship;
    Stock added;
    Stock removed;            ///< with its parts
    std::vector<Parcel> left; ///< by old junction: what no pipe is left to hold
    double swirl = 0;         // kg·m²/s, of what moves inside its parts
};

struct RefitOrders {
    QHash<QString, PartState> states;            ///< for the parts of these ids
    QHash<QString, std::vector<double>> renewed; ///< parts that start afresh, with this tuning
    /// Keeps the automatic pressure ratings, as a repair or a split does. Otherwise they are worked
    /// out afresh, from the design and from the pressures now held.
    bool keepsRatings = false;
};

/// Carries a running ship's state over to a new design. What is new is filled as designed, and
/// what is gone spills. Throws InputError.
Refit refit(const Ship &ship, ShipDesign design, const Catalogue &catalogue,
            const RefitOrders &orders = {});
Refit refit(const Ship &ship, std::shared_ptr<const ShipPlan> plan, const Catalogue &catalogue,
            const RefitOrders &orders = {});

/// In its fluids, walls, rotors and batteries.
Stock stockIn(const PartType &type, PartState state, const Catalogue &catalogue);
Stock stockIn(const Ship &ship, const Catalogue &catalogue);

} // namespace hardstart
