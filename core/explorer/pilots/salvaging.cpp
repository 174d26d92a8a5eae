#include "core/explorer/pilots/salvaging.h"

#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules/hails.h"
#include "core/explorer/rules/salvage_hose.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/tanks.h"

namespace hardstart::explorer {
namespace {

void finishPumping(GameClient &client)
{
    client.waitFor([&] { return client.campaign().transfers.empty(); }, 3 * hour);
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
        if (client.ship().parts[part].broken || gradeOf(client.game(), client.ship(), part).seized)
            client.attempt(Mend{id});
        fills.emplace(refuellingPrice(client.game(), *dealer(client.game()), part), id);
    }
    for (const auto &[price, id] : fills) {
        if (price > 0)
            client.attempt(Refuel{id});
    }
    constexpr int wantedKits = 3;
    while (client.campaign().kits < wantedKits && client.attempt(Trade{.kits = 1})) {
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

/// The first choice that gives credits, kits or lead for little and with no risk.
void answerHail(GameClient &client)
{
    const std::optional<Hail> hail = hailAlongside(client.game());
    for (int index = 0; hail && index < std::ssize(hail->choices); ++index) {
        const Hail::Choice &choice = hail->choices[index];
        if (choice.gets.credits + choice.gets.kits + choice.gets.lead > 0 && choice.risk == 0 &&
            choice.paysFluid.isEmpty() && choice.pays.kits + choice.pays.reputation == 0 &&
            choice.pays.lead <= hour / 2 && client.attempt(Answer{index}))
            return;
    }
}

} // namespace

const Ship &otherShip(const GameClient &client)
{
    return client.game().ships[client.game().shipIndex(client.campaign().alongside)];
}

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

void takeSaleable(GameClient &client)
{
    constexpr double leastValue = 4; // credits for a kg
    constexpr int leastWorth = 35;
    Take order{.valuables = true};
    const Ship &wreck = otherShip(client);
    int room = lead(client.game()) > 4 * hour
                   ? holdTiles(client.campaign()) - 8 - tilesIn(client.campaign().hold)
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

void doBusiness(GameClient &client)
{
    const Contact contact = *client.campaign().contact(client.campaign().alongside);
    answerHail(client);
    if (contact.crew.mood == Crew::Mood::Pleading)
        help(client, contact);
    if (dealer(client.game()))
        trade(client, contact.kind == Contact::Kind::Store);
}

} // namespace hardstart::explorer
