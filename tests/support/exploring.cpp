#include "tests/support/exploring.h"

#include "core/explorer/generation/sector.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/explorer_runs.h"

namespace hardstart::testing {
namespace {

using explorer::Contact;

GameState beside(Contact::Kind kind,
                 const std::function<bool(const Contact &, const Ship &)> &suits, int credits)
{
    constexpr int band = 3;
    static const GameState bare = [] {
        GameState start = freshRun();
        for (const Contact &contact : std::exchange(explorer::campaignOf(start).contacts, {}))
            start.removeShip(contact.ship);
        explorer::campaignOf(start).faults.clear();
        explorer::campaignOf(start).dossiers.resize(1);
        return start;
    }();
    for (int seed = 1;; ++seed) {
        GameState game = bare;
        explorer::Campaign &campaign = explorer::campaignOf(game);
        campaign.seed = seed;
        campaign.credits = credits;
        explorer::addContact(game, kind, band, 0, 0);
        Ship &other = game.ships.back();
        if (suits && !suits(campaign.contacts.front(), other))
            continue;
        other.body.position = {game.player().reach() + other.reach() + 8, 0};
        other.body.velocity = {};
        other.body.stopSpin();
        campaign.contacts.front().berth = Contact::Berth::Clear;
        return game;
    }
}

} // namespace

GameState freshRun(quint32 seed, const QString &difficulty)
{
    static const std::shared_ptr<const Catalogue> catalogue = loadCatalogue();
    return startRun(catalogue, seed, difficulty);
}

Visit::Visit(Contact::Kind kind, const std::function<bool(const Contact &, const Ship &)> &suits,
             int credits)
    : Firing(beside(kind, suits, credits))
{
    game.step();
}

QString Visit::theirs(const QString &prefix) const
{
    for (const PartDesign &part : other().design().parts) {
        if (part.id.startsWith(prefix))
            return part.id;
    }
    return {};
}

const PartDesign &Visit::own(const QString &id) const
{
    return ship().design().parts.at(ship().design().partIndex(id));
}

void Visit::alter(const std::function<void(GameState &)> &change)
{
    game = std::move(altered(*this, change).game);
}

bool pumpToTheEnd(Firing &run)
{
    return runUntil(
        run, 3 * 3600, [&] { return explorer::campaignOf(run.game.state()).transfers.empty(); },
        true);
}

bool isUndamaged(const Contact &, const Ship &ship)
{
    return std::ranges::none_of(ship.parts, &PartState::broken);
}

bool holdsHydrazine(const Contact &contact, const Ship &ship)
{
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        // Water would have been put in only to 40%, and with no pressurant there would be no gas.
        if (ship.design().parts[part].id.startsWith("hydrazine") &&
            contact.drive == "monopropellant")
            return isUndamaged(contact, ship) && ship.value(part, u"level") > 0.41 &&
                   ship.gasIn(part) > 0.02;
    }
    return false;
}

} // namespace hardstart::testing
