#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/rule_book.h"
#include "core/parts/catalogue.h"
#include "core/ship/design.h"

namespace hardstart::explorer {

/// What the designs of one contact are made from.
struct DesignBrief {
    const std::shared_ptr<const Catalogue> &catalogue;
    const DriveExamples &examples;
    Dice &dice;
    const Tier &tier;
    qint64 seed = 0;
    QString suffix; ///< ends every id, so that no two parts in a run share one
};

/// A whole ship: a drive, steering, power and whatever else the dice give it.
ShipDesign designShip(const DesignBrief &brief, const Recipe &recipe);
/// The player's first, with a vent that will not shut.
ShipDesign designTub(const DesignBrief &brief);
inline const QString leakId = "leak";
ShipDesign designStore(const DesignBrief &brief);
ShipDesign designAsteroid(const DesignBrief &brief);
/// Parts for sale, side by side: some gear, and `fromDrives` out of the tier's drives.
ShipDesign designStock(const DesignBrief &brief, double gearShare, int fromDrives);

/// Throws InputError if a mod's finds name what the catalogue lacks, or cannot be built.
void checkFinds(const Mod &mod, const Catalogue &catalogue);

} // namespace hardstart::explorer
