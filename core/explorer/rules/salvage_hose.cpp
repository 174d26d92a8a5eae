#include "core/explorer/rules/salvage_hose.h"

#include "core/base/names.h"
#include "core/circuit/pipe_friction.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/crews.h"
#include "core/explorer/tanks.h"
#include "core/parts/fragments/tank_ports.h"
#include "core/plumbing/wired_hose.h"
#include "core/ship/joined_ports.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct SalvageHoseText {
    Q_DECLARE_TR_FUNCTIONS(SalvageHose)
};

constexpr double hoseBore = 0.025; // m
constexpr double hoseLength = 80;  // m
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
    return {to->fluid(), std::min({order.most, from->drawable(), to->room()})};
}

/// W that go into the fluid in each of so many hoses, which share a pump that is lent.
double hosePower(const Campaign &campaign, size_t hoses)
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
    return own + std::min(lent, mostLent) / static_cast<double>(hoses);
}

Pump orderOf(const Transfer &transfer)
{
    return {transfer.fromShip, transfer.fromTank, transfer.toShip, transfer.toTank, transfer.left};
}

bool serves(const Hose &hose, const Transfer &transfer)
{
    return hose.pump && hose.from.ship == transfer.fromShip &&
           hose.from.part == transfer.fromTank && hose.to.ship == transfer.toShip &&
           hose.to.part == transfer.toTank;
}

/// Empty if the order can move nothing.
std::optional<Hose> hoseFor(const GameState &game, const Pump &order, double power)
{
    constexpr double ventMargin = 1.03;
    const std::optional<TankView> from = tankAt(game, order.fromShip, order.fromTank);
    const std::optional<TankView> to = tankAt(game, order.toShip, order.toTank);
    if (!from || !to || pumpLoad(game, order).mass == 0)
        return {};
    const auto endAt = [&](int id, const QString &tank) {
        const Ship &ship = game.ship(id);
        const PartType &type = *ship.design().parts[ship.plan->map.partIndex(tank)].type;
        return Hose::End{
            id, tank, type.ports[from->isWet() ? TankPorts::liquidPort : TankPorts::gasPort].name};
    };
    return Hose{.from = endAt(order.fromShip, order.fromTank),
                .to = endAt(order.toShip, order.toTank),
                .bore = hoseBore,
                .length = hoseLength,
                .pump = Hose::Pump{power, ventMargin *
                                              std::max(to->loadPressure(), to->vessel().pressure)}};
}

/// Whether there is more to pump, by the tanks' own gauges. A bottle that the filling has warmed
/// comes to its pressure before it has its mass.
bool goesOn(const GameState &game, const Hose &hose, const Transfer &transfer)
{
    constexpr double overfill = 1.05; // of a bottle's pressure
    const Ship &giver = game.ship(transfer.fromShip);
    const Ship &taker = game.ship(transfer.toShip);
    const int from = giver.plan->map.partIndex(transfer.fromTank);
    const int to = taker.plan->map.partIndex(transfer.toTank);
    if (transfer.left < leastMass / 2 || !isInReach(game, giver.id) || !isInReach(game, taker.id) ||
        giver.parts[from].broken || taker.parts[to].broken ||
        game.player().flight.autopilot.mode >= Autopilot::Mode::Burn)
        return false;
    if (giver.design().parts[from].type->portIndex(hose.from.port) == TankPorts::liquidPort)
        return giver.liquidIn(from) > leastMass / 2;
    const PartState &bottle = taker.parts[to];
    return giver.parts[from].pressures.front() > TankView::heelPressure &&
           bottle.pressures.front() < overfill * bottle[taker.capabilities(to).tank.pressure];
}

/// Gives each transfer a hose, and ends those that can have none. Says whether any is new.
bool rigHoses(GameState &game)
{
    Campaign &campaign = campaignOf(game);
    const size_t before = game.hoses.size();
    const double power = hosePower(campaign, std::max<size_t>(1, campaign.transfers.size()));
    for (Transfer &transfer : campaign.transfers) {
        const auto rigged = std::ranges::find_if(
            game.hoses, [&](const Hose &hose) { return serves(hose, transfer); });
        if (rigged != game.hoses.end()) {
            if (std::optional<Hose::Pump> &pump = rigged->pump)
                pump->power = power;
        } else if (const std::optional<Hose> hose = hoseFor(game, orderOf(transfer), power)) {
            game.hoses.push_back(*hose);
            game.ship(transfer.fromShip).flight.dormant = false;
            game.ship(transfer.toShip).flight.dormant = false;
        } else {
            transfer.left = 0;
        }
    }
    return game.hoses.size() != before;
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
    const Campaign &campaign = campaignOf(game);
    const std::optional<TankView> from = tankAt(game, order.fromShip, order.fromTank);
    const std::optional<TankView> to = tankAt(game, order.toShip, order.toTank);
    const std::optional<Hose> hose =
        hoseFor(game, order, hosePower(campaign, campaign.transfers.size() + 1));
    if (!from || !to || !hose)
        return 0;
    const double mass = pumpLoad(game, order).mass;
    const Vessel &source = from->vessel();
    const Vessel::Layer &drawn = from->isWet() ? source.liquid : source.gas;
    const FluidState fluid = game.catalogue->fluids.state(drawn.parcel, source.pressure);
    // Each tank's gas is taken to keep its temperature, and a line to a gas port to press the tank.
    const ShipPlan &plan = *game.ship(order.fromShip).plan;
    const bool isPressed =
        !portsJoinedTo(plan, {plan.map.partIndex(order.fromTank), TankPorts::gasPort}).empty();
    double time = rules().hoseLabour;
    for (int stage = 0; stage < stages; ++stage) {
        const double share = (stage + 0.5) / stages;
        const double gone = share * mass / drawn.parcel.mass();
        double behind = source.pressure * (1 - gone); // Pa
        if (from->isWet()) {
            behind = isPressed ? from->loadPressure()
                               : source.pressure / (1 + gone * drawn.volume / source.gas.volume);
        }
        const double against =
            std::lerp(to->vessel().pressure, std::max(to->vessel().pressure, to->loadPressure()),
                      share * mass / to->room());
        const double flow =
            pumpedFlow(*hose, squeezed(fluid, std::max(behind, fluid.vapourPressure + 1)), against);
        time += mass / stages / flow;
    }
    return time;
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
    if (from->drawable() < leastMass)
        throw InputError(
            SalvageHoseText::tr("%1 is empty").arg(inQuotes(game.nameOf(order.fromTank))));
    if (from->offered() != to->fluid()) {
        throw InputError(SalvageHoseText::tr("%1 gives %2, and %3 is built for %4")
                             .arg(inQuotes(game.nameOf(order.fromTank)),
                                  fluids[from->offered()].label,
                                  inQuotes(game.nameOf(order.toTank)), fluids[to->fluid()].label));
    }
    const double mass = pumpLoad(game, order).mass;
    if (mass == 0)
        throw InputError(
            SalvageHoseText::tr("%1 has no room").arg(inQuotes(game.nameOf(order.toTank))));
    if (std::ranges::any_of(campaign.transfers, [&](const Transfer &transfer) {
            return transfer.toShip == order.toShip && transfer.toTank == order.toTank;
        }))
        throw InputError(
            SalvageHoseText::tr("%1 is being filled").arg(inQuotes(game.nameOf(order.toTank))));
    requireTime(game, hoseTime(game, order));
    spendTime(game, rules().hoseLabour);
    campaign.transfers.push_back(
        {order.fromShip, order.fromTank, order.toShip, order.toTank, mass});
    rigHoses(game);
    if (order.fromShip != game.player().id)
        rob(game, order.fromShip);
}

bool runHoses(GameState &game, double dt)
{
    std::vector<Transfer> &transfers = campaignOf(game).transfers;
    const bool wasPumping = !transfers.empty();
    for (Transfer &transfer : transfers) {
        for (const Hose &hose : game.hoses) {
            if (!serves(hose, transfer))
                continue;
            transfer.rate = std::max(0.0, hose.flow);
            transfer.left -= transfer.rate * dt;
            receive(game, transfer, transfer.rate * dt);
            if (!goesOn(game, hose, transfer))
                transfer.left = 0;
        }
    }
    bool changed = wasPumping && rigHoses(game);
    std::erase_if(transfers, [](const Transfer &transfer) { return transfer.left == 0; });
    changed |= std::erase_if(game.hoses, [&](const Hose &hose) {
                   return hose.pump && std::ranges::none_of(transfers, [&](const Transfer &each) {
                              return serves(hose, each);
                          });
               }) > 0;
    if (wasPumping && transfers.empty()) {
        Ship &ship = game.player();
        ship.flight.rating = {};
        game.log(ship.id, {}, Event::Kind::Notice, SalvageHoseText::tr("Pumping is done."));
    }
    return changed;
}

double untilPumped(const Campaign &campaign)
{
    double soonest = never;
    for (const Transfer &transfer : campaign.transfers)
        soonest = std::min(soonest, transfer.rate > 0 ? transfer.left / transfer.rate : 1);
    return soonest;
}

} // namespace hardstart::explorer
