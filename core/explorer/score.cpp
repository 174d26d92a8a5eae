#include "core/explorer/score.h"

#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"

namespace hardstart::explorer {
namespace {

constexpr double forARegion = 500;
constexpr double forACure = 100;
constexpr double forEscaping = 3000;
constexpr double forAnHourOfLead = 100; ///< on escaping
constexpr double mostLead = 86400;      // s

/// s at the last stop before the Gate, since a ship that coasts at its speed gains lead for
/// nothing.
double leadEarned(const GameState &game)
{
    double earned = 0;
    for (const Stop &stop : campaignOf(game).route) {
        if (!stop.place.isEmpty() && stop.kind != Contact::Kind::Gate)
            earned = leadAt(game, stop.position.y) + game.time - stop.time;
    }
    return std::clamp(earned, 0.0, mostLead);
}

} // namespace

int scoreOf(const GameState &game)
{
    const Campaign &campaign = campaignOf(game);
    double score = forARegion * (furthestRegion(game) - 1) + forACure * campaign.work.faultsCured +
                   campaign.credits / 10.0;
    if (campaign.outcome == Outcome::Escaped)
        score += forEscaping + (isPursued(game) ? forAnHourOfLead * leadEarned(game) / 3600 : 0);
    // Half on Drifter, and more the faster the Adversary.
    const double hurry = rules().difficulty(campaign.difficulty).hurry;
    return qRound(score * (0.5 + 0.5 * hurry * hurry) * (campaign.oneLife ? 1.25 : 1));
}

} // namespace hardstart::explorer
