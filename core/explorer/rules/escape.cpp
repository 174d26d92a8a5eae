#include "core/explorer/rules/escape.h"

#include "core/explorer/generation/sector.h"
#include "core/explorer/regions.h"
#include "core/piloting/rating.h"

#include <set>

namespace hardstart::explorer {
namespace {

struct EscapeText {
    Q_DECLARE_TR_FUNCTIONS(Escape)
};

using EscapeStage = Escape::Stage;

/// m/s that the main engines give in so many seconds.
double deltaVIn(const Ship &ship, double seconds)
{
    const EngineRating &rating = ship.flight.rating;
    if (rating.flow <= 0)
        return 0;
    return -rating.thrust.length() / rating.flow *
           std::log1p(-std::min(0.99, rating.flow * seconds / ship.mass()));
}

void passStage(GameState &game)
{
    Escape &escape = campaignOf(game).escape;
    escape.stage = static_cast<EscapeStage>(static_cast<int>(escape.stage) + 1);
    record(game, Event::Kind::Notice,
           EscapeText::tr("Stage %1 of 4 is passed. %2")
               .arg(static_cast<int>(escape.stage))
               .arg(escapeTask(game)));
}

/// The start gives one, as does the first stop in each region, and every stop in the Rim.
int fixesWanted(const Campaign &campaign)
{
    const int rim = static_cast<int>(rules().tiers.size()) - 1;
    std::set<int> regions{0};
    int inRim = 0;
    for (const Stop &stop : campaign.route) {
        if (const int tier = tierAt(stop.position.y); tier == rim)
            ++inRim;
        else
            regions.insert(tier);
    }
    return rim + 1 - static_cast<int>(regions.size()) - inRim;
}

} // namespace

void takeFix(GameState &game)
{
    Campaign &campaign = campaignOf(game);
    if (campaign.escape.hasBearing || fixesWanted(campaign) > 0)
        return;
    campaign.escape.hasBearing = true;
    record(game, Event::Kind::Notice,
           EscapeText::tr("From here the Gate's beacon can be heard. You have its bearing."));
}

bool mayEscape(const GameState &game)
{
    return campaignOf(game).escape.hasBearing &&
           tierAt(game.player().body.position.y) + 1 == std::ssize(rules().tiers);
}

const Contact *gateOf(const GameState &game)
{
    const std::vector<Contact> &contacts = campaignOf(game).contacts;
    const auto found = std::ranges::find(contacts, Contact::Kind::Gate, &Contact::kind);
    return found == contacts.end() ? nullptr : &*found;
}

std::vector<Burn> escapeBurns(const GameState &game)
{
    constexpr double overshoot = 20; // m/s
    constexpr double margin = 1.15;
    const EscapeTerms &terms = rules().escape;
    const Ship &ship = game.player();
    const EscapeStage stage = campaignOf(game).escape.stage;
    if (stage == EscapeStage::Gate)
        return {};
    const double needed = terms.speed + overshoot - ship.body.velocity.y;
    // The ship will be lighter by then, so a short relight gains more than it would now.
    const double relight = deltaVIn(ship, 3 * terms.pushTime);
    const double first = stage == EscapeStage::Relight
                             ? 0
                             : std::max(needed - relight, deltaVIn(ship, margin * terms.longBurn));
    const double second = std::max(needed - first, relight);
    const auto secondsFor = [&](double deltaV) {
        return ship.flight.rating.flow > 0 ? costOf(ship, deltaV).duration : 0;
    };
    std::vector<Burn> burns;
    if (first > 0)
        burns.push_back({game.time, {0, first}});
    burns.push_back({game.time + secondsFor(first + second) + 5 * terms.rest, {0, second}});
    return burns;
}

double escapeDeltaV(const GameState &game)
{
    return costOf(game.player(), escapeBurns(game)).deltaV;
}

QString whyNoEscape(const GameState &game)
{
    const Ship &ship = game.player();
    const double thrust = ship.flight.rating.thrust.length();
    if (gateOf(game))
        return {};
    if (!campaignOf(game).escape.hasBearing)
        return EscapeText::tr("The Gate's bearing takes a stop in each region, or one more in the "
                              "Rim for each that you miss. Stops still to make: %1.")
            .arg(fixesWanted(campaignOf(game)));
    if (!mayEscape(game))
        return EscapeText::tr("Escape lies at the Rim.");
    if (campaignOf(game).escape.stage == EscapeStage::Thrust && thrust < rules().escape.thrust) {
        return EscapeText::tr("Escape takes a thrust of %1, and the ship has %2.")
            .arg(formatValue(rules().escape.thrust, Quantity::Force),
                 formatValue(thrust, Quantity::Force));
    }
    if (deltaVLeft(ship) < escapeDeltaV(game)) {
        return EscapeText::tr("Escape takes %1, and the ship has %2.")
            .arg(formatValue(escapeDeltaV(game), Quantity::Speed),
                 formatValue(deltaVLeft(ship), Quantity::Speed));
    }
    return {};
}

QString escapeTask(const GameState &game)
{
    const EscapeTerms &terms = rules().escape;
    switch (campaignOf(game).escape.stage) {
    case EscapeStage::Thrust:
        return EscapeText::tr("Burn outward with at least %1.")
            .arg(formatValue(terms.thrust, Quantity::Force));
    case EscapeStage::Endurance:
        return EscapeText::tr("Keep burning, for %1 without a break.")
            .arg(formatValue(terms.longBurn, Quantity::Time));
    case EscapeStage::Relight:
        return EscapeText::tr("Shut down for %1. Then light again, and reach %2 outward.")
            .arg(formatValue(terms.rest, Quantity::Time),
                 formatValue(terms.speed, Quantity::Speed));
    case EscapeStage::Gate:
        break;
    }
    return EscapeText::tr("Come up to the Gate on thrusters: by hand, or press Escape! again.");
}

bool runEscape(GameState &game, double dt)
{
    constexpr double burningShare = 0.25; // of the least thrust
    const EscapeTerms &terms = rules().escape;
    Escape &escape = campaignOf(game).escape;
    if (escape.stage == EscapeStage::Gate || !mayEscape(game))
        return false;
    const Ship &ship = game.player();
    const double outward = ship.force.rotated(ship.body.heading).y;
    const bool burns =
        outward >= (escape.stage == EscapeStage::Thrust ? 1 : burningShare) * terms.thrust;
    escape.burnt = burns ? escape.burnt + dt : 0;
    if (escape.stage == EscapeStage::Relight && escape.cold < terms.rest)
        escape.cold = ship.thrust() < burningShare * terms.thrust ? escape.cold + dt : 0;

    // The Gate drifts with the ship, so it is sighted only once the last burn is over.
    const bool isCoasting =
        ship.flight.autopilot.mode < Autopilot::Mode::Burn && ship.thrust() < 1e-3 * terms.thrust;
    const bool hasPassed =
        escape.stage == EscapeStage::Relight
            ? escape.relit >= terms.pushTime && ship.body.velocity.y >= terms.speed && isCoasting
            : escape.burnt >=
                  (escape.stage == EscapeStage::Thrust ? terms.pushTime : terms.longBurn);
    if (escape.cold >= terms.rest)
        escape.relit = std::max(escape.relit, escape.burnt);
    if (!hasPassed)
        return false;
    passStage(game);
    if (escape.stage == EscapeStage::Gate)
        addGate(game);
    return escape.stage == EscapeStage::Gate;
}

} // namespace hardstart::explorer
