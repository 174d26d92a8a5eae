#include "core/explorer/workshop.h"

#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/units/names.h"
#include "core/world/editing.h"

#include <QCoreApplication>
#include <QSet>

namespace hardstart::explorer {
namespace {

struct Text {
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
void countLabour(WorldState &world)
{
    Campaign &campaign = campaignOf(world);
    const QStringList now = fittedOrigins(campaign);
    const QSet<QString> fitted(now.begin(), now.end());
    const QSet<QString> flown(campaign.flownWith.begin(), campaign.flownWith.end());
    const auto changes = static_cast<double>((fitted - flown).size() + (flown - fitted).size());
    requireTime(world, changes * rules().partLabour - campaign.pendingLabour);
    campaign.pendingLabour = changes * rules().partLabour;
}

void beginRefit(Campaign &campaign)
{
    if (campaign.pendingLabour == 0)
        campaign.flownWith = fittedOrigins(campaign);
}

const Ship &wreckAlongside(const WorldState &world)
{
    const Contact *wreck = alongside(world, Contact::Kind::Derelict);
    if (!wreck)
        throw InputError(Text::tr("Come alongside a derelict first"));
    return world.ships[world.shipIndex(wreck->ship)];
}

void strip(WorldState &world, const QStringList &ids)
{
    if (ids.isEmpty())
        return;
    editShip(world, {wreckAlongside(world).id, {.removeParts = ids}});
    spendTime(world, static_cast<double>(ids.size()) * rules().partLabour);
}

/// Adds to `stripped` if it comes from a derelict.
Item findSpare(WorldState &world, const PartDesign &wanted, QStringList &stripped)
{
    std::vector<Item> &hold = campaignOf(world).hold;
    const auto take = [&](const Item &item) { return takeItem(hold, QString(item.design.id), {}); };
    for (const Item &item : hold) {
        if (item.design.id == wanted.id && item.design.type == wanted.type)
            return take(item);
    }
    if (alongside(world, Contact::Kind::Derelict)) {
        const Ship &wreck = wreckAlongside(world);
        const int part = wreck.plan->map.partIndex(wanted.id);
        if (part >= 0 && wreck.design().parts[part].type == wanted.type) {
            stripped << wanted.id;
            return itemOf(world, wreck, part);
        }
    }
    for (const Item &item : hold | std::views::reverse) { // the last stowed, for a part renamed
        if (item.design.type == wanted.type && misfit(item.grade, item.design, wanted).isEmpty())
            return take(item);
    }
    throw InputError(Text::tr("The hold has no spare %1 like that. Parts are salvaged or bought")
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

} // namespace

const Contact *alongside(const WorldState &world, Contact::Kind kind)
{
    const Contact *contact = campaignOf(world).contact(campaignOf(world).alongside);
    return contact && contact->kind == kind ? contact : nullptr;
}

void refitFromSpares(WorldState &world, const Edit &edit)
{
    if (std::ranges::any_of(edit.putPipes, [](const auto &pipe) { return pipe.liquid != noFluid; }))
        throw InputError(Text::tr("In Explorer a pipe starts empty"));
    Campaign &campaign = campaignOf(world);
    const Ship &ship = world.ships.front();
    const ShipDesign &before = ship.design();
    const ShipDesign after = edited(before, edit);
    const int tilesBefore = tilesIn(campaign.hold);
    beginRefit(campaign);

    for (int part = 0; part < std::ssize(before.parts); ++part) {
        if (samePartIn(after, before.parts[part]) < 0) {
            campaign.hold.push_back(itemOf(world, ship, part));
            forgetGrade(campaign, before.parts[part].id);
        }
    }
    EditShip command{ship.id, edit};
    QStringList stripped;
    for (const PartDesign &part : after.parts) {
        if (const int old = samePartIn(before, part); old < 0)
            command.states.insert(part.id, fit(campaign, findSpare(world, part, stripped), part));
        else if (part.tuning != before.parts[old].tuning)
            require(misfit(gradeOf(world, ship, old), before.parts[old], part));
    }
    checkHold(campaign, tilesBefore);
    weighCargo(world);
    editShip(world, command);
    strip(world, stripped);
    countLabour(world);
}

void carryOut(WorldState &world, const Take &order)
{
    Campaign &campaign = campaignOf(world);
    const Ship &wreck = wreckAlongside(world);
    const int tilesBefore = tilesIn(campaign.hold);
    QStringList ids = order.parts;
    ids.removeDuplicates();
    for (const QString &id : ids) {
        const int part = wreck.plan->map.partIndex(id);
        if (part < 0)
            throw InputError(Text::tr("The derelict has no part %1").arg(inQuotes(id)));
        campaign.hold.push_back(itemOf(world, wreck, part));
    }
    checkHold(campaign, tilesBefore);
    if (order.valuables) {
        for (const Goods &goods : std::exchange(campaign.contact(wreck.id)->goods, {}))
            addGoods(campaign.goods, goods);
    }
    strip(world, ids);
}

void carryOut(WorldState &world, const Jettison &order)
{
    Campaign &campaign = campaignOf(world);
    const Ship &ship = world.ships.front();
    beginRefit(campaign);
    EditShip command{ship.id};
    for (const QString &id : order.parts) {
        if (ship.plan->map.partIndex(id) < 0) {
            takeItem(campaign.hold, id, Text::tr("part"));
        } else {
            command.edit.removeParts << id;
            forgetGrade(campaign, id);
        }
    }
    std::erase_if(campaign.goods,
                  [&](const Goods &goods) { return order.goods.contains(goods.kind); });
    if (!command.edit.removeParts.isEmpty())
        editShip(world, command);
    countLabour(world);
}

WorldState onTheStand(WorldState world)
{
    campaignOf(world).trial = true;
    campaignOf(world).transfers.clear();
    world.surroundings = Surroundings::TestStand;
    world.hoses.clear();
    for (Ship &ship : world.ships) {
        ship.flight.autopilot = {};
        ship.flight.helm = {};
        ship.flight.dormant = &ship != &world.ships.front();
    }
    return world;
}

} // namespace hardstart::explorer
