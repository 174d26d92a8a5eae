#include "core/explorer/trade.h"

#include "core/explorer/crews.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/explorer/tanks.h"
#include "core/explorer/workshop.h"
#include "core/parts/part_behaviour.h"
#include "core/units/names.h"
#include "core/world/editing.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Trade)
};

constexpr double wornOutShare = 0.4; ///< of its worth, that a worn-out part keeps
constexpr double brokenShare = 0.25;
constexpr double salvorFill = 0.5;

/// Above 1 for a bad name, and a little below for a good one.
double standing(const WorldState &world)
{
    return 1 - rules().distrust * std::clamp(campaignOf(world).reputation, -10, 1);
}

int charged(const WorldState &world, const Contact &contact, double worth)
{
    return static_cast<int>(std::ceil(worth * contact.markup * standing(world)));
}

int paid(const WorldState &world, const Contact &contact, double worth)
{
    return static_cast<int>(worth * contact.markup * rules().resale /
                            std::max(1.0, standing(world)));
}

double worthOf(const WorldState &world, const Parcel &parcel)
{
    double worth = 0;
    for (const auto &[species, mass] : parcel.components())
        worth += species.burnt ? 0 : mass * fluidPrice(world.catalogue->fluids[species.fluid].name);
    return worth;
}

double soundness(const Item &item)
{
    return std::lerp(1.0, wornOutShare, item.grade.wear) * (item.state.broken ? brokenShare : 1);
}

double worthOf(const WorldState &world, const Item &item)
{
    double worth = item.grade.worth * soundness(item);
    for (const Parcel &store : item.state.stores)
        worth += worthOf(world, store);
    return worth;
}

const Contact &requireStore(const WorldState &world)
{
    const Contact *store = alongside(world, Contact::Kind::Store);
    if (!store)
        throw InputError(Text::tr("Come alongside a store first"));
    return *store;
}

int requirePart(const Ship &ship, const QString &id)
{
    const int part = ship.plan->map.partIndex(id);
    if (part < 0)
        throw InputError(Text::tr("The ship has no part %1").arg(inQuotes(id)));
    return part;
}

void pay(Campaign &campaign, int price)
{
    if (price > campaign.credits) {
        throw InputError(Text::tr("That costs %n credit(s), and you have %1", nullptr, price)
                             .arg(campaign.credits));
    }
    campaign.credits -= price;
}

/// J that a battery lacks; 0 for any other part.
double lackingCharge(const Ship &ship, int part)
{
    return ship.parts[part].broken ? 0
                                   : ship.value(part, u"capacity_j").value_or(0) -
                                         ship.value(part, u"charge_j").value_or(0);
}

/// Takes a tank or a battery that share of the way to full.
void topUp(WorldState &world, int part, double share)
{
    Ship &ship = world.ships.front();
    PartState state = ship.parts[part];
    const PartBehaviour &behaviour = *ship.design().parts[part].type->behaviour;
    if (const std::optional<TankView> tank = TankView::of(ship, part, world.catalogue->fluids)) {
        state.stores[0] = state.stores[0].scaled(1 - share);
        state.stores[0].add(tank->full().scaled(share));
        state.readings[behaviour.wallTemperature.index] = tank->loadTemperature();
    } else if (behaviour.charge.index >= 0) {
        state.readings[behaviour.charge.index] += share * lackingCharge(ship, part);
    }
    replaceState(world, ship, part, std::move(state));
    takeStock(world, ship);
    ship.flight.rating = {};
}

void makeWhole(const PartType &type, PartState &state)
{
    if (!std::exchange(state.broken, false))
        return;
    state.status = PartStatus::Idle;
    for (const Reading reading :
         {type.behaviour->wallTemperature, type.behaviour->speed, type.behaviour->speedShare}) {
        if (reading.index >= 0)
            state.readings[reading.index] = type.readings[reading.index].initial;
    }
}

} // namespace

double fluidPrice(const QString &fluid)
{
    return rules().fluidPrices.value(fluid, rules().fluidPrices["other"]);
}

const Contact *dealer(const WorldState &world)
{
    const Campaign &campaign = campaignOf(world);
    const Contact *contact = campaign.contact(campaign.alongside);
    return contact && willTrade(campaign, *contact) ? contact : nullptr;
}

int buyingPrice(const WorldState &world, const Contact &contact, const Item &item)
{
    return charged(world, contact, worthOf(world, item));
}

int sellingPrice(const WorldState &world, const Contact &contact, const Item &item)
{
    return paid(world, contact, worthOf(world, item));
}

int sellingPrice(const WorldState &world, const Contact &contact, const Goods &goods)
{
    return paid(world, contact, goods.mass * rules().goodsKind(goods.kind).price / rules().resale);
}

int usualWorth(const WorldState &world, const Item &item)
{
    return static_cast<int>(worthOf(world, item) * rules().resale);
}

int mendingPrice(const WorldState &world, const Contact &contact, const Item &item)
{
    return charged(world, contact, item.grade.worth * (1 - soundness(item)));
}

int refuellingPrice(const WorldState &world, const Contact &contact, int part)
{
    const Ship &ship = world.ships.front();
    double worth = lackingCharge(ship, part) / 1e6 * rules().pricePerMegajoule;
    if (const std::optional<TankView> tank = TankView::of(ship, part, world.catalogue->fluids)) {
        Parcel lacking = tank->full();
        for (const auto &[species, mass] : ship.parts[part].stores[0].components())
            lacking.remove(species, mass);
        worth = worthOf(world, lacking);
    }
    return worth < 0.05 ? 0 : charged(world, contact, worth);
}

int liquidPrice(const WorldState &world, const Contact &contact, int part)
{
    const Ship &ship = world.ships.front();
    const std::optional<TankView> tank = TankView::of(ship, part, world.catalogue->fluids);
    const double mass = ship.value(part, u"liquid_kg").value_or(0);
    if (!tank || mass < 1)
        return 0;
    return paid(world, contact, mass * fluidPrice(world.catalogue->fluids[tank->offered()].name));
}

void carryOut(WorldState &world, const Trade &order)
{
    if (!dealer(world))
        throw InputError(Text::tr("Come alongside a store or a willing trader first"));
    Campaign &campaign = campaignOf(world);
    Contact &contact = *campaign.contact(campaign.alongside);
    const int tilesBefore = tilesIn(campaign.hold);
    int price = 0;
    for (const QString &id : order.sell) {
        contact.stock.push_back(takeItem(campaign.hold, id, Text::tr("spare")));
        price -= sellingPrice(world, contact, contact.stock.back());
    }
    for (const QString &kind : order.sellGoods) {
        const auto goods = std::ranges::find(campaign.goods, kind, &Goods::kind);
        if (goods == campaign.goods.end())
            throw InputError(Text::tr("You have no %1").arg(inQuotes(kind)));
        price -= sellingPrice(world, contact, *goods);
        campaign.goods.erase(goods);
    }
    for (const QString &id : order.buy) {
        campaign.hold.push_back(takeItem(contact.stock, id, Text::tr("part for sale")));
        price += buyingPrice(world, contact, campaign.hold.back());
    }
    pay(campaign, price);
    checkHold(campaign, tilesBefore);
}

void carryOut(WorldState &world, const Refuel &order)
{
    Campaign &campaign = campaignOf(world);
    const int part = requirePart(world.ships.front(), order.part);
    const int price = refuellingPrice(world, requireStore(world), part);
    if (price == 0)
        throw InputError(Text::tr("%1 needs no filling").arg(inQuotes(order.part)));
    const int spent = std::clamp(campaign.credits, 1, price);
    pay(campaign, spent);
    topUp(world, part, 1.0 * spent / price);
}

void carryOut(WorldState &world, const SellLiquid &order)
{
    Ship &ship = world.ships.front();
    const int part = requirePart(ship, order.tank);
    const int price = liquidPrice(world, requireStore(world), part);
    if (price == 0)
        throw InputError(Text::tr("%1 holds no liquid worth selling").arg(inQuotes(order.tank)));
    campaignOf(world).credits += price;
    drainTo(world, ship, part, 0);
    ship.flight.rating = {};
}

void carryOut(WorldState &world, const Mend &order)
{
    Campaign &campaign = campaignOf(world);
    Ship &ship = world.ships.front();
    const int part = ship.plan->map.partIndex(order.part);
    Item item = part < 0 ? takeItem(campaign.hold, order.part, Text::tr("part"))
                         : itemOf(world, ship, part);
    const int price = mendingPrice(world, requireStore(world), item);
    if (price == 0)
        throw InputError(Text::tr("%1 needs no repair").arg(inQuotes(order.part)));
    pay(campaign, price);
    item.grade.wear = 0;
    item.grade.seized = false;
    makeWhole(*item.design.type, item.state);
    if (part < 0) {
        campaign.hold.push_back(item);
        return;
    }
    item.grade.part = order.part;
    std::ranges::replace_if(
        campaign.grades, [&](const Grade &grade) { return grade.part == order.part; }, item.grade);
    replaceState(world, ship, part, item.state);
    ship.flight.rating = {};
}

QString lastResort(const WorldState &world)
{
    const QString deal = Text::tr(
        "A salvor will bring the ship to rest, repair it and half fill its tanks. It takes "
        "your credits, your goods and everything in the hold.");
    return isPursued(world) ? Text::tr("%1 It also costs %2 of lead.")
                                  .arg(deal, formatSpan(rules().salvorLabour))
                            : deal;
}

void carryOut(WorldState &world, const CallSalvor &)
{
    Campaign &campaign = campaignOf(world);
    spendTime(world, rules().salvorLabour);
    campaign.credits = 0;
    campaign.hold.clear();
    campaign.goods.clear();
    Ship &ship = world.ships.front();
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (PartState state = ship.parts[part]; state.broken) {
            makeWhole(*ship.design().parts[part].type, state);
            replaceState(world, ship, part, std::move(state));
        }
    }
    for (LineContents &line : ship.lines)
        line.burst = false;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const std::optional<TankView> tank = TankView::of(ship, part, world.catalogue->fluids);
        const double share = tank ? tank->held() / tank->capacity() : 0;
        if (share < salvorFill)
            topUp(world, part, (salvorFill - share) / (1 - share));
    }
    const Ship *beside = world.findShip(campaign.alongside);
    ship.body.velocity = beside ? beside->body.velocity : Vec2{};
    ship.body.stopSpin();
    ship.flight.autopilot = {};
    ship.flight.course = {};
    world.log(ship.id, {}, Event::Kind::Notice, Text::tr("The salvor has been and gone."));
}

} // namespace hardstart::explorer
