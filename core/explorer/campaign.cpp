#include "core/explorer/campaign.h"

#include "core/base/input_error.h"

namespace hardstart::explorer {

const Contact *Campaign::contact(int ship) const
{
    const auto found = std::ranges::find(contacts, ship, &Contact::ship);
    return found == contacts.end() ? nullptr : &*found;
}

const Dossier *Campaign::dossier(const QString &nozzle) const
{
    const auto found = std::ranges::find(dossiers, nozzle, &Dossier::nozzle);
    return found == dossiers.end() ? nullptr : &*found;
}

void record(GameState &game, Event::Kind kind, const QString &message, const QString &part,
            std::optional<Vec2> at)
{
    game.log(game.playerId, part, kind, message, at);
    campaignOf(game).journal.push_back({game.time, message});
}

const Campaign *findCampaign(const GameState &game)
{
    return std::any_cast<Campaign>(&game.modeState);
}

const Contact *findContact(const GameState &game, int shipId)
{
    const Campaign *campaign = findCampaign(game);
    return campaign ? campaign->contact(shipId) : nullptr;
}

const Campaign &campaignOf(const GameState &game)
{
    if (const Campaign *campaign = findCampaign(game))
        return *campaign;
    throw InputError(QCoreApplication::translate("Pursuit", "That can be done only in Explorer"));
}

Campaign &campaignOf(GameState &game)
{
    return const_cast<Campaign &>(campaignOf(std::as_const(game)));
}

} // namespace hardstart::explorer
