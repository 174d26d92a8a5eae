#pragma once

#include "core/explorer/rules.h"
#include "core/parts/catalogue.h"
#include "core/ship/design.h"

namespace hardstart::explorer {

/// What the designs of one contact are made from.
struct Yard {
    const std::shared_ptr<const Catalogue> &catalogue;
    Dice &dice;
    const Tier &tier;
    qint64 seed = 0;
    QString suffix; ///< ends every id, so that no two parts in a run share one
};

/// A whole ship: a drive, steering, power and whatever else the dice give it.
ShipDesign designShip(const Yard &yard, const Recipe &recipe);
/// The player's first, with a vent that will not shut.
ShipDesign designTub(const Yard &yard);
inline const QString leakId = "leak";
ShipDesign designStore(const Yard &yard);
ShipDesign designAsteroid(const Yard &yard);
/// Parts for sale, side by side: some gear, and `fromDrives` out of the tier's drives.
ShipDesign designStock(const Yard &yard, double gearShare, int fromDrives);

/// Throws InputError if a mod's finds name what the catalogue lacks, or cannot be built.
void checkFinds(const Mod &mod, const Catalogue &catalogue);

} // namespace hardstart::explorer
