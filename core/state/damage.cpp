#include "core/state/damage.h"

namespace hardstart {

void wreck(WorldState &world, Ship &ship, int part)
{
    PartState &state = ship.parts[part];
    state.broken = true;
    state.status = PartStatus::Broken;
    for (Parcel &store : state.stores)
        world.ledger.expel(Stock::of(store.takeAll()));
    ship.flight.rating = {};
}

bool isInTrouble(const PartState &part)
{
    if (part.status == PartStatus::Unsettled)
        return part.flows.front() > stillFlow;
    return part.broken || isWarning(part.status);
}

void wreckNearest(WorldState &world, Ship &ship, Vec2 point)
{
    int nearest = -1;
    double least = never;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const double away = (ship.design().parts[part].placement.at.centre() - point).length();
        if (away < least && !ship.parts[part].broken)
            std::tie(nearest, least) = std::pair(part, away);
    }
    if (nearest >= 0)
        wreck(world, ship, nearest);
}

void wreckAll(WorldState &world, Ship &ship)
{
    for (int part = 0; part < std::ssize(ship.parts); ++part)
        wreck(world, ship, part);
}

void loseShip(WorldState &world, Ship &ship, const QString &causeAndCure)
{
    if (ship.flight.situation != Situation::Crashed) {
        ship.flight.situation = Situation::Crashed;
        world.log(ship.id, {}, Event::Kind::Failure, causeAndCure);
    }
    ship.flight.autopilot = {};
}

} // namespace hardstart
