#pragma once

#include "core/world/strider.h"

namespace hardstart::explorer {

/// What a scripted pilot has of the game: commands, warp, and a look at it.
class Seat
{
public:
    explicit Seat(WorldState state) : m_world(std::move(state)) {}

    const WorldState &world() const { return m_world.state(); }
    const Campaign &campaign() const;
    const Ship &ship() const { return world().ships.front(); }
    bool isOver() const { return campaign().outcome != Outcome::Open; }

    /// Says whether it was accepted.
    bool attempt(const Command &command);
    /// Warps until `isDone`, the end of the run, or for `most` seconds.
    void waitFor(const std::function<bool()> &isDone, double most);
    /// m/s that the main engines have left, by a fresh trial if the ship has changed.
    double deltaV();

private:
    World m_world;
};

} // namespace hardstart::explorer
