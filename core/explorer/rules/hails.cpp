#include "core/explorer/rules/hails.h"

#include "core/base/input_error.h"
#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"
#include "core/explorer/rules/mishaps.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/tanks.h"
#include "core/state/editing.h"

namespace hardstart::explorer {
namespace {

struct HailsText {
    Q_DECLARE_TR_FUNCTIONS(Hails)
};

/// Sums grow outward, as prices do.
int scaledCredits(const GameState &game, int credits)
{
    return credits * (2 + tierAt(game.player().body.position.y)) / 2;
}

/// The fullest tank of what a choice pays, if it has enough; else -1.
int payingTank(const GameState &game, const Hail::Choice &choice)
{
    const Ship &ship = game.player();
    const FluidTable &fluids = game.catalogue->fluids;
    int best = -1;
    double most = choice.paysMass;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const std::optional<TankView> tank = TankView::of(ship, part, fluids);
        if (tank && tank->held() > most &&
            (choice.paysFluid == "propellant" ? ship.liquidIn(part) > 0
                                              : tank->offered() == fluids.find(choice.paysFluid))) {
            best = part;
            most = tank->held();
        }
    }
    return best;
}

/// Likewise for a battery.
int payingBattery(const Ship &ship, const Hail::Choice &choice)
{
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (ship.parts[part].valueOr(ship.capabilities(part).battery.charge, 0) >=
            choice.paysCharge)
            return part;
    }
    return -1;
}

QStringList wordsFor(const GameState &game, const Hail::Lot &lot)
{
    QStringList words;
    if (lot.credits > 0)
        words << HailsText::tr("%L1 cr").arg(scaledCredits(game, lot.credits));
    if (lot.kits > 0)
        words << HailsText::tr("kits: %1").arg(lot.kits);
    if (lot.lead > 0)
        words << HailsText::tr("%1 of lead").arg(formatSpan(lot.lead));
    if (lot.reputation > 0)
        words << HailsText::tr("reputation");
    return words;
}

void payFor(GameState &game, const Hail::Choice &choice)
{
    Campaign &campaign = campaignOf(game);
    Ship &ship = game.player();
    spendTime(game, choice.pays.lead);
    campaign.credits -= scaledCredits(game, choice.pays.credits);
    campaign.kits -= choice.pays.kits;
    campaign.reputation -= choice.pays.reputation;
    if (const int part = choice.paysFluid.isEmpty() ? -1 : payingTank(game, choice); part >= 0) {
        if (const std::optional<TankView> tank = TankView::of(ship, part, game.catalogue->fluids))
            drainTo(game, ship, part, 1 - choice.paysMass / tank->held());
        ship.flight.rating = {};
    }
    if (choice.paysCharge > 0) {
        const int part = payingBattery(ship, choice);
        PartState state = ship.parts[part];
        state[ship.capabilities(part).battery.charge] -= choice.paysCharge;
        replaceState(game, ship, part, state);
    }
}

void givePart(GameState &game, const QString &name, const Contact &from, Dice &dice)
{
    Campaign &campaign = campaignOf(game);
    const int tilesBefore = tilesIn(campaign.hold);
    const DesignBrief brief{game.catalogue, campaign.examples,
                            dice,           rules().tiers[rules().tierOfBand(from.band)],
                            campaign.seed,  QString("-%1h").arg(from.ship)};
    const PartDesign part =
        designGear(brief, name == "rare" ? dice.anyOf(rules().rare) : rules().gearCalled(name));
    campaign.hold.push_back(
        itemsFrom(game, brief, {part}, game.ship(from.ship).design().name).front());
    checkHold(campaign, tilesBefore);
}

} // namespace

std::optional<Hail> hailAlongside(const GameState &game)
{
    const Contact *contact = campaignOf(game).contact(campaignOf(game).alongside);
    if (!contact || contact->hail.isEmpty() || contact->crew.mood != Crew::Mood::Calm)
        return {};
    const std::vector<Hail> hails = hailsOf(*game.catalogue);
    const auto found = std::ranges::find(hails, contact->hail, &Hail::name);
    return found == hails.end() ? std::nullopt : std::optional(*found); // its mod may be gone
}

QString termsOf(const GameState &game, const Hail::Choice &choice)
{
    const FluidTable &fluids = game.catalogue->fluids;
    QStringList pays = wordsFor(game, choice.pays);
    if (!choice.paysFluid.isEmpty()) {
        pays << HailsText::tr("%1 of %2")
                    .arg(formatValue(choice.paysMass, Quantity::Mass),
                         choice.paysFluid == "propellant"
                             ? HailsText::tr("liquid propellant")
                             : fluids[fluids.find(choice.paysFluid)].label);
    }
    if (choice.paysCharge > 0)
        pays << formatValue(choice.paysCharge, Quantity::Energy);
    if (choice.risk > 0)
        pays << HailsText::tr("a %1 risk of damage").arg(formatValue(choice.risk, Quantity::Share));
    QStringList gets = wordsFor(game, choice.gets);
    if (!choice.getsPart.isEmpty())
        gets << (choice.getsPart == "rare"
                     ? HailsText::tr("a rare part")
                     : game.catalogue->partType(rules().gearCalled(choice.getsPart).type).label);
    if (choice.getsSurvey)
        gets << HailsText::tr("all that is wrong with its drive");
    QStringList sentences;
    if (!pays.isEmpty())
        sentences << HailsText::tr("Costs %1.").arg(pays.join(", "));
    if (!gets.isEmpty())
        sentences << HailsText::tr("Gives %1.").arg(gets.join(", "));
    return sentences.join(' ');
}

QString whyNot(const GameState &game, const Hail::Choice &choice)
{
    const Campaign &campaign = campaignOf(game);
    const Ship &ship = game.player();
    if (!choice.needsPart.isEmpty()) {
        const PartType &type = game.catalogue->partType(choice.needsPart);
        bool hasOne = false;
        for (size_t part = 0; part < ship.parts.size(); ++part)
            hasOne |= ship.design().parts[part].type == &type && !ship.parts[part].broken;
        if (!hasOne)
            return HailsText::tr("The ship needs this fitted: %1.").arg(type.label);
    }
    if (ship.flight.rating.thrust.length() < choice.needsThrust)
        return HailsText::tr("The ship needs a thrust of %1.")
            .arg(formatValue(choice.needsThrust, Quantity::Force));
    if (choice.needsReputation > 0 && campaign.reputation < choice.needsReputation)
        return HailsText::tr("It takes a better name than yours.");
    const bool isShort = campaign.credits < scaledCredits(game, choice.pays.credits) ||
                         campaign.kits < choice.pays.kits || lead(game) <= choice.pays.lead ||
                         (!choice.paysFluid.isEmpty() && payingTank(game, choice) < 0) ||
                         (choice.paysCharge > 0 && payingBattery(ship, choice) < 0);
    return isShort ? HailsText::tr("You cannot pay for it.") : QString();
}

void carryOut(GameState &game, const Answer &order)
{
    const std::optional<Hail> hail = hailAlongside(game);
    if (!hail || order.choice < 0 || order.choice >= std::ssize(hail->choices))
        throw InputError(HailsText::tr("There is no such choice here"));
    const Hail::Choice &choice = hail->choices[order.choice];
    if (const QString reason = whyNot(game, choice); !reason.isEmpty())
        throw InputError(reason);
    Campaign &campaign = campaignOf(game);
    Contact &contact = *campaign.contact(campaign.alongside);
    contact.hail.clear();
    payFor(game, choice);
    campaign.credits += scaledCredits(game, choice.gets.credits);
    campaign.kits += choice.gets.kits;
    campaign.reputation += choice.gets.reputation;
    campaign.leadWon += choice.gets.lead;
    Dice dice{static_cast<quint32>(campaign.seed), static_cast<quint32>(contact.ship),
              qChecksum(hail->name.toUtf8())};
    if (!choice.getsPart.isEmpty())
        givePart(game, choice.getsPart, contact, dice);
    for (Fault &fault : campaign.faults)
        fault.hints = choice.getsSurvey && fault.engine == contact.engine ? lastHint : fault.hints;
    record(game, Event::Kind::Notice, HailsText::tr("%1: %2.").arg(hail->title, choice.label));
    if (dice.chance(choice.risk))
        strike(game, HailsText::tr("It has gone badly."), {}, dice);
}

} // namespace hardstart::explorer
