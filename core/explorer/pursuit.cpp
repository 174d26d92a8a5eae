#include "core/explorer/pursuit.h"

#include "core/explorer/rules.h"
#include "core/units/input_error.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Pursuit)
};

const Difficulty &difficultyOf(const WorldState &world)
{
    return rules().difficulty(campaignOf(world).difficulty);
}

/// s since the front passed the start.
double chaseTime(const WorldState &world)
{
    const Campaign &campaign = campaignOf(world);
    return world.time + campaign.labour + campaign.pendingLabour - difficultyOf(world).headStart;
}

} // namespace

const Contact *Campaign::contact(int ship) const
{
    const auto found = std::ranges::find(contacts, ship, &Contact::ship);
    return found == contacts.end() ? nullptr : &*found;
}

const Campaign &campaignOf(const WorldState &world)
{
    if (!world.campaign)
        throw InputError(Text::tr("That can be done only in Explorer"));
    return *world.campaign;
}

Campaign &campaignOf(WorldState &world)
{
    return const_cast<Campaign &>(campaignOf(std::as_const(world)));
}

bool isPursued(const WorldState &world)
{
    return difficultyOf(world).hurry > 0;
}

double pacedTime(double depth)
{
    double time = 0;
    for (const Tier &tier : rules().tiers) {
        const double stretch =
            &tier == &rules().tiers.back() ? depth : std::min(depth, tier.bands * tier.spacing);
        time += stretch / tier.pace;
        depth -= stretch;
    }
    return time;
}

double leadAt(const WorldState &world, double depth)
{
    const double hurry = difficultyOf(world).hurry;
    return hurry > 0 ? pacedTime(depth) / hurry - chaseTime(world) : never;
}

double lead(const WorldState &world)
{
    return leadAt(world, world.ships.front().body.position.y);
}

double frontDepth(const WorldState &world, double later)
{
    double time = (chaseTime(world) + later) * difficultyOf(world).hurry;
    double depth = 0;
    for (const Tier &tier : rules().tiers) {
        const double spell = &tier == &rules().tiers.back()
                                 ? time
                                 : std::min(time, tier.bands * tier.spacing / tier.pace);
        depth += spell * tier.pace;
        time -= spell;
    }
    return depth;
}

void requireTime(const WorldState &world, double seconds)
{
    if (seconds > 0 && seconds >= lead(world)) {
        throw InputError(Text::tr("That takes %1, and the Adversary is only %2 away")
                             .arg(formatSpan(seconds), formatSpan(lead(world))));
    }
}

void spendTime(WorldState &world, double seconds)
{
    requireTime(world, seconds);
    campaignOf(world).labour += seconds;
}

} // namespace hardstart::explorer
