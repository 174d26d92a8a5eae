#include "core/explorer/salvage_hose.h"

#include "core/explorer/crews.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/explorer/tanks.h"
#include "core/units/names.h"
#include "core/world/editing.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SalvageHose)
};

constexpr double pumpingTime = 5;  // s on the world's clock; the rest counts as labour
constexpr double leastMass = 0.05; // kg

bool isInReach(const WorldState &world, int ship)
{
    return ship == world.ships.front().id || ship == campaignOf(world).alongside;
}

std::optional<TankView> tankAt(const WorldState &world, int shipId, const QString &id)
{
    const Ship *ship = isInReach(world, shipId) ? world.findShip(shipId) : nullptr;
    if (!ship)
        return {};
    return TankView::of(*ship, ship->plan->map.partIndex(id), world.catalogue->fluids);
}

Flowable between(const WorldState &world, const Pump &order)
{
    const std::optional<TankView> from = tankAt(world, order.fromShip, order.fromTank);
    const std::optional<TankView> to = tankAt(world, order.toShip, order.toTank);
    if (!from || !to || from->offered() != to->fluid() ||
        (order.fromShip == order.toShip && order.fromTank == order.toTank))
        return {};
    return {to->fluid(), std::min({order.most, from->available(), to->room()})};
}

/// Says whether it goes on.
bool run(WorldState &world, Transfer &transfer, double dt)
{
    const Pump order{transfer.fromShip, transfer.fromTank, transfer.toShip, transfer.toTank,
                     std::min(transfer.left, transfer.rate * dt)};
    const double mass = between(world, order).mass;
    const std::optional<TankView> source = tankAt(world, order.fromShip, order.fromTank);
    if (mass <= 0 || !source)
        return false;
    Ship &giver = world.ships[world.shipIndex(order.fromShip)];
    Ship &taker = world.ships[world.shipIndex(order.toShip)];
    Parcel &given = giver.parts[giver.plan->map.partIndex(order.fromTank)].stores[0];
    Parcel &taken = taker.parts[taker.plan->map.partIndex(order.toTank)].stores[0];
    taken.add(source->draw(given, mass));
    if (const std::optional<TankView> filled = tankAt(world, order.toShip, order.toTank))
        world.ledger.expel(Stock::of(filled->relieve(taken)));
    takeStock(world, giver);
    takeStock(world, taker);
    receive(world, transfer, mass);
    transfer.left -= mass;
    return transfer.left > 1e-9 && mass > order.most / 2;
}

} // namespace

Flowable flowable(const WorldState &world, const Pump &order)
{
    const Flowable found = between(world, order);
    return found.mass >= leastMass ? found : Flowable{};
}

std::vector<Pump> possiblePumps(const WorldState &world, int fromShip, int toShip)
{
    const auto tanksOf = [&](int ship) {
        QStringList ids;
        for (const PartDesign &part : world.ships[world.shipIndex(ship)].design().parts) {
            if (tankAt(world, ship, part.id))
                ids << part.id;
        }
        return ids;
    };
    std::vector<Pump> orders;
    const QStringList takers = tanksOf(toShip);
    for (const QString &from : tanksOf(fromShip)) {
        for (const QString &to : takers) {
            if (const Pump order{fromShip, from, toShip, to}; flowable(world, order).mass > 0)
                orders.push_back(order);
        }
    }
    return orders;
}

void carryOut(WorldState &world, const Pump &order)
{
    Campaign &campaign = campaignOf(world);
    if (!isInReach(world, order.fromShip) || !isInReach(world, order.toShip))
        throw InputError(Text::tr("The hose does not reach. Come alongside first"));
    const std::optional<TankView> from = tankAt(world, order.fromShip, order.fromTank);
    const std::optional<TankView> to = tankAt(world, order.toShip, order.toTank);
    if (!from || !to) {
        throw InputError(
            Text::tr("%1 is not a sound tank").arg(inQuotes(from ? order.toTank : order.fromTank)));
    }
    const FluidTable &fluids = world.catalogue->fluids;
    if (from->available() < leastMass)
        throw InputError(Text::tr("%1 is empty").arg(inQuotes(order.fromTank)));
    if (from->offered() != to->fluid()) {
        throw InputError(Text::tr("%1 gives %2, and %3 is built for %4")
                             .arg(inQuotes(order.fromTank), fluids[from->offered()].label,
                                  inQuotes(order.toTank), fluids[to->fluid()].label));
    }
    const double mass = flowable(world, order).mass;
    if (mass == 0)
        throw InputError(Text::tr("%1 has no room").arg(inQuotes(order.toTank)));
    spendTime(world, rules().hoseLabour);
    campaign.transfers.push_back(
        {order.fromShip, order.fromTank, order.toShip, order.toTank, mass, mass / pumpingTime});
    if (order.fromShip != world.ships.front().id)
        rob(world, order.fromShip);
}

void runHoses(WorldState &world, double dt)
{
    std::vector<Transfer> &transfers = campaignOf(world).transfers;
    if (transfers.empty())
        return;
    for (Transfer &transfer : transfers) {
        if (!run(world, transfer, dt))
            transfer.left = 0;
    }
    std::erase_if(transfers, [](const Transfer &transfer) { return transfer.left == 0; });
    if (transfers.empty()) {
        Ship &ship = world.ships.front();
        ship.flight.rating = {};
        world.log(ship.id, {}, Event::Kind::Notice, Text::tr("Pumping is done."));
    }
}

} // namespace hardstart::explorer
