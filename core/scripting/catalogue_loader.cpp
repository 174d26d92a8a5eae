#include "core/scripting/catalogue_loader.h"

#include "core/scripting/flight_computer.h"
#include "core/scripting/mod_part.h"

namespace hardstart {

std::shared_ptr<const Catalogue> loadCatalogue(std::vector<Mod> mods)
{
    return Catalogue::load(std::move(mods), {{"flight-computer", makeFlightComputer}},
                           scripting::readModPart);
}

} // namespace hardstart
