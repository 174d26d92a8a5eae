#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// Where one frame lies in another.
struct Pose {
    Vec2 offset;      // m
    double angle = 0; // rad

    Vec2 map(Vec2 point) const { return offset + point.rotated(angle); }
    MassSum map(const MassSum &sum) const;
    Loads map(const Loads &loads) const;
    AirSurface map(const AirSurface &surface) const;
};

/// A ship, or several docked together, as one body in the frame of the first. It is gathered from
/// the ships and scattered back to them with their momentum and angular momentum intact.
struct Stack {
    struct Member {
        Ship *ship = nullptr;
        Pose pose;
        double swirl = 0; // kg·m²/s, of what moves inside it
    };

    /// Every ship is in one. They point into the world.
    static std::vector<Stack> gatherAll(WorldState &world);

    bool holds(int shipId) const;
    Vec2 toSpace(const Member &member, Vec2 local) const;
    /// Each ship's own mass must be up to date.
    void scatter() const;

    std::vector<Member> members;
    RigidBody body;
};

/// The one that holds a ship.
Stack &stackOf(std::vector<Stack> &stacks, int shipId);

/// The index of the sound docking port with this id, or -1.
int dockingPortOf(const Ship *ship, const QString &id);

} // namespace hardstart
