#include "tests/support/exploring.h"

#include "core/explorer/sector.h"

namespace hardstart::testing {
namespace {

using explorer::Contact;

WorldState beside(Contact::Kind kind,
                  const std::function<bool(const Contact &, const Ship &)> &suits, int credits)
{
    constexpr int band = 3;
    static const WorldState bare = [] {
        WorldState start = freshRun();
        for (const Contact &contact : std::exchange(explorer::campaignOf(start).contacts, {}))
            start.removeShip(contact.ship);
        return start;
    }();
    for (int seed = 1;; ++seed) {
        WorldState world = bare;
        explorer::Campaign &campaign = explorer::campaignOf(world);
        campaign.seed = seed;
        campaign.credits = credits;
        explorer::addContact(world, kind, band, 0, 0);
        Ship &other = world.ships.back();
        if (suits && !suits(campaign.contacts.front(), other))
            continue;
        other.body.position = {world.ships.front().reach() + other.reach() + 8, 0};
        other.body.velocity = {};
        return world;
    }
}

} // namespace

WorldState freshRun(quint32 seed, const QString &difficulty)
{
    static const std::shared_ptr<const Catalogue> catalogue = Catalogue::load();
    return explorer::newRun(catalogue, seed, difficulty);
}

Visit::Visit(Contact::Kind kind, const std::function<bool(const Contact &, const Ship &)> &suits,
             int credits)
    : Firing(beside(kind, suits, credits))
{
    world.step();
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

void Visit::alter(const std::function<void(WorldState &)> &change)
{
    world = std::move(altered(*this, change).world);
}

bool isUndamaged(const Contact &, const Ship &ship)
{
    return std::ranges::none_of(ship.parts, &PartState::broken);
}

} // namespace hardstart::testing
