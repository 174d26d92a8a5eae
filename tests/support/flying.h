#pragma once

#include "tests/support/rig.h"

#include <functional>

namespace hardstart::testing {

/// An example craft flying free, from its own launch.
Firing craft(const QString &name);
Firing craftAt(const QString &name, const QString &planet, const Launch &launch);
/// The same world with one more example craft in it.
Firing withCraft(const Firing &firing, const QString &name, const Launch &launch);
/// The same world, changed by hand.
Firing altered(const Firing &firing, const std::function<void(GameState &)> &change);

/// Ticks, or with `warp` takes long steps, until `isDone` or for `most` seconds. Says if it is.
bool runUntil(Firing &firing, double most, const std::function<bool()> &isDone, bool warp = false);
/// Every event's message, one to a line.
QString story(const Firing &firing);

/// Of all ships together, the last about the origin.
struct Momentum {
    explicit Momentum(const GameState &game);

    double mass = 0;    // kg
    Vec2 centre;        // m
    Vec2 linear;        // kg·m/s
    double angular = 0; // kg·m²/s
};

} // namespace hardstart::testing
