#include "core/world/world_state.h"

#include "core/units/input_error.h"
#include "core/world/refit.h"

#include <algorithm>

namespace hardstart {

WorldState WorldState::withShip(std::shared_ptr<const Catalogue> catalogue, ShipDesign design,
                                Surroundings surroundings)
{
    WorldState world{.catalogue = std::move(catalogue), .surroundings = surroundings};
    world.addShip(std::move(design));
    return world;
}

int WorldState::addShip(ShipDesign design)
{
    Ship bare{.plan = std::make_shared<ShipPlan>(ShipDesign{}, *catalogue)};
    for (const Ship &other : ships)
        bare.id = std::max(bare.id, other.id + 1);
    Refit built = refit(bare, std::move(design), {}, *catalogue);
    built.ship.body.position = {};
    (ticks == 0 ? ledger.mass.initial : ledger.mass.supplied) += built.addedMass;
    (ticks == 0 ? ledger.energy.initial : ledger.energy.supplied) += built.gainedEnergy;
    ships.push_back(std::move(built.ship));
    return bare.id;
}

int WorldState::shipIndex(int id) const
{
    const auto found = std::ranges::find(ships, id, &Ship::id);
    if (found == ships.end())
        throw InputError(QCoreApplication::translate("World", "There is no ship %1").arg(id));
    return static_cast<int>(found - ships.begin());
}

double WorldState::storedMass() const
{
    double mass = 0;
    for (const Ship &ship : ships) {
        for (const PartState &part : ship.parts)
            mass += part.fluidMass();
        for (const LineContents &line : ship.lines)
            mass += line.mass();
    }
    return mass;
}

double WorldState::storedEnergy() const
{
    double energy = 0;
    for (const Ship &ship : ships)
        energy += energyIn(ship, *catalogue);
    return energy;
}

void WorldState::log(int ship, const QString &part, Event::Kind kind, const QString &message)
{
    constexpr qsizetype mostKept = 500;
    if (events.size() >= mostKept)
        events.removeFirst();
    events.append({time, ship, part, kind, message});
    ++eventCount;
}

} // namespace hardstart
