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

/// A ship, and the faults that it is to be given.
struct Outfit {
    ShipDesign design;
    Dossier dossier;
    std::vector<Fault> faults;
};

/// A whole ship: a drive, steering, power and whatever else the dice give it. It may carry spares
/// for its faults, which are of the kinds that `suits` accepts.
Outfit designShip(const DesignBrief &brief, const Recipe &recipe, int faults,
                  const std::function<bool(const FaultKind &)> &suits);
/// The player's first, with a vent that will not shut.
Outfit designStart(const DesignBrief &brief, const Start &start);
inline const QString leakId = "leak";
ShipDesign designStore(const DesignBrief &brief);
ShipDesign designAsteroid(const DesignBrief &brief);
ShipDesign designGate();
/// Parts for sale: some gear, and `fromDrives` out of the tier's drives.
std::vector<PartDesign> designStock(const DesignBrief &brief, double gearShare, int fromDrives);
PartDesign designGear(const DesignBrief &brief, const Gear &gear);
/// Loose parts, as they come from a donor.
std::vector<Item> itemsFrom(const GameState &game, const DesignBrief &brief,
                            std::vector<PartDesign> parts, const QString &donor);

/// Throws InputError if a mod's finds name what the catalogue lacks, or cannot be built.
void checkFinds(const Mod &mod, const Catalogue &catalogue);

} // namespace hardstart::explorer
