#include "core/explorer/pursuit.h"

#include "core/base/input_error.h"
#include "core/explorer/rule_book.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct PursuitText {
    Q_DECLARE_TR_FUNCTIONS(Pursuit)
};

const Difficulty &difficultyOf(const GameState &game)
{
    return rules().difficulty(campaignOf(game).difficulty);
}

/// s since the front passed the start.
double chaseTime(const GameState &game)
{
    const Campaign &campaign = campaignOf(game);
    return game.time + campaign.labour + campaign.pendingLabour - campaign.leadWon -
           difficultyOf(game).headStart;
}

} // namespace

bool isAssisted(const GameState &game)
{
    return difficultyOf(game).assisted;
}

bool isPursued(const GameState &game)
{
    return difficultyOf(game).hurry > 0;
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

double leadAt(const GameState &game, double depth)
{
    const double hurry = difficultyOf(game).hurry;
    return hurry > 0 ? pacedTime(depth) / hurry - chaseTime(game) : never;
}

double lead(const GameState &game)
{
    return leadAt(game, game.player().body.position.y);
}

double frontDepth(const GameState &game, double later)
{
    double time = (chaseTime(game) + later) * difficultyOf(game).hurry;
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

void requireTime(const GameState &game, double seconds)
{
    if (seconds > 0 && seconds >= lead(game)) {
        throw InputError(PursuitText::tr("That takes %1, and the Adversary is only %2 away")
                             .arg(formatSpan(seconds), formatSpan(lead(game))));
    }
}

void spendTime(GameState &game, double seconds)
{
    requireTime(game, seconds);
    campaignOf(game).labour += seconds;
}

} // namespace hardstart::explorer
