#include "core/explorer/rules/crews.h"

#include "core/explorer/dice.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/tanks.h"
#include "core/state/damage.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct CrewsText {
    Q_DECLARE_TR_FUNCTIONS(Crews)
};

using Mood = Crew::Mood;
using Mode = Autopilot::Mode;

constexpr int outlawed = -3;        // the reputation at which crews turn on the player at sight
constexpr double reactionTime = 90; // s
constexpr double reloadTime = 20;   // s
constexpr int mostShots = 3;
constexpr double gunRange = 500; // m

const QString &nameOf(const GameState &game, const Contact &contact)
{
    return game.ship(contact.ship).design().name;
}

void tell(GameState &game, Event::Kind kind, const QString &message, const QString &part = {})
{
    game.log(game.player().id, part, kind, message);
}

void setMood(const GameState &game, Crew &crew, Mood mood)
{
    crew.mood = mood;
    crew.since = game.time;
}

void leave(GameState &game, Contact &contact)
{
    constexpr double speed = 25; // m/s
    Ship &ship = game.ship(contact.ship);
    const Vec2 away = (ship.body.position - game.player().body.position).unit();
    ship.flight.course = {.burns = {{game.time, away * speed}}};
    ship.flight.autopilot = {Mode::Burn};
    setMood(game, contact.crew, Mood::Leaving);
}

void react(GameState &game, Contact &contact)
{
    if (!contact.crew.fierce) {
        tell(game, Event::Kind::Warning,
             CrewsText::tr("%1 cuts your hose and runs.").arg(nameOf(game, contact)));
        std::erase_if(campaignOf(game).transfers,
                      [&](const Transfer &transfer) { return transfer.fromShip == contact.ship; });
        leave(game, contact);
        return;
    }
    Flight &flight = game.ship(contact.ship).flight;
    flight.course = {.ship = game.player().id};
    flight.autopilot = {Mode::Target};
    setMood(game, contact.crew, Mood::Fighting);
    tell(game, Event::Kind::Warning,
         CrewsText::tr("%1 is turning to fight. Get %2 away.")
             .arg(nameOf(game, contact), formatValue(gunRange, Quantity::Length)));
}

/// Says whether it hit.
bool shoot(GameState &game, Contact &contact)
{
    Ship &player = game.player();
    const Ship &ship = game.ship(contact.ship);
    Crew &crew = contact.crew;
    if (crew.shots++ >= mostShots || player.parts.empty() ||
        (ship.body.position - player.body.position).length() > gunRange) {
        leave(game, contact);
        return false;
    }
    crew.since = game.time;
    Dice dice{static_cast<quint32>(campaignOf(game).seed), static_cast<quint32>(contact.ship),
              static_cast<quint32>(crew.shots)};
    const int part = dice.below(std::ssize(player.parts));
    wreck(game, player, part);
    tell(
        game, Event::Kind::Failure,
        CrewsText::tr("Shot by %1. Replace it, or have a store repair it.").arg(ship.design().name),
        player.design().parts[part].id);
    return true;
}

bool hasHose(const GameState &game, int ship)
{
    return std::ranges::any_of(game.hoses, [ship](const Hose &hose) {
        return hose.from.ship == ship || hose.to.ship == ship;
    });
}

} // namespace

bool willTrade(const Campaign &campaign, const Contact &contact)
{
    if (contact.taken)
        return false;
    return contact.kind == Contact::Kind::Store ||
           (contact.kind == Contact::Kind::WorkingShip && contact.crew.mood == Mood::Calm &&
            campaign.reputation > outlawed);
}

void rob(GameState &game, int ship)
{
    Campaign &campaign = campaignOf(game);
    Contact *contact = campaign.contact(ship);
    if (!contact || contact->kind != Contact::Kind::WorkingShip)
        return;
    campaign.reputation -= 2;
    tell(game, Event::Kind::Warning,
         CrewsText::tr("You are robbing %1. Word will get round, and prices will rise.")
             .arg(nameOf(game, *contact)));
    if (contact->crew.mood != Mood::Fighting && contact->crew.mood != Mood::Robbed)
        setMood(game, contact->crew, Mood::Robbed);
}

void receive(GameState &game, const Transfer &transfer, double mass)
{
    constexpr double scruple = 0.1; // kg
    Campaign &campaign = campaignOf(game);
    Contact *contact = campaign.contact(transfer.toShip);
    if (!contact || contact->crew.mood != Mood::Pleading ||
        contact->crew.wants != transfer.toTank || transfer.fromShip == transfer.toShip)
        return;
    Crew &crew = contact->crew;
    crew.wanted -= mass;
    if (crew.wanted > scruple)
        return;
    campaign.credits += crew.reward;
    ++campaign.reputation;
    setMood(game, crew, Mood::Calm);
    tell(game, Event::Kind::Notice,
         CrewsText::tr("%1 thanks you with %n credit(s), and will speak well of you.", nullptr,
                       crew.reward)
             .arg(nameOf(game, *contact)));
}

void greet(GameState &game, Contact &contact)
{
    if (contact.kind != Contact::Kind::WorkingShip)
        return;
    const Ship &ship = game.ship(contact.ship);
    const std::optional<TankView> dry =
        TankView::of(ship, ship.plan->map.partIndex(contact.crew.wants), game.catalogue->fluids);
    if (contact.crew.mood == Mood::Pleading && dry) {
        tell(game, Event::Kind::Notice,
             CrewsText::tr("%1 is adrift, and offers %n credit(s) for %2 of %3.", nullptr,
                           contact.crew.reward)
                 .arg(ship.design().name, formatValue(contact.crew.wanted, Quantity::Mass),
                      game.catalogue->fluids[dry->fluid()].label));
    } else if (contact.crew.mood == Mood::Pleading) {
        tell(game, Event::Kind::Notice,
             CrewsText::tr(
                 "The engine of %1 is dead, and its crew offers %L2 cr for getting it to run.")
                 .arg(ship.design().name)
                 .arg(contact.crew.reward));
    } else if (contact.crew.mood == Mood::Calm && campaignOf(game).reputation <= outlawed) {
        tell(game, Event::Kind::Warning,
             CrewsText::tr("%1 has heard of you.").arg(ship.design().name));
        setMood(game, contact.crew, Mood::Robbed);
    }
}

void partFrom(GameState &game, Contact &contact)
{
    if (contact.kind == Contact::Kind::WorkingShip && contact.crew.mood == Mood::Calm)
        leave(game, contact);
}

bool runCrews(GameState &game)
{
    constexpr double longestDeparture = 400; // s
    bool changed = false;
    for (Contact &contact : campaignOf(game).contacts) {
        const double waited = game.time - contact.crew.since;
        if (contact.crew.mood == Mood::Robbed && waited >= reactionTime)
            react(game, contact);
        else if (contact.crew.mood == Mood::Fighting && waited >= reloadTime)
            changed |= shoot(game, contact);

        Ship &ship = game.ship(contact.ship);
        Autopilot &autopilot = ship.flight.autopilot;
        if ((autopilot.mode == Mode::KillSpin && autopilot.inStage > 5) ||
            (contact.crew.mood == Mood::Leaving &&
             game.time - contact.crew.since > longestDeparture))
            autopilot = {};
        const bool rests = autopilot.mode == Mode::Off && !hasHose(game, ship.id);
        if (ship.flight.dormant != rests) {
            ship.flight.dormant = rests;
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
