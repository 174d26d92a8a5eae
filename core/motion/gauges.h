#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// A gauge that has nothing to read gives this, which meets no condition.
inline constexpr double unread = std::numeric_limits<double>::quiet_NaN();

/// The instruments that goals and scripts may name, such as "altitude_m" or "docked".
QStringList gaugeNames();
/// Empty for an unknown name. `to` is the site, or the name of the ship, that "distance_m" is to.
std::optional<double> gaugeReading(const QString &name, const WorldState &world, const Ship &ship,
                                   const QString &to);

/// The velocity that prograde and retrograde mean: past the target in deep space, if there is one.
Vec2 referenceVelocity(const WorldState &world, const Ship &ship);

} // namespace hardstart
