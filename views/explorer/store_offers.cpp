#include "views/explorer/store_offers.h"

#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/tanks.h"
#include "core/explorer/trade.h"
#include "views/explorer/wording.h"
#include "views/widgets/controls.h"

#include <QMenu>

namespace hardstart {
namespace {

using namespace explorer;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(StoreOffers)
};

Offer::Deed ordering(Expedition &expedition, const QString &text, int price, const Order &order,
                     bool enabled = true)
{
    return {text.arg(creditsText(price)), [&expedition, order] { expedition.order(order); },
            enabled};
}

Offer offerOf(const WorldState &world, const QString &deed, const Item &item)
{
    return {deed + '-' + item.design.id, item.design.type->label, sizeText(world, item),
            item.design.type, itemText(world, item)};
}

/// Lets the player choose the spare to give for a part.
void swapFor(Expedition &expedition, const QString &wanted, int price)
{
    const WorldState &world = expedition.world();
    const Contact *trader = dealer(world);
    if (!trader)
        return;
    QMenu menu;
    for (const Item &item : campaignOf(world).hold) {
        const int owed = price - sellingPrice(world, *trader, item);
        const QString text =
            owed > 0 ? Text::tr("Give %1 and pay %2") : Text::tr("Give %1 and get %2");
        menu.addAction(text.arg(menuText(item.design.id), creditsText(std::abs(owed))), &expedition,
                       [&expedition, trade = Trade{{wanted}, {item.design.id}}] {
                           expedition.order(trade);
                       })
            ->setEnabled(owed <= campaignOf(world).credits);
    }
    menu.exec(QCursor::pos());
}

void addSection(Offers &offers, const QString &heading, const Offers &section)
{
    if (section.empty())
        return;
    offers.push_back({.title = heading});
    offers.insert(offers.end(), section.begin(), section.end());
}

} // namespace

Offers offersToBuy(Expedition &expedition, const Contact &dealer)
{
    const WorldState &world = expedition.world();
    const Campaign &run = campaignOf(world);
    Offers offers;
    for (const Item &item : dealer.stock) {
        const int price = buyingPrice(world, dealer, item);
        offers.push_back(offerOf(world, "buy", item));
        offers.back().deeds = {
            ordering(expedition, Text::tr("Buy %1"), price, Trade{{item.design.id}},
                     price <= run.credits),
            {Text::tr("Swap"),
             [&expedition, id = item.design.id, price] { swapFor(expedition, id, price); },
             !run.hold.empty()}};
    }
    if (offers.empty())
        offers.push_back({"none", Text::tr("Sold out.")});
    return offers;
}

Offers offersToSell(Expedition &expedition, const Contact &dealer)
{
    const WorldState &world = expedition.world();
    Offers offers;
    Trade all;
    int total = 0;
    for (const Goods &goods : campaignOf(world).goods) {
        const int price = sellingPrice(world, dealer, goods);
        offers.push_back({.key = "goods-" + goods.kind,
                          .title = goodsText(goods),
                          .deeds = {ordering(expedition, Text::tr("Sell %1"), price,
                                             Trade{.sellGoods = {goods.kind}})}});
        all.sellGoods << goods.kind;
        total += price;
    }
    for (const Item &item : campaignOf(world).hold) {
        const int price = sellingPrice(world, dealer, item);
        offers.push_back(offerOf(world, "sell", item));
        offers.back().deeds = {
            ordering(expedition, Text::tr("Sell %1"), price, Trade{.sell = {item.design.id}})};
        all.sell << item.design.id;
        total += price;
    }
    if (offers.empty())
        return {{"none", Text::tr("The hold is empty."),
                 Text::tr("To sell a fitted part, drag it to the hold first.")}};
    offers.insert(offers.begin(),
                  {.key = "sell-all",
                   .title = Text::tr("Everything in the hold"),
                   .deeds = {ordering(expedition, Text::tr("Sell %1"), total, all)}});
    return offers;
}

Offers servicesOf(Expedition &expedition, const Contact &store)
{
    constexpr double notableWear = 0.3;
    const WorldState &world = expedition.world();
    const Ship &ship = world.ships.front();
    const int credits = campaignOf(world).credits;
    Offers fills;
    Offers liquids;
    Offers repairs;
    Offers overhauls;
    const auto offerMending = [&](const Item &item, const QString &id) {
        const int price = mendingPrice(world, store, item);
        if (!item.state.broken && item.grade.wear < notableWear)
            return;
        Offer offer = offerOf(world, "mend", item);
        offer.title = id;
        offer.detail = conditionText(world, item);
        offer.deeds = {
            ordering(expedition, Text::tr("Repair %1"), price, Mend{id}, price <= credits)};
        (item.state.broken ? repairs : overhauls).push_back(offer);
    };
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const QString &id = ship.design().parts[part].id;
        const Item item = itemOf(world, ship, part);
        Offer offer{"fill-" + id, id, item.design.type->label, item.design.type};
        if (const auto tank = TankView::of(ship, part, world.catalogue->fluids)) {
            offer.detail = Text::tr("%1: %2 of %3")
                               .arg(world.catalogue->fluids[tank->fluid()].label,
                                    formatValue(tank->held(), Quantity::Mass),
                                    formatValue(tank->capacity(), Quantity::Mass));
        }
        if (const int price = refuellingPrice(world, store, part); price > 0) {
            offer.deeds = {
                ordering(expedition, Text::tr("Fill %1"), price, Refuel{id}, credits > 0)};
            offer.deeds.front().primary = true;
            fills.push_back(offer);
        }
        if (const int price = liquidPrice(world, store, part); price > 0) {
            offer.key = "drain-" + id;
            offer.deeds = {ordering(expedition, Text::tr("Sell %1"), price, SellLiquid{id})};
            liquids.push_back(offer);
        }
        offerMending(item, id);
    }
    for (const Item &item : campaignOf(world).hold)
        offerMending(item, item.design.id);
    if (fills.empty())
        fills.push_back({"none", Text::tr("Every tank and battery is full.")});
    Offers offers;
    addSection(offers, Text::tr("Refuel"), fills);
    addSection(offers, Text::tr("Broken parts"), repairs);
    addSection(offers, Text::tr("Sell liquid"), liquids);
    addSection(offers, Text::tr("Worn parts"), overhauls);
    return offers;
}

} // namespace hardstart
