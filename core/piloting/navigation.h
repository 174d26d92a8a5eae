#pragma once

#include "core/state/world_state.h"

/// Foretelling and planning. Burns count as instant, and air is left out.
namespace hardstart {

/// m beyond which a ship is no longer a contact.
inline constexpr double sensorRange = 2e7;

/// Where a ship will be at `time` on the world's clock, after those of `burns` that come before.
Motion predictMotion(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                     double time);
/// s of a track that are worth showing: to the last burn, and then a turn of the orbit or so.
double lookAhead(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns);
/// Points for drawing, which end early where the track meets the ground.
std::vector<Vec2> track(const WorldState &world, const Ship &ship, const std::vector<Burn> &burns,
                        double seconds);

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
