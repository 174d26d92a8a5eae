#pragma once

#include "core/state/world_state.h"

/// Plans for going to a moon and coming back. Each throws InputError, with the reason, if there is
/// no such manoeuvre.
namespace hardstart {

enum class Manoeuvre { Circle, Intercept, Match, Transfer, Capture, Return };

/// Intercept and Match are with the course's target. The others are as below, and in navigation.h.
std::vector<Burn> planManoeuvre(Manoeuvre manoeuvre, const WorldState &world, const Ship &ship);

/// A Hohmann transfer that passes the planet's moon at the height of a low orbit. On the way there,
/// the least correction that does so.
Burn planTransfer(const WorldState &world, const Ship &ship);
/// Rounds the orbit off where it is lowest over a moon, or over the body that it is near.
Burn planCapture(const WorldState &world, const Ship &ship);
/// From a moon, the cheapest burn that ends in its parent's air. Near that, the least that does so.
Burn planReturn(const WorldState &world, const Ship &ship);

} // namespace hardstart
