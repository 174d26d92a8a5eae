#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/rule_book.h"
#include "core/parts/catalogue.h"
#include "core/ship/design.h"

namespace hardstart::explorer {

/// Begins the id of a drive's bottle of pressurant.
inline const QString pressurantId = "helium";

/// The machinery of a recipe's example at a size of its own, with tanks laid out afresh.
ShipDesign makeDrive(const Recipe &recipe, const DriveExamples &examples,
                     const Catalogue &catalogue, Dice &dice);

} // namespace hardstart::explorer
