#include "core/explorer/regions.h"

namespace hardstart::explorer {

int bandAhead(double depth)
{
    // A contact may lie a little short of the middle of its band.
    const double slack =
        0.35 * rules().tiers[rules().tierOfBand(rules().bandBeyond(depth))].spacing;
    return rules().bandBeyond(depth + slack);
}

int tierAt(double depth)
{
    return rules().tierOfBand(std::max(bandAhead(depth) - 1, 0));
}

const Region &regionOf(qint64 seed, int tier, bool onTheRight)
{
    const std::vector<Region> &regions = rules().tiers[tier].regions;
    const bool isSwapped = ((seed >> tier) & 1) != 0;
    return onTheRight == isSwapped ? regions.front() : regions.back();
}

const Region &regionOf(const GameState &game)
{
    const Vec2 place = game.player().body.position;
    return regionOf(campaignOf(game).seed, tierAt(place.y), place.x >= 0);
}

int furthestRegion(const GameState &game)
{
    double depth = game.player().body.position.y;
    for (const Stop &stop : campaignOf(game).route)
        depth = std::max(depth, stop.position.y);
    return tierAt(depth) + 1;
}

} // namespace hardstart::explorer
