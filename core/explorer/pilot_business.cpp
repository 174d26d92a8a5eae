#include "core/explorer/pilot_business.h"

#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/explorer/salvage_hose.h"
#include "core/explorer/shipwright.h"
#include "core/explorer/tanks.h"
#include "core/explorer/trade.h"
#include "core/explorer/voyage.h"
#include "core/explorer/workshop.h"
#include "core/ship/rigging.h"

namespace hardstart::explorer {
namespace {

constexpr double hour = 3600; // s

const Ship &otherShip(const Seat &seat)
{
    return seat.world().ships[seat.world().shipIndex(seat.campaign().alongside)];
}

void finishPumping(Seat &seat)
{
    seat.waitFor([&] { return seat.campaign().transfers.empty(); }, 60);
}

/// Runs every hose that is worth its time, to tanks that `wants` accepts.
void pumpAll(Seat &seat, int from, int to, const std::function<bool(const Pump &)> &wants)
{
    constexpr double leastShare = 0.06; // of the tank
    for (int round = 0; round < 3; ++round) {
        QStringList busy;
        for (const Pump &order : possiblePumps(seat.world(), from, to)) {
            const Ship &taker = seat.world().ships[seat.world().shipIndex(to)];
            const std::optional<TankView> tank = TankView::of(
                taker, taker.plan->map.partIndex(order.toTank), seat.world().catalogue->fluids);
            if (tank && wants(order) && !busy.contains(order.toTank) &&
                !busy.contains(order.fromTank) &&
                flowable(seat.world(), order).mass > leastShare * tank->capacity() &&
                seat.attempt(order))
                busy << order.fromTank << order.toTank;
        }
        finishPumping(seat);
    }
}

bool isDrive(const Ship &ship, const QString &id)
{
    return ship.design().parts[ship.plan->map.partIndex(id)].tags.contains(driveTag);
}

/// What the ship has of a type, fitted to its drive or in the hold, tuned as near to a part as
/// its rating allows.
std::optional<PartDesign> standIn(const Seat &seat, const PartDesign &broken,
                                  const ShipDesign &drive)
{
    std::vector<Item> spares = seat.campaign().hold;
    for (int part = 0; part < std::ssize(seat.ship().parts); ++part) {
        if (seat.ship().design().parts[part].tags.contains(driveTag))
            spares.push_back(itemOf(seat.world(), seat.ship(), part));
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
std::optional<ShipDesign> salvagedDrive(const Seat &seat)
{
    const Ship &wreck = otherShip(seat);
    ShipDesign drive = driveOf(wreck.design());
    for (PartDesign &part : drive.parts) {
        if (!wreck.parts[wreck.plan->map.partIndex(part.id)].broken)
            continue;
        const std::optional<PartDesign> spare = standIn(seat, part, drive);
        if (!spare)
            return {};
        renameParts(drive, {{part.id, spare->id}});
        part.tuning = spare->tuning;
    }
    return drive;
}

/// Its own steering and power, with the derelict's where that is sound and larger.
std::vector<PartDesign> bestGear(const Seat &seat)
{
    static const QMap<QString, QString> sizes{{"thruster", "throat_m"},
                                              {"reaction-wheel", "torque_n_m"},
                                              {"solar-panel", "rated_power_w"}};
    const Ship &wreck = otherShip(seat);
    std::vector<PartDesign> offered;
    for (size_t part = 0; part < wreck.parts.size(); ++part) {
        if (!wreck.parts[part].broken && sizes.contains(wreck.design().parts[part].type->name))
            offered.push_back(wreck.design().parts[part]);
    }
    std::vector<PartDesign> gear;
    for (const PartDesign &own : seat.ship().design().parts) {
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
bool refitTo(Seat &seat, const ShipDesign &wanted)
{
    constexpr double leastValue = 2; // credits for a kg that is worth carrying
    Jettison junk;
    int room = rules().holdTiles - tilesIn(seat.campaign().hold);
    for (int part = 0; part < std::ssize(seat.ship().parts); ++part) {
        const Item item = itemOf(seat.world(), seat.ship(), part);
        const QString &id = seat.ship().design().parts[part].id;
        if (wanted.partIndex(id) >= 0)
            continue;
        if (usualWorth(seat.world(), item) < leastValue * item.mass() || room < tilesIn({item}))
            junk.parts << id;
        else
            room -= tilesIn({item});
    }
    return seat.attempt(junk) &&
           seat.attempt(EditShip{seat.ship().id, difference(seat.ship().design(), wanted)});
}

/// Fires a refit on a copy. Gives its delta-v and tier, or nothing if it breaks or cannot be made.
std::optional<std::pair<double, int>> tried(const Seat &seat, const ShipDesign &design)
{
    Seat copy(seat.world());
    if (!refitTo(copy, design) || lead(copy.world()) < hour)
        return {};
    const double deltaV = copy.deltaV();
    const int tier = driveTier(copy.ship());
    const Rigging::Control *main = copy.ship().plan->rigging().mainControl();
    if (!main || deltaV == 0)
        return {};
    Seat stand(onTheStand(copy.world()));
    stand.attempt(SetGroup{stand.ship().id, main->group.name, 1});
    stand.waitFor([] { return false; }, copy.ship().flight.rating.lag + 4);
    if (std::ranges::count(stand.ship().parts, true, &PartState::broken) >
        std::ranges::count(copy.ship().parts, true, &PartState::broken))
        return {};
    return std::pair(deltaV, tier);
}

std::optional<ShipDesign> refitDesign(const Seat &seat)
{
    const std::optional<ShipDesign> drive = salvagedDrive(seat);
    if (!drive)
        return {};
    Dice dice{static_cast<quint32>(seat.campaign().alongside)};
    ShipDesign design = outfitted(*drive, bestGear(seat), *seat.world().catalogue, dice);
    design.name = seat.ship().design().name;
    return design;
}

void considerDrive(Seat &seat)
{
    const double own = seat.deltaV();
    const Contact &wreck = *seat.campaign().contact(seat.campaign().alongside);
    const int ownTier = driveTier(seat.ship());
    if (rules().tierOfDrive(wreck.drive) < ownTier || own > escapeBurn(seat.world()).deltaV.y)
        return;
    const std::optional<ShipDesign> design = refitDesign(seat);
    const auto result = design ? tried(seat, *design) : std::nullopt;
    if (!design || !result)
        return;
    const auto [deltaV, tier] = *result;
    // A reactor takes so long to cool that it is good for one burn only.
    const bool hasReactor = std::ranges::any_of(
        design->parts, [](const PartDesign &part) { return part.type->name == "reactor"; });
    if (hasReactor && deltaV < 1.04 * escapeBurn(seat.world()).deltaV.y)
        return;
    const double nextHop = 2.3 * rules().tiers[rules().tierOfBand(wreck.band + 1)].pace;
    if (tier > ownTier ? deltaV < std::min(own, nextHop) : deltaV < 1.3 * own)
        return;
    pumpAll(seat, seat.ship().id, seat.campaign().alongside, [&](const Pump &order) {
        return isDrive(seat.ship(), order.fromTank) && isDrive(otherShip(seat), order.toTank);
    });
    refitTo(seat, *design);
}

void takeSaleable(Seat &seat)
{
    constexpr double leastValue = 4; // credits for a kg
    constexpr int leastWorth = 35;
    Take order{.valuables = true};
    const Ship &wreck = otherShip(seat);
    int room =
        lead(seat.world()) > 4 * hour ? rules().holdTiles - 8 - tilesIn(seat.campaign().hold) : 0;
    for (int part = 0; part < std::ssize(wreck.parts) && room > 0; ++part) {
        const Item item = itemOf(seat.world(), wreck, part);
        if (usualWorth(seat.world(), item) >
            std::max<double>(leastWorth, leastValue * item.mass())) {
            order.parts << item.design.id;
            --room;
        }
    }
    seat.attempt(order);
}

void salvage(Seat &seat, bool refits)
{
    const auto fillUp = [&] {
        // The thrusters' gas comes first.
        pumpAll(seat, seat.campaign().alongside, seat.ship().id,
                [&](const Pump &order) { return !isDrive(seat.ship(), order.toTank); });
        pumpAll(seat, seat.campaign().alongside, seat.ship().id, [](const Pump &) { return true; });
    };
    const int tier = rules().tierOfDrive(seat.campaign().contact(seat.campaign().alongside)->drive);
    seat.deltaV();
    const bool isBetter = tier > driveTier(seat.ship());
    if (refits && isBetter)
        considerDrive(seat);
    fillUp();
    if (refits && !isBetter)
        considerDrive(seat);
    takeSaleable(seat);
}

void trade(Seat &seat, bool isStore)
{
    Trade sale;
    for (const Item &item : seat.campaign().hold)
        sale.sell << item.design.id;
    for (const Goods &goods : seat.campaign().goods)
        sale.sellGoods << goods.kind;
    seat.attempt(sale);
    if (!isStore)
        return;
    std::multimap<int, QString> fills; // the cheap ones first: gas, and the lesser propellant
    for (int part = 0; part < std::ssize(seat.ship().parts); ++part) {
        const QString id = seat.ship().design().parts[part].id;
        if (seat.ship().parts[part].broken)
            seat.attempt(Mend{id});
        fills.emplace(refuellingPrice(seat.world(), *dealer(seat.world()), part), id);
    }
    for (const auto &[price, id] : fills) {
        if (price > 0)
            seat.attempt(Refuel{id});
    }
}

void help(Seat &seat, const Contact &contact)
{
    constexpr double reserve = 12; // kg
    for (Pump order : possiblePumps(seat.world(), seat.ship().id, contact.ship)) {
        if (order.toTank != contact.crew.wants ||
            seat.ship().value(seat.ship().plan->map.partIndex(order.fromTank), u"gas_kg") <
                contact.crew.wanted + reserve)
            continue;
        order.most = contact.crew.wanted;
        seat.attempt(order);
        finishPumping(seat);
        return;
    }
}

} // namespace

int driveTier(const Ship &ship)
{
    const EngineRating &rating = ship.flight.rating;
    const bool isPumped = std::ranges::any_of(ship.design().parts, [](const PartDesign &part) {
        return part.type->name.endsWith("pump");
    });
    const double speed = rating.flow > 0 ? rating.thrust.length() / rating.flow : 0;
    if (isPumped)
        return speed > 3600 ? 4 : 3;
    return speed > 2500 ? 2 : (speed > 1000 ? 1 : 0);
}

void doBusiness(Seat &seat, bool refits)
{
    const Contact *beside = seat.campaign().contact(seat.campaign().alongside);
    if (!beside)
        return;
    const Contact contact = *beside;
    if (contact.kind == Contact::Kind::Derelict)
        salvage(seat, refits);
    if (contact.crew.mood == Crew::Mood::Pleading)
        help(seat, contact);
    if (dealer(seat.world()))
        trade(seat, contact.kind == Contact::Kind::Store);
}

} // namespace hardstart::explorer
