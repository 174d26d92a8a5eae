#include "core/explorer/rules/salvage_hose.h"

#include "core/base/names.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/crews.h"
#include "core/explorer/tanks.h"
#include "core/parts/fragments/tank_stores.h"
#include "core/state/editing.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct SalvageHoseText {
    Q_DECLARE_TR_FUNCTIONS(SalvageHose)
};

constexpr double pumpingTime = 5;  // s on the world's clock; the rest counts as labour
constexpr double leastMass = 0.05; // kg

bool isInReach(const GameState &game, int ship)
{
    return ship == game.player().id || ship == campaignOf(game).alongside;
}

std::optional<TankView> tankAt(const GameState &game, int shipId, const QString &id)
{
    const Ship *ship = isInReach(game, shipId) ? game.findShip(shipId) : nullptr;
    if (!ship)
        return {};
    return TankView::of(*ship, ship->plan->map.partIndex(id), game.catalogue->fluids);
}

PumpLoad between(const GameState &game, const Pump &order)
{
    const std::optional<TankView> from = tankAt(game, order.fromShip, order.fromTank);
    const std::optional<TankView> to = tankAt(game, order.toShip, order.toTank);
    if (!from || !to || from->offered() != to->fluid() ||
        (order.fromShip == order.toShip && order.fromTank == order.toTank))
        return {};
    return {to->fluid(), std::min({order.most, from->available(), to->room()})};
}

/// Says whether it goes on.
bool run(GameState &game, Transfer &transfer, double dt)
{
    const Pump order{transfer.fromShip, transfer.fromTank, transfer.toShip, transfer.toTank,
                     std::min(transfer.left, transfer.rate * dt)};
    const double mass = between(game, order).mass;
    const std::optional<TankView> source = tankAt(game, order.fromShip, order.fromTank);
    if (mass <= 0 || !source)
        return false;
    Ship &giver = game.ship(order.fromShip);
    Ship &taker = game.ship(order.toShip);
    Parcel &given = stirTank(giver.parts[giver.plan->map.partIndex(order.fromTank)]);
    Parcel &taken = stirTank(taker.parts[taker.plan->map.partIndex(order.toTank)]);
    taken.add(source->draw(given, mass));
    if (const std::optional<TankView> filled = tankAt(game, order.toShip, order.toTank))
        game.ledger.expel(Stock::of(filled->relieve(taken)));
    refreshReadingsAndMass(game, giver);
    refreshReadingsAndMass(game, taker);
    receive(game, transfer, mass);
    transfer.left -= mass;
    return transfer.left > 1e-9 && mass > order.most / 2;
}

} // namespace

PumpLoad pumpLoad(const GameState &game, const Pump &order)
{
    const PumpLoad found = between(game, order);
    return found.mass >= leastMass ? found : PumpLoad{};
}

std::vector<Pump> possiblePumps(const GameState &game, int fromShip, int toShip)
{
    const auto tanksOf = [&](int ship) {
        QStringList ids;
        for (const PartDesign &part : game.ship(ship).design().parts) {
            if (tankAt(game, ship, part.id))
                ids << part.id;
        }
        return ids;
    };
    std::vector<Pump> orders;
    const QStringList takers = tanksOf(toShip);
    for (const QString &from : tanksOf(fromShip)) {
        for (const QString &to : takers) {
            if (const Pump order{fromShip, from, toShip, to}; pumpLoad(game, order).mass > 0)
                orders.push_back(order);
        }
    }
    return orders;
}

void carryOut(GameState &game, const Pump &order)
{
    Campaign &campaign = campaignOf(game);
    if (!isInReach(game, order.fromShip) || !isInReach(game, order.toShip))
        throw InputError(SalvageHoseText::tr("The hose does not reach. Come alongside first"));
    const std::optional<TankView> from = tankAt(game, order.fromShip, order.fromTank);
    const std::optional<TankView> to = tankAt(game, order.toShip, order.toTank);
    if (!from || !to) {
        throw InputError(SalvageHoseText::tr("%1 is not a sound tank")
                             .arg(inQuotes(from ? order.toTank : order.fromTank)));
    }
    const FluidTable &fluids = game.catalogue->fluids;
    if (from->available() < leastMass)
        throw InputError(SalvageHoseText::tr("%1 is empty").arg(inQuotes(order.fromTank)));
    if (from->offered() != to->fluid()) {
        throw InputError(SalvageHoseText::tr("%1 gives %2, and %3 is built for %4")
                             .arg(inQuotes(order.fromTank), fluids[from->offered()].label,
                                  inQuotes(order.toTank), fluids[to->fluid()].label));
    }
    const double mass = pumpLoad(game, order).mass;
    if (mass == 0)
        throw InputError(SalvageHoseText::tr("%1 has no room").arg(inQuotes(order.toTank)));
    spendTime(game, rules().hoseLabour);
    campaign.transfers.push_back(
        {order.fromShip, order.fromTank, order.toShip, order.toTank, mass, mass / pumpingTime});
    if (order.fromShip != game.player().id)
        rob(game, order.fromShip);
}

void runHoses(GameState &game, double dt)
{
    std::vector<Transfer> &transfers = campaignOf(game).transfers;
    if (transfers.empty())
        return;
    for (Transfer &transfer : transfers) {
        if (!run(game, transfer, dt))
            transfer.left = 0;
    }
    std::erase_if(transfers, [](const Transfer &transfer) { return transfer.left == 0; });
    if (transfers.empty()) {
        Ship &ship = game.player();
        ship.flight.rating = {};
        game.log(ship.id, {}, Event::Kind::Notice, SalvageHoseText::tr("Pumping is done."));
    }
}

} // namespace hardstart::explorer
