#include "core/explorer/crews.h"

#include "core/explorer/dice.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/tanks.h"
#include "core/world/damage.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Crews)
};

using Mood = Crew::Mood;
using Mode = Autopilot::Mode;

constexpr int outlawed = -3;       // the reputation at which crews turn on the player at sight
constexpr double reactionTime = 3; // s
constexpr double reloadTime = 20;  // s
constexpr int mostShots = 3;
constexpr double gunRange = 500; // m

const QString &nameOf(const WorldState &world, const Contact &contact)
{
    return world.ships[world.shipIndex(contact.ship)].design().name;
}

void tell(WorldState &world, Event::Kind kind, const QString &message, const QString &part = {})
{
    world.log(world.ships.front().id, part, kind, message);
}

void setMood(const WorldState &world, Crew &crew, Mood mood)
{
    crew.mood = mood;
    crew.since = world.time;
}

void leave(WorldState &world, Contact &contact)
{
    constexpr double speed = 25; // m/s
    Ship &ship = world.ships[world.shipIndex(contact.ship)];
    const Vec2 away = (ship.body.position - world.ships.front().body.position).unit();
    ship.flight.course = {.burns = {{world.time, away * speed}}};
    ship.flight.autopilot = {Mode::Burn};
    setMood(world, contact.crew, Mood::Leaving);
}

void react(WorldState &world, Contact &contact)
{
    if (!contact.crew.fierce) {
        tell(world, Event::Kind::Warning,
             Text::tr("%1 cuts your hose and runs.").arg(nameOf(world, contact)));
        std::erase_if(campaignOf(world).transfers,
                      [&](const Transfer &transfer) { return transfer.fromShip == contact.ship; });
        leave(world, contact);
        return;
    }
    Flight &flight = world.ships[world.shipIndex(contact.ship)].flight;
    flight.course = {.ship = world.ships.front().id};
    flight.autopilot = {Mode::Target};
    setMood(world, contact.crew, Mood::Fighting);
    tell(world, Event::Kind::Warning,
         Text::tr("%1 is turning to fight. Get %2 away.")
             .arg(nameOf(world, contact), formatValue(gunRange, Quantity::Length)));
}

/// Says whether it hit.
bool shoot(WorldState &world, Contact &contact)
{
    Ship &player = world.ships.front();
    const Ship &ship = world.ships[world.shipIndex(contact.ship)];
    Crew &crew = contact.crew;
    if (crew.shots++ >= mostShots || player.parts.empty() ||
        (ship.body.position - player.body.position).length() > gunRange) {
        leave(world, contact);
        return false;
    }
    crew.since = world.time;
    Dice dice{static_cast<quint32>(campaignOf(world).seed), static_cast<quint32>(contact.ship),
              static_cast<quint32>(crew.shots)};
    const int part = dice.below(std::ssize(player.parts));
    wreck(world, player, part);
    tell(world, Event::Kind::Failure,
         Text::tr("Shot by %1. Replace it, or have a store repair it.").arg(ship.design().name),
         player.design().parts[part].id);
    return true;
}

bool hasHose(const WorldState &world, int ship)
{
    return std::ranges::any_of(world.hoses, [ship](const Hose &hose) {
        return hose.from.ship == ship || hose.to.ship == ship;
    });
}

} // namespace

bool willTrade(const Campaign &campaign, const Contact &contact)
{
    return contact.kind == Contact::Kind::Store ||
           (contact.kind == Contact::Kind::WorkingShip && contact.crew.mood == Mood::Calm &&
            campaign.reputation > outlawed);
}

void rob(WorldState &world, int ship)
{
    Campaign &campaign = campaignOf(world);
    Contact *contact = campaign.contact(ship);
    if (!contact || contact->kind != Contact::Kind::WorkingShip)
        return;
    campaign.reputation -= 2;
    tell(world, Event::Kind::Warning,
         Text::tr("You are robbing %1. Word will get round, and prices will rise.")
             .arg(nameOf(world, *contact)));
    if (contact->crew.mood != Mood::Fighting && contact->crew.mood != Mood::Robbed)
        setMood(world, contact->crew, Mood::Robbed);
}

void receive(WorldState &world, const Transfer &transfer, double mass)
{
    Campaign &campaign = campaignOf(world);
    Contact *contact = campaign.contact(transfer.toShip);
    if (!contact || contact->crew.mood != Mood::Pleading ||
        contact->crew.wants != transfer.toTank || transfer.fromShip == transfer.toShip)
        return;
    Crew &crew = contact->crew;
    crew.wanted -= mass;
    if (crew.wanted > 1e-6)
        return;
    campaign.credits += crew.reward;
    ++campaign.reputation;
    setMood(world, crew, Mood::Calm);
    tell(world, Event::Kind::Notice,
         Text::tr("%1 thanks you with %n credit(s), and will speak well of you.", nullptr,
                  crew.reward)
             .arg(nameOf(world, *contact)));
}

void greet(WorldState &world, Contact &contact)
{
    if (contact.kind != Contact::Kind::WorkingShip)
        return;
    const Ship &ship = world.ships[world.shipIndex(contact.ship)];
    const std::optional<TankView> dry =
        TankView::of(ship, ship.plan->map.partIndex(contact.crew.wants), world.catalogue->fluids);
    if (contact.crew.mood == Mood::Pleading && dry) {
        tell(world, Event::Kind::Notice,
             Text::tr("%1 is adrift, and offers %n credit(s) for %2 of %3.", nullptr,
                      contact.crew.reward)
                 .arg(ship.design().name, formatValue(contact.crew.wanted, Quantity::Mass),
                      world.catalogue->fluids[dry->fluid()].label));
    } else if (contact.crew.mood == Mood::Calm && campaignOf(world).reputation <= outlawed) {
        tell(world, Event::Kind::Warning, Text::tr("%1 has heard of you.").arg(ship.design().name));
        setMood(world, contact.crew, Mood::Robbed);
    }
}

void partFrom(WorldState &world, Contact &contact)
{
    if (contact.kind == Contact::Kind::WorkingShip && contact.crew.mood == Mood::Calm)
        leave(world, contact);
}

bool runCrews(WorldState &world)
{
    constexpr double longestDeparture = 400; // s
    bool changed = false;
    for (Contact &contact : campaignOf(world).contacts) {
        const double waited = world.time - contact.crew.since;
        if (contact.crew.mood == Mood::Robbed && waited >= reactionTime)
            react(world, contact);
        else if (contact.crew.mood == Mood::Fighting && waited >= reloadTime)
            changed |= shoot(world, contact);

        Ship &ship = world.ships[world.shipIndex(contact.ship)];
        Autopilot &autopilot = ship.flight.autopilot;
        if ((autopilot.mode == Mode::KillSpin && autopilot.inStage > 5) ||
            (contact.crew.mood == Mood::Leaving &&
             world.time - contact.crew.since > longestDeparture))
            autopilot = {};
        const bool rests = autopilot.mode == Mode::Off && !hasHose(world, ship.id);
        if (std::exchange(ship.flight.dormant, rests) != rests) {
            changed = true;
            ship.expelledFlow = 0;
        }
    }
    return changed;
}

bool areCrewsBusy(const Campaign &campaign)
{
    return std::ranges::any_of(campaign.contacts, [](const Contact &contact) {
        return contact.crew.mood == Mood::Robbed || contact.crew.mood == Mood::Fighting;
    });
}

} // namespace hardstart::explorer
