#pragma once

#include "core/state/throttle.h"

#include <stop_token>

namespace hardstart {

/// Finds how each engine throttles, by firing a copy of it alone in a vacuum and turning it down a
/// tenth at a time. It stops where the engine goes out, raises an alarm, cannot hold its mixture or
/// has too little drop in an injector. Engines whose parts are alike share one trial.
class ThrottleRater
{
public:
    ThrottleRater(std::shared_ptr<const Catalogue> catalogue, const Ship &ship,
                  std::stop_token stop = {});

    ThrottleSchedule scheduleOf(const Engine &engine);

private:
    std::shared_ptr<const Catalogue> m_catalogue;
    std::shared_ptr<const ShipPlan> m_plan;
    PartLimits m_limits;
    std::stop_token m_stop;
    std::vector<std::pair<const Engine *, ThrottleSchedule>> m_rated;
};

/// Gives a schedule to each of a ship's engines that needs one.
void rateThrottles(const WorldState &world, Ship &ship, const Retune &retune);

/// Whether two engines of a ship have the same parts, with the same settings.
bool areAlike(const ShipPlan &plan, const Engine &one, const Engine &other);
/// The design without the parts that serve only its other engines.
ShipDesign withOnly(const ShipPlan &plan, const Engine &engine);

} // namespace hardstart
