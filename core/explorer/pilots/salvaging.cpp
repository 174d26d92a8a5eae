#include "core/explorer/pilots/salvaging.h"

#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/salvage_hose.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/rules/voyage.h"
#include "core/explorer/rules/workshop.h"
#include "core/explorer/tanks.h"
#include "core/ship/rigging.h"

namespace hardstart::explorer {
namespace {

const Ship &otherShip(const GameClient &client)
{
    return client.game().ships[client.game().shipIndex(client.campaign().alongside)];
}

void finishPumping(GameClient &client)
{
    client.waitFor([&] { return client.campaign().transfers.empty(); }, 60);
}

/// Runs every hose that is worth its time, to tanks that `wants` accepts.
void pumpAll(GameClient &client, int from, int to, const std::function<bool(const Pump &)> &wants)
{
    constexpr double leastShare = 0.06; // of the tank
    for (int round = 0; round < 3; ++round) {
        QStringList busy;
        for (const Pump &order : possiblePumps(client.game(), from, to)) {
            const Ship &taker = client.game().ships[client.game().shipIndex(to)];
            const std::optional<TankView> tank = TankView::of(
                taker, taker.plan->map.partIndex(order.toTank), client.game().catalogue->fluids);
            if (tank && wants(order) && !busy.contains(order.toTank) &&
                !busy.contains(order.fromTank) &&
                pumpLoad(client.game(), order).mass > leastShare * tank->capacity() &&
                client.attempt(order))
                busy << order.fromTank << order.toTank;
        }
        finishPumping(client);
    }
}

bool isDrive(const Ship &ship, const QString &id)
{
    return ship.design().parts[ship.plan->map.partIndex(id)].tags.contains(driveTag);
}

/// What the ship has of a type, fitted to its drive or in the hold, tuned as near to a part as
/// its rating allows.
std::optional<PartDesign> standIn(const GameClient &client, const PartDesign &broken,
                                  const ShipDesign &drive)
{
    std::vector<Item> spares = client.campaign().hold;
    for (int part = 0; part < std::ssize(client.ship().parts); ++part) {
        if (client.ship().design().parts[part].tags.contains(driveTag))
            spares.push_back(itemOf(client.game(), client.ship(), part));
    }
    for (const Item &item : spares) {
        if (item.design.type != broken.type || item.state.broken ||
            drive.partIndex(item.design.id) >= 0)
            continue;
        PartDesign part = broken;
        part.id = item.design.id;
        bool isClose = true;
        for (int i = 0; i < std::ssize(part.tuning); ++i) {
            const Range limits = limitsOf(item.grade, item.design, i);
            part.tuning[i] = std::clamp(broken.tuning[i], limits.least, limits.most);
            isClose &= part.tuning[i] >= 0.6 * broken.tuning[i];
        }
        if (isClose)
            return part;
    }
    return {};
}

/// The derelict's drive, with spares in place of what is broken. Empty if there are none.
std::optional<ShipDesign> salvagedDrive(const GameClient &client)
{
    const Ship &wreck = otherShip(client);
    ShipDesign drive = driveOf(wreck.design());
    for (PartDesign &part : drive.parts) {
        if (!wreck.parts[wreck.plan->map.partIndex(part.id)].broken)
            continue;
        const std::optional<PartDesign> spare = standIn(client, part, drive);
        if (!spare)
            return {};
        renameParts(drive, {{part.id, spare->id}});
        part.tuning = spare->tuning;
    }
    return drive;
}

/// Its own steering and power, with the derelict's where that is sound and larger.
std::vector<PartDesign> bestGear(const GameClient &client)
{
    static const QMap<QString, QString> sizes{{"thruster", "throat_m"},
                                              {"reaction-wheel", "torque_n_m"},
                                              {"solar-panel", "rated_power_w"}};
    const Ship &wreck = otherShip(client);
    std::vector<PartDesign> offered;
    for (size_t part = 0; part < wreck.parts.size(); ++part) {
        if (!wreck.parts[part].broken && sizes.contains(wreck.design().parts[part].type->name))
            offered.push_back(wreck.design().parts[part]);
    }
    std::vector<PartDesign> gear;
    for (const PartDesign &own : client.ship().design().parts) {
        if (own.tags.contains(driveTag))
            continue;
        const QString size = sizes.value(own.type->name);
        const auto better = std::ranges::find_if(offered, [&](const PartDesign &part) {
            return part.type == own.type && tuned(part, size) > 1.3 * tuned(own, size) &&
                   (size != "rated_power_w" || tuned(part, size) < 5000);
        });
        gear.push_back(better == offered.end() ? own : *better);
        if (better != offered.end())
            offered.erase(better);
    }
    return gear;
}

/// Throws away what the hold has no room for, cheapest for its mass first, and makes the refit.
bool refitTo(GameClient &client, const ShipDesign &wanted)
{
    constexpr double leastValue = 2; // credits for a kg that is worth carrying
    Jettison junk;
    int room = rules().holdTiles - tilesIn(client.campaign().hold);
    for (int part = 0; part < std::ssize(client.ship().parts); ++part) {
        const Item item = itemOf(client.game(), client.ship(), part);
        const QString &id = client.ship().design().parts[part].id;
        if (wanted.partIndex(id) >= 0)
            continue;
        if (usualWorth(client.game(), item) < leastValue * item.mass() || room < tilesIn({item}))
            junk.parts << id;
        else
            room -= tilesIn({item});
    }
    return client.attempt(junk) &&
           client.attempt(EditShip{client.ship().id, difference(client.ship().design(), wanted)});
}

/// Fires a refit on a copy. Gives its delta-v and tier, or nothing if it breaks or cannot be made.
std::optional<std::pair<double, int>> tried(const GameClient &client, const ShipDesign &design)
{
    const std::unique_ptr<GameClient> copy = client.fork(client.game());
    if (!refitTo(*copy, design) || lead(copy->game()) < hour)
        return {};
    const double deltaV = copy->deltaV();
    const int tier = driveTier(copy->ship());
    const Rigging::Control *main = copy->ship().plan->rigging().mainControl();
    if (!main || deltaV == 0)
        return {};
    const std::unique_ptr<GameClient> stand = client.fork(onTheStand(copy->game()));
    stand->attempt(SetGroup{stand->ship().id, main->group.name, 1});
    stand->waitFor([] { return false; }, copy->ship().flight.rating.lag + 4);
    if (std::ranges::count(stand->ship().parts, true, &PartState::broken) >
        std::ranges::count(copy->ship().parts, true, &PartState::broken))
        return {};
    return std::pair(deltaV, tier);
}

std::optional<ShipDesign> refitDesign(const GameClient &client)
{
    const std::optional<ShipDesign> drive = salvagedDrive(client);
    if (!drive)
        return {};
    Dice dice{static_cast<quint32>(client.campaign().alongside)};
    ShipDesign design = outfitted(*drive, bestGear(client), *client.game().catalogue, dice);
    design.name = client.ship().design().name;
    return design;
}

void considerDrive(GameClient &client)
{
    const double own = client.deltaV();
    const Contact &wreck = *client.campaign().contact(client.campaign().alongside);
    const int ownTier = driveTier(client.ship());
    if (rules().tierOfDrive(wreck.drive) < ownTier || own > escapeBurn(client.game()).deltaV.y)
        return;
    const std::optional<ShipDesign> design = refitDesign(client);
    const auto result = design ? tried(client, *design) : std::nullopt;
    if (!design || !result)
        return;
    const auto [deltaV, tier] = *result;
    // A reactor takes so long to cool that it is good for one burn only.
    const bool hasReactor = std::ranges::any_of(design->parts, [](const PartDesign &part) {
        return static_cast<bool>(part.type->capabilities.decayHeat);
    });
    if (hasReactor && deltaV < 1.04 * escapeBurn(client.game()).deltaV.y)
        return;
    const double nextHop = 2.3 * rules().tiers[rules().tierOfBand(wreck.band + 1)].pace;
    if (tier > ownTier ? deltaV < std::min(own, nextHop) : deltaV < 1.3 * own)
        return;
    pumpAll(client, client.ship().id, client.campaign().alongside, [&](const Pump &order) {
        return isDrive(client.ship(), order.fromTank) && isDrive(otherShip(client), order.toTank);
    });
    refitTo(client, *design);
}

void takeSaleable(GameClient &client)
{
    constexpr double leastValue = 4; // credits for a kg
    constexpr int leastWorth = 35;
    Take order{.valuables = true};
    const Ship &wreck = otherShip(client);
    int room = lead(client.game()) > 4 * hour
                   ? rules().holdTiles - 8 - tilesIn(client.campaign().hold)
                   : 0;
    for (int part = 0; part < std::ssize(wreck.parts) && room > 0; ++part) {
        const Item item = itemOf(client.game(), wreck, part);
        if (usualWorth(client.game(), item) >
            std::max<double>(leastWorth, leastValue * item.mass())) {
            order.parts << item.design.id;
            --room;
        }
    }
    client.attempt(order);
}

void salvage(GameClient &client, bool refits)
{
    const auto fillUp = [&] {
        // The thrusters' gas comes first.
        pumpAll(client, client.campaign().alongside, client.ship().id,
                [&](const Pump &order) { return !isDrive(client.ship(), order.toTank); });
        pumpAll(client, client.campaign().alongside, client.ship().id,
                [](const Pump &) { return true; });
    };
    const int tier =
        rules().tierOfDrive(client.campaign().contact(client.campaign().alongside)->drive);
    client.deltaV();
    const bool isBetter = tier > driveTier(client.ship());
    if (refits && isBetter)
        considerDrive(client);
    fillUp();
    if (refits && !isBetter)
        considerDrive(client);
    takeSaleable(client);
}

void trade(GameClient &client, bool isStore)
{
    Trade sale;
    for (const Item &item : client.campaign().hold)
        sale.sell << item.design.id;
    for (const Goods &goods : client.campaign().goods)
        sale.sellGoods << goods.kind;
    client.attempt(sale);
    if (!isStore)
        return;
    std::multimap<int, QString> fills; // the cheap ones first: gas, and the lesser propellant
    for (int part = 0; part < std::ssize(client.ship().parts); ++part) {
        const QString id = client.ship().design().parts[part].id;
        if (client.ship().parts[part].broken)
            client.attempt(Mend{id});
        fills.emplace(refuellingPrice(client.game(), *dealer(client.game()), part), id);
    }
    for (const auto &[price, id] : fills) {
        if (price > 0)
            client.attempt(Refuel{id});
    }
}

void help(GameClient &client, const Contact &contact)
{
    constexpr double reserve = 12; // kg
    for (Pump order : possiblePumps(client.game(), client.ship().id, contact.ship)) {
        if (order.toTank != contact.crew.wants ||
            client.ship().gasIn(client.ship().plan->map.partIndex(order.fromTank)) <
                contact.crew.wanted + reserve)
            continue;
        order.most = contact.crew.wanted;
        client.attempt(order);
        finishPumping(client);
        return;
    }
}

} // namespace

int driveTier(const Ship &ship)
{
    const EngineRating &rating = ship.flight.rating;
    const bool isPumped = std::ranges::any_of(ship.design().parts, [](const PartDesign &part) {
        return static_cast<bool>(part.type->capabilities.shutoffPressure);
    });
    const double speed = rating.flow > 0 ? rating.thrust.length() / rating.flow : 0;
    if (isPumped)
        return speed > 3600 ? 4 : 3;
    return speed > 2500 ? 2 : (speed > 1000 ? 1 : 0);
}

void doBusiness(GameClient &client, bool refits)
{
    const Contact *beside = client.campaign().contact(client.campaign().alongside);
    if (!beside)
        return;
    const Contact contact = *beside;
    if (contact.kind == Contact::Kind::Derelict)
        salvage(client, refits);
    if (contact.crew.mood == Crew::Mood::Pleading)
        help(client, contact);
    if (dealer(client.game()))
        trade(client, contact.kind == Contact::Kind::Store);
}

} // namespace hardstart::explorer
