#pragma once

#include "core/state/world_state.h"

/// Foretelling and planning. Burns count as instant, and air is left out.
namespace hardstart {

/// m beyond which a ship is no longer a contact.
inline constexpr double sensorRange = 2e7;

/// The arcs that a ship will follow until `time` on the world's clock, cut at each boundary and at
/// those of `burns` that come before. There is at least one.
std::vector<Arc> arcsOf(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                        double time);
/// Where that ends, in the frame that the ship is in now.
Motion predictMotion(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                     double time);
/// s of a track that are worth showing: to the last burn, past any moon, and then a turn of the
/// orbit or so.
double lookAhead(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns);
/// s from now that leaves time to turn round, settle and make half of a burn.
double leadTime(const Ship &ship, double deltaV);

struct Encounter {
    double time = 0; // s, on the world's clock
    Motion own;
    Motion other;

    double distance() const { return (other.position - own.position).length(); }
    double speed() const { return (other.velocity - own.velocity).length(); }
};

/// From the last of the burns on.
Encounter closestApproach(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                          const Ship &target);

// These throw InputError, with the reason, if there is no such manoeuvre.

/// One burn to pass close by the target, and one to stop there. With no `duration` of flight in
/// seconds, it picks one that the ship can afford.
std::vector<Burn> planIntercept(const WorldState &world, const Ship &ship, const Ship &target,
                                double duration = 0);
/// Takes on the target's velocity at the closest approach, or at once if that has passed.
Burn planMatch(const WorldState &world, const Ship &ship, const Ship &target);
/// Rounds the orbit off at its highest point.
Burn planCircle(const WorldState &world, const Ship &ship);

} // namespace hardstart
