#include "core/explorer/rules/trade.h"

#include "core/base/names.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/crews.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/workshop.h"
#include "core/explorer/tanks.h"
#include "core/parts/fragments/tank_stores.h"
#include "core/parts/part_behaviour.h"
#include "core/state/editing.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct TradeText {
    Q_DECLARE_TR_FUNCTIONS(Trade)
};

constexpr double wornOutShare = 0.4; ///< of its worth, that a worn-out part keeps
constexpr double brokenShare = 0.25;
constexpr double seizedShare = 0.7;
constexpr double salvorFill = 0.5;
constexpr int mostKits = 100; ///< at once

/// Above 1 for a bad name, and a little below for a good one.
double standing(const GameState &game)
{
    return 1 - rules().distrust * std::clamp(campaignOf(game).reputation, -10, 1);
}

int charged(const GameState &game, const Contact &contact, double worth)
{
    return static_cast<int>(std::ceil(worth * contact.markup * standing(game)));
}

int paid(const GameState &game, const Contact &contact, double worth)
{
    return static_cast<int>(worth * contact.markup * rules().resale /
                            std::max(1.0, standing(game)));
}

double worthOf(const GameState &game, const Parcel &parcel)
{
    double worth = 0;
    for (const auto &[species, mass] : parcel.components())
        worth += species.burnt ? 0 : mass * fluidPrice(game.catalogue->fluids[species.fluid].name);
    return worth;
}

double soundness(const Item &item)
{
    return std::lerp(1.0, wornOutShare, item.grade.wear) * (item.state.broken ? brokenShare : 1) *
           (item.grade.seized ? seizedShare : 1);
}

double worthOf(const GameState &game, const Item &item)
{
    double worth = item.grade.worth * soundness(item);
    for (const Parcel &store : item.state.stores)
        worth += worthOf(game, store);
    return worth;
}

const Contact &requireStore(const GameState &game)
{
    const Contact *store = alongside(game, Contact::Kind::Store);
    if (!store || store->taken)
        throw InputError(TradeText::tr("Come alongside a store first"));
    return *store;
}

int requirePart(const Ship &ship, const QString &id)
{
    const int part = ship.plan->map.partIndex(id);
    if (part < 0)
        throw InputError(TradeText::tr("The ship has no part %1").arg(inQuotes(id)));
    return part;
}

void pay(Campaign &campaign, int price)
{
    if (price > campaign.credits) {
        throw InputError(TradeText::tr("That costs %n credit(s), and you have %1", nullptr, price)
                             .arg(campaign.credits));
    }
    campaign.credits -= price;
}

/// J that a battery lacks; 0 for any other part.
double lackingCharge(const Ship &ship, int part)
{
    const Capabilities::Battery &battery = ship.capabilities(part).battery;
    const PartState &state = ship.parts[part];
    return battery && !state.broken ? state[battery.capacity] - state[battery.charge] : 0;
}

/// Takes a tank or a battery that share of the way to full.
void topUp(GameState &game, int part, double share)
{
    Ship &ship = game.player();
    PartState state = ship.parts[part];
    const Capabilities &can = ship.capabilities(part);
    if (const std::optional<TankView> tank = TankView::of(ship, part, game.catalogue->fluids)) {
        Parcel &contents = stirTank(state);
        contents = contents.scaled(1 - share);
        contents.add(tank->full().scaled(share));
        state[can.wallTemperature] = tank->loadTemperature();
    } else if (can.battery) {
        state[can.battery.charge] += share * lackingCharge(ship, part);
    }
    replaceState(game, ship, part, std::move(state));
    refreshReadingsAndMass(game, ship);
    ship.flight.rating = {};
}

void makeWhole(const PartType &type, PartState &state)
{
    if (!state.broken)
        return;
    state.broken = false;
    state.status = PartStatus::Idle;
    for (const Reading reading : {type.capabilities.wallTemperature, type.capabilities.rotor.speed,
                                  type.capabilities.rotor.speedShare}) {
        if (reading.index >= 0)
            state.readings[reading.index] = type.readings[reading.index].initial;
    }
}

} // namespace

double fluidPrice(const QString &fluid)
{
    return rules().fluidPrices.value(fluid, rules().fluidPrices["other"]);
}

const Contact *dealer(const GameState &game)
{
    const Campaign &campaign = campaignOf(game);
    const Contact *contact = campaign.contact(campaign.alongside);
    return contact && willTrade(campaign, *contact) ? contact : nullptr;
}

int buyingPrice(const GameState &game, const Contact &contact, const Item &item)
{
    return charged(game, contact, worthOf(game, item));
}

int sellingPrice(const GameState &game, const Contact &contact, const Item &item)
{
    return paid(game, contact, worthOf(game, item));
}

int sellingPrice(const GameState &game, const Contact &contact, const Goods &goods)
{
    return paid(game, contact, goods.mass * rules().goodsKind(goods.kind).price / rules().resale);
}

int kitPrice(const GameState &game, const Contact &contact)
{
    return charged(game, contact, rules().kitPrice);
}

int usualWorth(const GameState &game, const Item &item)
{
    return static_cast<int>(worthOf(game, item) * rules().resale);
}

int mendingPrice(const GameState &game, const Contact &contact, const Item &item)
{
    return charged(game, contact, item.grade.worth * (1 - soundness(item)));
}

int refuellingPrice(const GameState &game, const Contact &contact, int part)
{
    const Ship &ship = game.player();
    double worth = lackingCharge(ship, part) / 1e6 * rules().pricePerMegajoule;
    if (const std::optional<TankView> tank = TankView::of(ship, part, game.catalogue->fluids)) {
        Parcel lacking = tank->full();
        const Parcel held = allInTank(ship.parts[part]);
        for (const auto &[species, mass] : held.components())
            lacking.remove(species, mass);
        worth = worthOf(game, lacking);
    }
    return worth < 0.05 ? 0 : charged(game, contact, worth);
}

int liquidPrice(const GameState &game, const Contact &contact, int part)
{
    const Ship &ship = game.player();
    const std::optional<TankView> tank = TankView::of(ship, part, game.catalogue->fluids);
    const double mass = ship.liquidIn(part);
    if (!tank || mass < 1)
        return 0;
    return paid(game, contact, mass * fluidPrice(game.catalogue->fluids[tank->offered()].name));
}

void carryOut(GameState &game, const Trade &order)
{
    if (!dealer(game))
        throw InputError(TradeText::tr("Come alongside a store or a willing trader first"));
    Campaign &campaign = campaignOf(game);
    Contact &contact = *campaign.contact(campaign.alongside);
    const int tilesBefore = tilesIn(campaign.hold);
    int price = 0;
    for (const QString &id : order.sell) {
        contact.stock.push_back(takeItem(campaign.hold, id, TradeText::tr("spare")));
        price -= sellingPrice(game, contact, contact.stock.back());
    }
    for (const QString &kind : order.sellGoods) {
        const auto goods = std::ranges::find(campaign.goods, kind, &Goods::kind);
        if (goods == campaign.goods.end())
            throw InputError(TradeText::tr("You have no %1").arg(inQuotes(kind)));
        price -= sellingPrice(game, contact, *goods);
        campaign.goods.erase(goods);
    }
    for (const QString &id : order.buy) {
        campaign.hold.push_back(takeItem(contact.stock, id, TradeText::tr("part for sale")));
        price += buyingPrice(game, contact, campaign.hold.back());
    }
    if (order.kits > 0) {
        price += std::min(order.kits, mostKits) * kitPrice(game, contact);
        campaign.kits += std::min(order.kits, mostKits);
    }
    pay(campaign, price);
    checkHold(campaign, tilesBefore);
}

void carryOut(GameState &game, const Refuel &order)
{
    Campaign &campaign = campaignOf(game);
    const int part = requirePart(game.player(), order.part);
    const int price = refuellingPrice(game, requireStore(game), part);
    if (price == 0)
        throw InputError(
            TradeText::tr("%1 needs no filling").arg(inQuotes(game.nameOf(order.part))));
    const int spent = std::clamp(campaign.credits, 1, price);
    pay(campaign, spent);
    topUp(game, part, 1.0 * spent / price);
}

void carryOut(GameState &game, const SellLiquid &order)
{
    Ship &ship = game.player();
    const int part = requirePart(ship, order.tank);
    const int price = liquidPrice(game, requireStore(game), part);
    if (price == 0)
        throw InputError(TradeText::tr("%1 holds no liquid worth selling")
                             .arg(inQuotes(game.nameOf(order.tank))));
    campaignOf(game).credits += price;
    drainTo(game, ship, part, 0);
    ship.flight.rating = {};
}

void carryOut(GameState &game, const Mend &order)
{
    Campaign &campaign = campaignOf(game);
    Ship &ship = game.player();
    const int part = ship.plan->map.partIndex(order.part);
    Item item = part < 0 ? takeItem(campaign.hold, order.part, TradeText::tr("part"))
                         : itemOf(game, ship, part);
    const int price = mendingPrice(game, requireStore(game), item);
    if (price == 0)
        throw InputError(
            TradeText::tr("%1 needs no repair").arg(inQuotes(game.nameOf(order.part))));
    pay(campaign, price);
    item.grade.wear = 0;
    makeWhole(*item.design.type, item.state);
    if (part < 0) {
        if (item.grade.seized) {
            unseize(item.grade, item.design);
            item.state.tuning = item.design.tuning;
        }
        campaign.hold.push_back(item);
        return;
    }
    item.grade.part = order.part;
    std::ranges::replace_if(
        campaign.grades, [&](const Grade &grade) { return grade.part == order.part; }, item.grade);
    replaceState(game, ship, part, item.state);
    freePart(game, part);
}

QString lastResort(const GameState &game)
{
    const QString deal = TradeText::tr(
        "A salvor will bring the ship to rest, repair it and half fill its tanks. It takes "
        "your credits, your goods and everything in the hold.");
    return isPursued(game) ? TradeText::tr("%1 It also costs %2 of lead.")
                                 .arg(deal, formatSpan(rules().salvorLabour))
                           : deal;
}

void carryOut(GameState &game, const CallSalvor &)
{
    Campaign &campaign = campaignOf(game);
    spendTime(game, rules().salvorLabour);
    campaign.credits = 0;
    campaign.hold.clear();
    campaign.goods.clear();
    Ship &ship = game.player();
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (PartState state = ship.parts[part]; state.broken) {
            makeWhole(*ship.design().parts[part].type, state);
            replaceState(game, ship, part, std::move(state));
        }
    }
    for (const Fault &fault : campaign.faults) {
        if (const int part = indexOfOrigin(game, ship, fault.part); part >= 0)
            freePart(game, part);
    }
    for (LineContents &line : ship.lines)
        line.burst = false;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const std::optional<TankView> tank = TankView::of(ship, part, game.catalogue->fluids);
        const double share = tank ? tank->held() / tank->capacity() : 0;
        if (share < salvorFill)
            topUp(game, part, (salvorFill - share) / (1 - share));
    }
    const Ship *beside = game.findShip(campaign.alongside);
    ship.body.velocity = beside ? beside->body.velocity : Vec2{};
    ship.body.stopSpin();
    ship.flight.autopilot = {};
    ship.flight.course = {};
    record(game, Event::Kind::Notice, TradeText::tr("The salvor has been and gone."));
}

} // namespace hardstart::explorer
