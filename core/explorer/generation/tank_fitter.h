#pragma once

#include "core/explorer/rule_book.h"
#include "core/parts/catalogue.h"
#include "core/ship/design.h"

namespace hardstart::explorer {

/// A tank that an engine was sized with, and where it fed.
struct Feed {
    PartDesign tank;
    std::vector<std::pair<Corner, PipeDesign>> lines;
    double share = 0; ///< of the volume
};

/// An engine with tanks of `volume` m³ in all above it, and their pressurant and relief valves.
/// Empty if some pipe has no way through.
std::optional<ShipDesign> withTanks(const ShipDesign &machinery, const std::vector<Feed> &feeds,
                                    double volume, const Recipe &recipe, const Catalogue &catalogue,
                                    Dice &dice);

} // namespace hardstart::explorer
