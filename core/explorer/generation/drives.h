#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/rule_book.h"
#include "core/parts/catalogue.h"
#include "core/ship/design.h"

namespace hardstart::explorer {

/// Begins the id of a drive's bottle of pressurant.
inline const QString pressurantId = "helium";

struct Drive {
    ShipDesign design;
    Dossier dossier;
};

/// An engine that the sizer has designed for propellants and goals of its own, with tanks laid out
/// round it. Only one with a turbine is fired first. Throws InputError if none can be made.
Drive makeDrive(const Recipe &recipe, const DriveExamples &examples,
                const std::shared_ptr<const Catalogue> &catalogue, Dice &dice);

} // namespace hardstart::explorer
