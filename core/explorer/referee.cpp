#include "core/explorer/referee.h"

#include "core/explorer/crews.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/explorer/salvage_hose.h"
#include "core/explorer/sector.h"
#include "core/explorer/trade.h"
#include "core/explorer/workshop.h"
#include "core/units/names.h"
#include "core/world/editing.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Referee)
};

template <class One, class... Many>
constexpr bool isOneOf = (std::is_same_v<One, Many> || ...);

void permitSetting(const WorldState &world, const SetTunable &command)
{
    const Ship &ship = world.ships.front();
    const int part = ship.plan->map.partIndex(command.part);
    if (part < 0)
        return; // for the world to refuse
    const PartDesign &built = ship.design().parts[part];
    const int tunable = findNamed(built.type->tunables, command.tunable, Text::tr("tunable"));
    PartDesign wanted = built;
    // Setting a refilling value even to what it is would refill the part.
    wanted.tuning[tunable] = built.type->tunables[tunable].refills ? never : command.value;
    if (const QString reason = misfit(gradeOf(world, ship, part), built, wanted); !reason.isEmpty())
        throw InputError(reason);
}

void permitClick(const WorldState &world, const QString &id)
{
    const Ship &ship = world.ships.front();
    const int part = ship.plan->map.partIndex(id);
    const PartType *type = part < 0 ? nullptr : ship.design().parts[part].type;
    if (type && type->operated >= 0)
        permitSetting(world, {ship.id, id, type->tunables[type->operated].name, 0});
}

void permitHose(const WorldState &world, const Hose &hose)
{
    for (const int ship : {hose.from.ship, hose.to.ship}) {
        const Contact *wreck = alongside(world, Contact::Kind::Derelict);
        if (ship != world.ships.front().id && (!wreck || wreck->ship != ship))
            throw InputError(Text::tr("A plain hose can be joined only to a derelict alongside"));
    }
}

double gapBetween(const Ship &one, const Ship &other)
{
    return (one.body.position - other.body.position).length() - one.reach() - other.reach();
}

void recordStop(WorldState &world, const Contact *contact)
{
    const Ship &ship = world.ships.front();
    const EngineRating &rating = ship.flight.rating;
    const double thrust = rating.thrust.length();
    campaignOf(world).route.push_back(
        {world.time, ship.body.position,
         contact ? world.ships[world.shipIndex(contact->ship)].design().name : QString(),
         contact ? contact->kind : Contact::Kind::Derelict, ship.mass(), thrust,
         rating.flow > 0 ? thrust / rating.flow / standardGravity : 0,
         static_cast<int>(ship.parts.size())});
}

/// The line takes up any drift with momentum kept, and pays out for a ship that has grown.
void holdLine(Ship &ship, Ship &other)
{
    constexpr double leastGap = 3; // m
    const auto isUnderWay = [](const Ship &each) {
        return each.flight.autopilot.mode >= Autopilot::Mode::Burn ||
               each.flight.helm.slide != Vec2{} || each.thrust() > each.mass() / 20;
    };
    if (isUnderWay(ship) || isUnderWay(other))
        return;
    const double share = other.mass() / (ship.mass() + other.mass());
    ship.body.velocity += (other.body.velocity - ship.body.velocity) * share;
    other.body.velocity = ship.body.velocity;
    if (const double gap = gapBetween(ship, other); gap < leastGap)
        ship.body.position += (ship.body.position - other.body.position).unit() * (leastGap - gap);
}

void findAlongside(WorldState &world)
{
    Campaign &campaign = campaignOf(world);
    Ship &ship = world.ships.front();
    if (Contact *last = campaign.contact(campaign.alongside)) {
        Ship &other = world.ships[world.shipIndex(last->ship)];
        if (gapBetween(ship, other) < 1.5 * alongsideGap &&
            (other.body.velocity - ship.body.velocity).length() < 5 * alongsideSpeed) {
            holdLine(ship, other);
            return;
        }
        campaign.alongside = -1;
        partFrom(world, *last);
    }
    for (Contact &contact : campaign.contacts) {
        const Ship &other = world.ships[world.shipIndex(contact.ship)];
        if ((other.body.velocity - ship.body.velocity).length() > alongsideSpeed ||
            gapBetween(ship, other) > alongsideGap ||
            ship.flight.autopilot.mode >= Autopilot::Mode::Burn)
            continue;
        campaign.alongside = contact.ship;
        if (!std::exchange(contact.visited, true))
            recordStop(world, &contact);
        world.log(ship.id, {}, Event::Kind::Notice,
                  Text::tr("A line is fast to %1.").arg(other.design().name));
        greet(world, contact);
        return;
    }
}

void stowOre(WorldState &world)
{
    Deposit *deposit = depositAt(world, world.ships.front());
    if (deposit && deposit->oreDug > 0) {
        addGoods(campaignOf(world).goods,
                 {rules().goods.front().name, std::exchange(deposit->oreDug, 0)});
        weighCargo(world);
    }
}

/// s: the next lead to warn of, as it shrinks.
double nextWarning(const Campaign &campaign)
{
    constexpr double first = 2 * 3600;
    return campaign.warnedLead > 0 ? campaign.warnedLead / 4 : first;
}

void warnOfPursuit(WorldState &world)
{
    constexpr double lastWarning = 300; // s
    Campaign &campaign = campaignOf(world);
    const double left = lead(world);
    if (campaign.warnedLead > 0 && left > 4 * campaign.warnedLead) {
        campaign.warnedLead = 0;
    } else if (left < nextWarning(campaign) && nextWarning(campaign) > lastWarning) {
        campaign.warnedLead = nextWarning(campaign);
        world.log(world.ships.front().id, {}, Event::Kind::Warning,
                  Text::tr("The Adversary is %1 behind you.").arg(formatSpan(left)));
    }
}

void judge(WorldState &world)
{
    const Ship &ship = world.ships.front();
    const auto end = [&](Outcome outcome, Event::Kind kind, const QString &message) {
        campaignOf(world).outcome = outcome;
        recordStop(world, nullptr);
        world.log(ship.id, {}, kind, message);
    };
    if (ship.flight.situation == Situation::Crashed) {
        end(Outcome::Destroyed, Event::Kind::Failure, Text::tr("The ship is destroyed."));
    } else if (ship.body.velocity.y >= rules().escapeSpeed) {
        end(Outcome::Escaped, Event::Kind::Notice,
            Text::tr("Escape speed. Nothing can catch you now."));
    } else if (lead(world) <= 0) {
        end(Outcome::Caught, Event::Kind::Failure, Text::tr("The Adversary has caught you."));
    }
}

bool isLive(const WorldState &world)
{
    return world.campaign && !world.campaign->trial && world.campaign->outcome == Outcome::Open;
}

} // namespace

void permit(const WorldState &world, const Command &command)
{
    if (!world.campaign)
        return;
    const auto check = [&]<class Kind>(const Kind &chosen) {
        if constexpr (isOneOf<Kind, Repair, SetUnbreakable, SetSurroundings, Service, Relocate,
                              Restart>) {
            throw InputError(Text::tr("That is a sandbox power, which Explorer does not have"));
        } else if constexpr (std::is_same_v<Kind, Order>) {
            if (!isLive(world))
                throw InputError(campaignOf(world).trial ? Text::tr("Leave the test stand first")
                                                         : Text::tr("The run is over"));
        } else if constexpr (std::is_same_v<Kind, ConnectHose>) {
            permitHose(world, chosen.hose);
        } else if (chosen.ship != world.ships.front().id) {
            throw InputError(Text::tr("That ship is not yours to command"));
        } else if constexpr (std::is_same_v<Kind, SetTunable>) {
            permitSetting(world, chosen);
        } else if constexpr (std::is_same_v<Kind, Operate>) {
            permitClick(world, chosen.part);
        }
    };
    std::visit(check, command);
}

void carryOut(WorldState &world, const Order &order)
{
    std::visit([&](const auto &chosen) { carryOut(world, chosen); }, order);
    weighCargo(world);
    takeStock(world, world.ships.front());
}

double withinRating(const WorldState &world, const Ship &ship, ValueRef tunable, double value)
{
    if (!world.campaign || ship.id != world.ships.front().id)
        return value;
    const Range limits = limitsOf(gradeOf(world, ship, tunable.part),
                                  ship.design().parts[tunable.part], tunable.index);
    return std::clamp(value, limits.least, limits.most);
}

Deposit *depositAt(WorldState &world, const Ship &ship)
{
    if (!isLive(world) || ship.id != world.ships.front().id)
        return nullptr;
    Contact *contact = campaignOf(world).contact(campaignOf(world).alongside);
    return contact && contact->kind == Contact::Kind::Asteroid ? &contact->deposit : nullptr;
}

bool advance(WorldState &world, double dt)
{
    if (!isLive(world))
        return false;
    Campaign &campaign = campaignOf(world);
    if (const Ship &ship = world.ships.front(); ship.thrust() > ship.mass() / 20)
        campaign.labour += std::exchange(campaign.pendingLabour, 0);
    runHoses(world, dt);
    stowOre(world);
    findAlongside(world);
    bool changed = runCrews(world);
    changed |= updateSector(world);
    warnOfPursuit(world);
    judge(world);
    return changed;
}

double longestStep(const WorldState &world)
{
    if (!isLive(world))
        return never;
    const Campaign &campaign = campaignOf(world);
    if (!campaign.transfers.empty() || areCrewsBusy(campaign))
        return campaign.transfers.empty() ? 0.25 : 0;
    return std::clamp(lead(world) / 8, 10.0, 1800.0);
}

void checkLoaded(const WorldState &world)
{
    if (!world.campaign)
        return;
    const Campaign &campaign = campaignOf(world);
    rules().difficulty(campaign.difficulty);
    const auto checkGoods = [](const std::vector<Goods> &list) {
        for (const Goods &goods : list)
            rules().goodsKind(goods.kind);
    };
    checkGoods(campaign.goods);
    for (const Contact &contact : campaign.contacts) {
        if (world.shipIndex(contact.ship) == 0)
            throw InputError(Text::tr("the player's ship cannot be a contact"));
        if (world.findShip(contact.ship)->flight.debris)
            throw InputError(Text::tr("a contact cannot be debris"));
        checkGoods(contact.goods);
        if (!contact.drive.isEmpty())
            rules().recipe(contact.drive);
    }
}

} // namespace hardstart::explorer
