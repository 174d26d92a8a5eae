#pragma once

#include "core/parts/catalogue.h"

namespace hardstart {

/// The whole catalogue, with the parts that run scripts. See Catalogue::load().
std::shared_ptr<const Catalogue> loadCatalogue(std::vector<Mod> mods = {});

} // namespace hardstart
