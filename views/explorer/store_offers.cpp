#include "views/explorer/store_offers.h"

#include "core/base/names.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/tanks.h"
#include "views/explorer/wording.h"
#include "views/widgets/controls.h"

#include <QMenu>

namespace hardstart {
namespace {

using namespace explorer;

struct StoreOffersText {
    Q_DECLARE_TR_FUNCTIONS(StoreOffers)
};

Offer::Action ordering(Expedition &expedition, const QString &text, int price, const Order &order,
                       bool enabled = true)
{
    return {text.arg(creditsText(price)), [&expedition, order] { expedition.order(order); },
            enabled};
}

Offer offerOf(const GameState &game, const QString &action, const Item &item)
{
    return {action + '-' + item.design.id, nameOf(item), sizeText(game, item), item.design.type,
            itemText(game, item)};
}

/// Lets the player choose the spare to give for a part.
void swapFor(Expedition &expedition, const QString &wanted, int price)
{
    const GameState &game = expedition.game();
    const Contact *trader = dealer(game);
    if (!trader)
        return;
    QMenu menu;
    for (const Item &item : campaignOf(game).hold) {
        const int owed = price - sellingPrice(game, *trader, item);
        const QString text = owed > 0 ? StoreOffersText::tr("Give %1 and pay %2")
                                      : StoreOffersText::tr("Give %1 and get %2");
        menu.addAction(text.arg(menuText(plainName(item.design.id)), creditsText(std::abs(owed))),
                       &expedition,
                       [&expedition, trade = Trade{{wanted}, {item.design.id}}] {
                           expedition.order(trade);
                       })
            ->setEnabled(owed <= campaignOf(game).credits);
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
    const GameState &game = expedition.game();
    const Campaign &run = campaignOf(game);
    const int kit = kitPrice(game, dealer);
    Offers offers{{.key = "buy-kit",
                   .title = StoreOffersText::tr("Repair kit"),
                   .detail = StoreOffersText::tr("Frees one seized or choked part"),
                   .actions = {ordering(expedition, StoreOffersText::tr("Buy %1"), kit,
                                        Trade{.kits = 1}, kit <= run.credits)}}};
    for (const Item &item : dealer.stock) {
        const int price = buyingPrice(game, dealer, item);
        offers.push_back(offerOf(game, "buy", item));
        offers.back().actions = {
            ordering(expedition, StoreOffersText::tr("Buy %1"), price, Trade{{item.design.id}},
                     price <= run.credits),
            {StoreOffersText::tr("Swap"),
             [&expedition, id = item.design.id, price] { swapFor(expedition, id, price); },
             !run.hold.empty()}};
    }
    return offers;
}

Offers offersToSell(Expedition &expedition, const Contact &dealer)
{
    const GameState &game = expedition.game();
    Offers offers;
    Trade all;
    int total = 0;
    for (const Goods &goods : campaignOf(game).goods) {
        const int price = sellingPrice(game, dealer, goods);
        offers.push_back({.key = "goods-" + goods.kind,
                          .title = goodsText(goods),
                          .actions = {ordering(expedition, StoreOffersText::tr("Sell %1"), price,
                                               Trade{.sellGoods = {goods.kind}})}});
        all.sellGoods << goods.kind;
        total += price;
    }
    for (const Item &item : campaignOf(game).hold) {
        const int price = sellingPrice(game, dealer, item);
        offers.push_back(offerOf(game, "sell", item));
        offers.back().actions = {ordering(expedition, StoreOffersText::tr("Sell %1"), price,
                                          Trade{.sell = {item.design.id}})};
        all.sell << item.design.id;
        total += price;
    }
    if (offers.empty())
        return {{"none", StoreOffersText::tr("The hold is empty."),
                 StoreOffersText::tr("To sell a fitted part, drag it to the hold first.")}};
    offers.insert(offers.begin(),
                  {.key = "sell-all",
                   .title = StoreOffersText::tr("Everything in the hold"),
                   .actions = {ordering(expedition, StoreOffersText::tr("Sell %1"), total, all)}});
    return offers;
}

Offers servicesOf(Expedition &expedition, const Contact &store)
{
    constexpr double notableWear = 0.3;
    const GameState &game = expedition.game();
    const Ship &ship = game.player();
    const int credits = campaignOf(game).credits;
    Offers fills;
    Offers liquids;
    Offers repairs;
    Offers overhauls;
    const auto offerMending = [&](const Item &item, const QString &id) {
        const int price = mendingPrice(game, store, item);
        const bool isFaulty = item.state.broken || isKnownSeized(game, item.grade);
        if (!isFaulty && item.grade.wear < notableWear)
            return;
        Offer offer = offerOf(game, "mend", item);
        offer.title = game.nameOf(id);
        offer.detail = conditionText(game, item);
        offer.actions = {ordering(expedition, StoreOffersText::tr("Repair %1"), price, Mend{id},
                                  price <= credits)};
        (isFaulty ? repairs : overhauls).push_back(offer);
    };
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const QString &id = ship.design().parts[part].id;
        const Item item = itemOf(game, ship, part);
        Offer offer{"fill-" + id, game.nameOf(id), item.design.type->label, item.design.type};
        if (const auto tank = TankView::of(ship, part, game.catalogue->fluids)) {
            offer.detail = StoreOffersText::tr("%1: %2 of %3")
                               .arg(game.catalogue->fluids[tank->fluid()].label,
                                    formatValue(tank->held(), Quantity::Mass),
                                    formatValue(tank->capacity(), Quantity::Mass));
        }
        if (const int price = refuellingPrice(game, store, part); price > 0) {
            offer.actions = {ordering(expedition, StoreOffersText::tr("Fill %1"), price, Refuel{id},
                                      credits > 0)};
            offer.actions.front().primary = true;
            fills.push_back(offer);
        }
        if (const int price = liquidPrice(game, store, part); price > 0) {
            offer.key = "drain-" + id;
            offer.actions = {
                ordering(expedition, StoreOffersText::tr("Sell %1"), price, SellLiquid{id})};
            liquids.push_back(offer);
        }
        offerMending(item, id);
    }
    for (const Item &item : campaignOf(game).hold)
        offerMending(item, item.design.id);
    if (fills.empty())
        fills.push_back({"none", StoreOffersText::tr("Every tank and battery is full.")});
    Offers offers;
    addSection(offers, StoreOffersText::tr("Refuel"), fills);
    addSection(offers, StoreOffersText::tr("Broken parts"), repairs);
    addSection(offers, StoreOffersText::tr("Sell liquid"), liquids);
    addSection(offers, StoreOffersText::tr("Worn parts"), overhauls);
    return offers;
}

} // namespace hardstart
