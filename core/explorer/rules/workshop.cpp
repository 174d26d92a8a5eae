#include "core/explorer/rules/workshop.h"

#include "core/base/names.h"
#include "core/explorer/attachment.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/tanks.h"
#include "core/ship/joined_ports.h"
#include "core/state/editing.h"

#include <QCoreApplication>
#include <QSet>

namespace hardstart::explorer {
namespace {

struct WorkshopText {
    Q_DECLARE_TR_FUNCTIONS(Workshop)
};

QStringList fittedOrigins(const Campaign &campaign)
{
    QStringList origins;
    for (const Grade &grade : campaign.grades)
        origins << grade.origin;
    return origins;
}

/// Counts the parts that are on or off since the ship last flew, so that an undo costs nothing.
void countLabour(GameState &game)
{
    Campaign &campaign = campaignOf(game);
    const QStringList now = fittedOrigins(campaign);
    const QSet<QString> fitted(now.begin(), now.end());
    const QSet<QString> flown(campaign.flownWith.begin(), campaign.flownWith.end());
    const auto changes = static_cast<double>((fitted - flown).size() + (flown - fitted).size());
    requireTime(game, changes * rules().partLabour - campaign.pendingLabour);
    campaign.pendingLabour = changes * rules().partLabour;
}

void beginRefit(Campaign &campaign)
{
    if (campaign.pendingLabour == 0)
        campaign.flownWith = fittedOrigins(campaign);
}

const Ship &wreckAlongside(const GameState &game)
{
    const Contact *wreck = alongside(game, Contact::Kind::Derelict);
    if (!wreck)
        throw InputError(WorkshopText::tr("Come alongside a derelict first"));
    return game.ship(wreck->ship);
}

void strip(GameState &game, const QStringList &ids)
{
    if (ids.isEmpty())
        return;
    editShip(game, {wreckAlongside(game).id, {.removeParts = ids}});
    spendTime(game, static_cast<double>(ids.size()) * rules().partLabour);
}

/// Adds to `stripped` if it comes from a derelict.
Item findSpare(GameState &game, const PartDesign &wanted, QStringList &stripped)
{
    std::vector<Item> &hold = campaignOf(game).hold;
    const auto take = [&](const Item &item) { return takeItem(hold, QString(item.design.id), {}); };
    for (const Item &item : hold) {
        if (item.design.id == wanted.id && item.design.type == wanted.type)
            return take(item);
    }
    if (alongside(game, Contact::Kind::Derelict)) {
        const Ship &wreck = wreckAlongside(game);
        const int part = wreck.plan->map.partIndex(wanted.id);
        if (part >= 0 && wreck.design().parts[part].type == wanted.type) {
            stripped << wanted.id;
            return itemOf(game, wreck, part);
        }
    }
    for (const Item &item : hold | std::views::reverse) { // the last stowed, for a part renamed
        if (item.design.type == wanted.type && misfit(item.grade, item.design, wanted).isEmpty())
            return take(item);
    }
    throw InputError(
        WorkshopText::tr("The hold has no spare %1 like that. Parts are salvaged or bought")
            .arg(inQuotes(wanted.type->label)));
}

void require(const QString &misfit)
{
    if (!misfit.isEmpty())
        throw InputError(misfit);
}

void forgetGrade(Campaign &campaign, const QString &part)
{
    std::erase_if(campaign.grades, [&](const Grade &grade) { return grade.part == part; });
}

PartState fit(Campaign &campaign, Item item, const PartDesign &wanted)
{
    require(misfit(item.grade, item.design, wanted));
    for (size_t i = 0; i < wanted.tuning.size(); ++i) {
        if (wanted.tuning[i] != item.design.tuning[i])
            item.state.tuning[i] = wanted.tuning[i];
    }
    item.grade.part = wanted.id;
    forgetGrade(campaign, wanted.id); // of a part that was torn off
    campaign.grades.push_back(item.grade);
    return item.state;
}

int samePartIn(const ShipDesign &design, const PartDesign &part)
{
    const int index = design.partIndex(part.id);
    return index >= 0 && design.parts[index].type == part.type ? index : -1;
}

/// Parts bring their own pipes, so beside new parts only those to tanks count.
int pipesLaidIn(const ShipDesign &before, const ShipDesign &after, bool addsParts)
{
    const auto counted = [addsParts](const ShipDesign &design) {
        return std::ssize(design.pipes) - (addsParts ? std::ssize(withFeedsCut(design).pipes) : 0);
    };
    return static_cast<int>(std::max(counted(after) - counted(before), std::ptrdiff_t{0}));
}

} // namespace

const Contact *alongside(const GameState &game, Contact::Kind kind)
{
    const Contact *contact = campaignOf(game).contact(campaignOf(game).alongside);
    return contact && contact->kind == kind ? contact : nullptr;
}

void refitFromSpares(GameState &game, const Edit &edit, const std::vector<BurstLine> &burstLines)
{
    game.player().whole = nullptr; // in a run, what has come off is gone
    if (std::ranges::any_of(edit.putPipes, [](const auto &pipe) { return pipe.liquid != noFluid; }))
        throw InputError(WorkshopText::tr("In Explorer a pipe starts empty"));
    Campaign &campaign = campaignOf(game);
    const Ship &ship = game.player();
    const ShipDesign &before = ship.design();
    const ShipDesign after = edited(before, edit);
    const int tilesBefore = tilesIn(campaign.hold);
    checkAttached(before, after);
    beginRefit(campaign);

    for (int part = 0; part < std::ssize(before.parts); ++part) {
        if (samePartIn(after, before.parts[part]) < 0) {
            campaign.hold.push_back(itemOf(game, ship, part));
            forgetGrade(campaign, before.parts[part].id);
        }
    }
    EditShip command{.ship = ship.id, .edit = edit, .burstLines = burstLines};
    QStringList stripped;
    for (const PartDesign &part : after.parts) {
        if (const int old = samePartIn(before, part); old < 0)
            command.states.insert(part.id, fit(campaign, findSpare(game, part, stripped), part));
        else if (part.tuning != before.parts[old].tuning)
            require(misfit(gradeOf(game, ship, old), before.parts[old], part));
    }
    checkHold(campaign, tilesBefore);
    weighCargo(game);
    campaign.work.partsFitted += static_cast<int>(command.states.size());
    campaign.work.pipesLaid += pipesLaidIn(before, after, !command.states.isEmpty());
    editShip(game, command);
    strip(game, stripped);
    countLabour(game);
}

void carryOut(GameState &game, const Take &order)
{
    Campaign &campaign = campaignOf(game);
    const Ship &wreck = wreckAlongside(game);
    const int tilesBefore = tilesIn(campaign.hold);
    QStringList ids = order.parts;
    ids.removeDuplicates();
    for (const QString &id : ids) {
        const int part = wreck.plan->map.partIndex(id);
        if (part < 0)
            throw InputError(WorkshopText::tr("The derelict has no part %1").arg(inQuotes(id)));
        campaign.hold.push_back(itemOf(game, wreck, part));
    }
    checkHold(campaign, tilesBefore);
    if (order.valuables) {
        campaign.kits += std::exchange(campaign.contact(wreck.id)->kits, 0);
        for (const Goods &goods : std::exchange(campaign.contact(wreck.id)->goods, {}))
            addGoods(campaign.goods, goods);
    }
    strip(game, ids);
}

void carryOut(GameState &game, const Jettison &order)
{
    Campaign &campaign = campaignOf(game);
    const Ship &ship = game.player();
    beginRefit(campaign);
    EditShip command{ship.id};
    for (const QString &id : order.parts) {
        if (ship.plan->map.partIndex(id) < 0) {
            takeItem(campaign.hold, id, WorkshopText::tr("part"));
        } else {
            command.edit.removeParts << id;
            forgetGrade(campaign, id);
        }
    }
    std::erase_if(campaign.goods,
                  [&](const Goods &goods) { return order.goods.contains(goods.kind); });
    for (const QString &id : order.liquids) {
        const int tank = ship.plan->map.partIndex(id);
        if (tank < 0 || ship.liquidIn(tank) == 0)
            throw InputError(WorkshopText::tr("%1 holds no liquid").arg(inQuotes(game.nameOf(id))));
        drainTo(game, game.player(), tank, 0);
        game.player().flight.rating = {};
    }
    const QStringList &fitted = command.edit.removeParts;
    for (const int pipe : pipesAmong(*ship.plan, {fitted.begin(), fitted.end()}))
        command.edit.removePipes.push_back(ship.design().pipes[pipe].id);
    std::ranges::sort(command.edit.removePipes);
    if (!fitted.isEmpty())
        editShip(game, command);
    countLabour(game);
}

GameState onTheStand(GameState game)
{
    campaignOf(game).trial = true;
    campaignOf(game).transfers.clear();
    game.surroundings = Surroundings::TestStand;
    game.hoses.clear();
    for (Ship &ship : game.ships) {
        ship.flight.autopilot = {};
        ship.flight.helm = {};
        ship.flight.dormant = &ship != &game.player();
    }
    return game;
}

} // namespace hardstart::explorer
