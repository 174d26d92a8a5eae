#pragma once

#include "core/state/world_state.h"

/// Docking ports and hoses.
namespace hardstart {

inline constexpr double longestHose = 100; // m

/// The face of a docking port, in space.
struct PortFace {
    PortFace(const Ship &ship, int part);

    Vec2 point;
    Vec2 outward;
    Vec2 velocity;
};

/// The ports that are sound, armed and free.
std::vector<int> readyPorts(const Ship &ship);
/// Whether a hose is one of those that latched ports make.
bool isInBerth(const WorldState &world, const Hose &hose);
/// Where the end of a hose is in space. Its port must exist.
Vec2 pointOf(const WorldState &world, const Hose::End &end);
/// m in a straight line between a hose's ends, which must exist.
double spanOf(const WorldState &world, const Hose &hose);

/// Latches ports that have met, frees those that are disarmed or gone, and pulls off hoses that
/// no longer reach. Says whether it did any of these.
bool updateCouplings(WorldState &world);

} // namespace hardstart
