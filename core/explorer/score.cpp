#include "core/explorer/score.h"

#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"

namespace hardstart::explorer {
namespace {

constexpr double forARegion = 500;
constexpr double forACure = 100;
constexpr double forEscaping = 3000;
constexpr double forAnHourOfLead = 100; ///< on escaping

} // namespace

int scoreOf(const GameState &game)
{
    const Campaign &campaign = campaignOf(game);
    double score = forARegion * (furthestRegion(game) - 1) + forACure * campaign.work.faultsCured +
                   campaign.credits / 10.0;
    if (campaign.outcome == Outcome::Escaped)
        score += forEscaping + (isPursued(game) ? forAnHourOfLead * lead(game) / 3600 : 0);
    // Half on Drifter, and more the faster the Adversary.
    const double hurry = rules().difficulty(campaign.difficulty).hurry;
    return qRound(score * (0.5 + 0.5 * hurry * hurry) * (campaign.oneLife ? 1.25 : 1));
}

} // namespace hardstart::explorer
