#include "core/scripting/catalogue_loader.h"

#include "core/parts/types/behaviours.h"
#include "core/scripting/flight_computer.h"
#include "core/scripting/mod_part.h"

namespace hardstart {

std::shared_ptr<const Catalogue> loadCatalogue(std::vector<Mod> mods)
{
    Behaviours behaviours = builtInBehaviours();
    behaviours.insert("flight-computer", makeFlightComputer);
    return Catalogue::load(std::move(mods), behaviours, scripting::readModPart);
}

} // namespace hardstart
