#include "core/analysis/ignition.h"

#include "core/ship/stages.h"
#include "core/state/control_groups.h"

namespace hardstart {

void ignite(Ship &ship)
{
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (const Capabilities::Tank &tank = ship.capabilities(part).tank)
            ship.parts[part][tank.calm] = ship.parts[part][tank.settled] = 1;
    }
    if (const Rigging::Control *main = ship.plan->rigging().mainControl();
        main && !ship.plan->stages().isSequenced) {
        if (ship.thrust() == 0) // its start may have run before it had these engines
            ship.holdSequence();
        setLevel(ship, *main, 1, [&](ValueRef setting, double value) {
            ship.parts[setting.part].tuning[setting.index] = ship.withinLimits(setting, value);
        });
    }
}

} // namespace hardstart
