#include "core/explorer/rules/rescue.h"

#include "core/base/input_error.h"
#include "core/base/names.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/workshop.h"
#include "core/piloting/rating.h"
#include "core/ship/rigging.h"
#include "core/state/editing.h"

namespace hardstart::explorer {
namespace {

struct RescueText {
    Q_DECLARE_TR_FUNCTIONS(Rescue)
};

constexpr double runningShare = 0.7; ///< of the thrust that it was built for

} // namespace

const Contact *shipInDistress(const GameState &game)
{
    const Contact *contact = alongside(game, Contact::Kind::WorkingShip);
    return contact && contact->crew.mood == Crew::Mood::Pleading && contact->crew.wants.isEmpty()
               ? contact
               : nullptr;
}

GameState aboard(GameState game)
{
    const Contact *contact = shipInDistress(game);
    if (!contact)
        throw InputError(RescueText::tr("No ship alongside has a dead engine"));
    const Ship theirs = game.ship(contact->ship);
    std::vector<Grade> grades;
    grades.reserve(theirs.parts.size());
    for (int part = 0; part < std::ssize(theirs.parts); ++part)
        grades.push_back(gradeOf(game, theirs, part));
    Campaign &campaign = campaignOf(game);
    campaign.grades = grades;
    campaign.contacts.clear();
    campaign.alongside = -1;
    campaign.labour += std::exchange(campaign.pendingLabour, 0);
    game.ships = {theirs};
    game.berths.clear();
    game.playerId = theirs.id;
    game = onTheStand(std::move(game));
    applyCampaign(game);
    return game;
}

void carryOut(GameState &game, const Rescue &order)
{
    GameState there = aboard(game);
    Campaign &campaign = campaignOf(game);
    Contact &contact = *campaign.contact(campaign.alongside);
    Ship &theirs = game.ship(contact.ship);
    for (const QString &part : order.overhauled)
        carryOut(there, Overhaul{part});
    refitFromSpares(there, order.edit);
    applyCampaign(there);
    const Dossier *dossier = campaign.dossier(contact.engine);
    const double needed = runningShare * (dossier ? dossier->thrust : 0);
    if (const double thrust = rateEngines(there, there.player()).thrust.length(); thrust < needed) {
        throw InputError(
            RescueText::tr("Their engine gives %1, and they need %2")
                .arg(formatValue(thrust, Quantity::Force), formatValue(needed, Quantity::Force)));
    }
    if (!there.player().plan->rigging().mainControl())
        throw InputError(RescueText::tr("Their engine needs a valve to stop it"));
    for (const PartDesign &part : theirs.design().parts) {
        const auto ofItsType = [&](const Ship &ship) {
            return std::ranges::count(ship.design().parts, part.type, &PartDesign::type);
        };
        if (!part.tags.contains(driveTag) && ofItsType(there.player()) < ofItsType(theirs))
            throw InputError(
                RescueText::tr("They need %1. Put it back").arg(inQuotes(game.nameOf(part.id))));
    }
    Campaign &done = campaignOf(there);
    const auto overhauls = static_cast<double>(order.overhauled.size());
    spendTime(game, done.pendingLabour + std::max(1.0, overhauls) * rules().overhaulLabour);
    campaign.kits = done.kits;
    // What has come off their ship stays theirs.
    std::erase_if(done.hold, [&](const Item &item) {
        return theirs.plan->map.partIndex(item.grade.origin) >= 0;
    });
    campaign.hold = done.hold;
    campaign.work = done.work;
    campaign.work.faultsCured += static_cast<int>(std::erase_if(
        campaign.faults, [&](const Fault &fault) { return fault.engine == contact.engine; }));
    game.ledger = there.ledger;
    const Flight flight = theirs.flight;
    theirs = there.player();
    theirs.flight = flight;
    theirs.limits.clear();
    theirs.cargo = 0;
    refreshReadingsAndMass(game, theirs);

    campaign.credits += contact.crew.reward;
    ++campaign.reputation;
    contact.crew.mood = Crew::Mood::Calm;
    record(game, Event::Kind::Notice,
           RescueText::tr("The engine of %1 runs again. Its crew pays %L2 cr.")
               .arg(theirs.design().name)
               .arg(contact.crew.reward));
}

} // namespace hardstart::explorer
