#include "core/explorer/rules/salvage_hose.h"

#include "core/base/names.h"
#include "core/circuit/pipe_friction.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/crews.h"
#include "core/explorer/tanks.h"
#include "core/fluids/find_root.h"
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

/// W that go into the fluid.
double hosePower(const Campaign &campaign)
{
    constexpr double own = 3000;
    constexpr double mostLent = 12000; // which is what the ship can feed it
    double lent = 0;
    for (const Item &item : campaign.hold) {
        const Capabilities &can = item.design.type->capabilities;
        if (item.design.type->name != "electric-pump" || item.state.broken || item.grade.seized)
            continue;
        // Near its best point, with water.
        const double rise = item.state[can.shutoffPressure];
        lent = std::max(lent, 0.5 * rise * circuit::areaOfBore(item.state[can.bore]) *
                                  std::sqrt(0.5 * rise / 1000));
    }
    return own + std::min(lent, mostLent);
}

/// kg/s of a liquid at which the pump's power meets the rise and the hose's friction.
double liquidFlow(const Convector &liquid, double rise, double power)
{
    constexpr double bore = 0.02;      // m
    constexpr double roughness = 1e-5; // m
    constexpr double length = 30;      // m
    circuit::FrictionCurves curves;
    circuit::PipeFriction hose;
    hose.addSection(bore, roughness, length, curves);
    const auto excess = [&](double flow) {
        return flow / liquid.density *
                   (rise + hose.loss(flow, liquid.viscosity).value / (2 * liquid.density)) -
               power;
    };
    return findRoot(excess, {1e-4, 1e3}, 1, power, 1e-6);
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

double hoseTime(const GameState &game, const Pump &order)
{
    constexpr int stages = 8;
    constexpr double leastRatio = 1.2; // for the hose's own loss
    const std::optional<TankView> from = tankAt(game, order.fromShip, order.fromTank);
    const std::optional<TankView> to = tankAt(game, order.toShip, order.toTank);
    const auto [fluid, mass] = pumpLoad(game, order);
    if (!from || !to || mass == 0)
        return 0;
    const double power = hosePower(campaignOf(game));
    const Vessel &source = from->vessel();
    if (source.liquid.parcel.massOf({fluid}) > 0)
        return rules().hoseLabour +
               mass / liquidFlow(source.liquid.convector,
                                 std::max(0.0, to->vessel().pressure - source.pressure), power);
    // A gas is squeezed at one temperature, by a ratio that grows as it goes.
    double work = 0;
    for (int stage = 0; stage < stages; ++stage) {
        const double moved = mass * (stage + 0.5) / stages;
        const double ratio = (to->held() + moved) / to->vessel().gas.volume * source.gas.volume /
                             (from->available() - moved);
        work += mass / stages * game.catalogue->fluids[fluid].gasConstant * source.gas.temperature *
                std::log(std::max(leastRatio, ratio));
    }
    return rules().hoseLabour + work / power;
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
    spendTime(game, hoseTime(game, order));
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
