#include "core/explorer/seat.h"

#include "core/explorer/pursuit.h"
#include "core/piloting/rating.h"
#include "core/units/input_error.h"

namespace hardstart::explorer {

const Campaign &Seat::campaign() const
{
    return campaignOf(world());
}

bool Seat::attempt(const Command &command)
{
    try {
        m_world.apply(command);
        return true;
    } catch (const InputError &) {
        return false;
    }
}

void Seat::waitFor(const std::function<bool()> &isDone, double most)
{
    Strider strider;
    for (double left = most; left >= tickLength && !isOver() && !isDone();)
        left -= strider.step(m_world, left);
}

double Seat::deltaV()
{
    if (!ship().flight.rating.known)
        attempt(RateEngines{ship().id});
    return deltaVLeft(ship());
}

} // namespace hardstart::explorer
