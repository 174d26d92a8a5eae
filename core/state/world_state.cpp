#include "core/state/world_state.h"

#include "core/base/input_error.h"
#include "core/ship/rigging.h"
#include "core/state/refit.h"
#include "core/state/sequencer.h"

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
    const Ship bare{.id = nextShipId, .plan = std::make_shared<ShipPlan>(ShipDesign{}, *catalogue)};
    Refit built = refit(bare, std::move(design), *catalogue);
    built.ship.body.position = {};
    beginSequence(built.ship, SequenceKind::Start);
    (ticks == 0 ? ledger.mass.initial : ledger.mass.supplied) += built.added.mass;
    (ticks == 0 ? ledger.energy.initial : ledger.energy.supplied) += built.added.energy;
    ships.push_back(std::move(built.ship));
    return nextShipId++;
}

void WorldState::removeShip(int id)
{
    ledger.expel(stockIn(ships[shipIndex(id)], *catalogue));
    std::erase_if(hoses,
                  [id](const Hose &hose) { return hose.from.ship == id || hose.to.ship == id; });
    ships.erase(ships.begin() + shipIndex(id));
    for (Ship &ship : ships) {
        if (ship.flight.course.ship != id)
            continue;
        ship.flight.course.ship = -1;
        log(ship.id, {}, Event::Kind::Notice,
            QCoreApplication::translate("World",
                                        "The target has been lost from sight, and is cleared."));
    }
}

const Planet &WorldState::around(const Ship &ship) const
{
    if (surroundings != Surroundings::Space)
        return catalogue->planet({});
    return catalogue->planet(ship.flight.body.isEmpty() ? planet : ship.flight.body);
}

Air WorldState::airAround(const Ship &ship) const
{
    constexpr double seaLevelDensity = 1.225; // kg/m³
    if (surroundings == Surroundings::TestStand || standPressure > 0)
        return {seaLevelDensity * standPressure / atmosphere, standPressure};
    // A trial in guided flight gives an aircraft the air that it needs.
    if (surroundings == Surroundings::SeaLevel ||
        (surroundings == Surroundings::Guided && ship.plan->rigging().breathes))
        return {seaLevelDensity, atmosphere};
    return around(ship).air(ship.body.position);
}

bool WorldState::isDocked(int id) const
{
    return std::ranges::any_of(
        berths, [id](const Berth &berth) { return berth.ship == id || berth.otherShip == id; });
}

const Ship *WorldState::findShip(int id) const
{
    const auto found = std::ranges::find(ships, id, &Ship::id);
    return found == ships.end() ? nullptr : &*found;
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
        energy += stockIn(ship, *catalogue).energy;
    return energy;
}

void WorldState::log(int shipId, const QString &part, Event::Kind kind, const QString &message,
                     std::optional<Vec2> at)
{
    constexpr qsizetype mostKept = 500;
    const Ship *source = findShip(shipId);
    if (source && (source->flight.debris || source->isSilent))
        return;
    if (events.size() >= mostKept)
        events.removeFirst();
    events.append({time, shipId, part, kind, message, at});
    ++eventCount;
}

} // namespace hardstart
