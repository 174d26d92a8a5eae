#include "core/explorer/pilots/game_client.h"

#include "core/piloting/rating.h"

namespace hardstart::explorer {

double GameClient::deltaV()
{
    if (!ship().flight.rating.known)
        attempt(RateEngines{ship().id});
    return deltaVLeft(ship());
}

} // namespace hardstart::explorer
