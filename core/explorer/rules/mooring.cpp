#include "core/explorer/rules/mooring.h"

#include "core/base/input_error.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/crews.h"
#include "core/explorer/rules/escape.h"

namespace hardstart::explorer {
namespace {

struct MooringText {
    Q_DECLARE_TR_FUNCTIONS(Mooring)
};

double gapBetween(const Ship &one, const Ship &other)
{
    return (one.body.position - other.body.position).length() - one.reach() - other.reach();
}

/// The line takes up any drift with momentum kept, and pays out for a ship that has grown.
void holdLine(Ship &ship, Ship &other)
{
    constexpr double leastGap = 3; // m
    const auto isUnderWay = [](const Ship &each) {
        return each.flight.autopilot.mode >= Autopilot::Mode::Burn ||
               each.flight.helm.slide != Vec2{} || isUnderThrust(each);
    };
    if (isUnderWay(ship) || isUnderWay(other))
        return;
    const double share = other.mass() / (ship.mass() + other.mass());
    ship.body.velocity += (other.body.velocity - ship.body.velocity) * share;
    other.body.velocity = ship.body.velocity;
    if (const double gap = gapBetween(ship, other); gap < leastGap)
        ship.body.position += (ship.body.position - other.body.position).unit() * (leastGap - gap);
}

bool isWithinReach(const Ship &ship, const Ship &other)
{
    return (other.body.velocity - ship.body.velocity).length() <= alongsideSpeed &&
           gapBetween(ship, other) <= alongsideGap &&
           ship.flight.autopilot.mode < Autopilot::Mode::Burn;
}

void makeFast(GameState &game, Contact &contact)
{
    Campaign &campaign = campaignOf(game);
    Ship &other = game.ship(contact.ship);
    if (std::exchange(contact.berth, Contact::Berth::Clear) == Contact::Berth::Tumbling) {
        other.body.stopSpin(); // by the brake on the line's reel
        game.player().body.stopSpin();
    }
    campaign.alongside = contact.ship;
    if (!contact.visited)
        recordStop(game, &contact);
    contact.visited = true;
    record(game, Event::Kind::Notice,
           MooringText::tr("A line is fast to %1.").arg(other.design().name));
    takeFix(game);
    greet(game, contact);
}

} // namespace

void recordStop(GameState &game, const Contact *contact)
{
    const Ship &ship = game.player();
    const EngineRating &rating = ship.flight.rating;
    const double thrust = rating.thrust.length();
    campaignOf(game).route.push_back({game.time, ship.body.position,
                                      contact ? game.ship(contact->ship).design().name : QString(),
                                      contact ? contact->kind : Contact::Kind::Derelict,
                                      ship.mass(), thrust,
                                      rating.flow > 0 ? thrust / rating.flow / standardGravity : 0,
                                      static_cast<int>(ship.parts.size())});
}

bool isUnderThrust(const Ship &ship)
{
    constexpr double leastAcceleration = 0.05; // m/s², which is more than a leak gives
    return ship.thrust() > ship.mass() * leastAcceleration;
}

void findAlongside(GameState &game)
{
    Campaign &campaign = campaignOf(game);
    Ship &ship = game.player();
    if (Contact *last = campaign.contact(campaign.alongside)) {
        Ship &other = game.ship(last->ship);
        if (gapBetween(ship, other) < 1.5 * alongsideGap &&
            (other.body.velocity - ship.body.velocity).length() < 5 * alongsideSpeed) {
            holdLine(ship, other);
            return;
        }
        campaign.alongside = -1;
        partFrom(game, *last);
    }

    for (Contact &contact : campaign.contacts) {
        const Ship &other = game.ship(contact.ship);
        if (isWithinReach(ship, other) &&
            (contact.berth != Contact::Berth::Tumbling ||
             std::abs(ship.body.spin - other.body.spin) < alongsideSpin)) {
            makeFast(game, contact);
            return;
        }
    }
}

const Contact *tumblingNear(const GameState &game)
{
    for (const Contact &contact : campaignOf(game).contacts) {
        if (contact.berth == Contact::Berth::Tumbling &&
            isWithinReach(game.player(), game.ship(contact.ship)))
            return &contact;
    }
    return nullptr;
}

void carryOut(GameState &game, const Grapple &)
{
    const Contact *wreck = tumblingNear(game);
    if (!wreck)
        throw InputError(MooringText::tr("No tumbling wreck is within reach"));
    spendTime(game, rules().grappleLabour);
    makeFast(game, *campaignOf(game).contact(wreck->ship));
}

} // namespace hardstart::explorer
