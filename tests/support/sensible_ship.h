#pragma once

#include "tests/support/rig.h"

namespace hardstart::testing {

/// A seeded ship such as a player might plumb, with tanks small enough to run dry in seconds. Its
/// lines start dry and its ratings are automatic.
struct SensibleShip {
    /// Tanks of any fluids, joined through valves that open in any order. Nothing pumps or burns.
    /// Tanks hold from 1 to 50 litres, times `size`.
    static SensibleShip passive(int seed, double size = 1);
    /// A pressure-fed engine, of which one tank runs dry before the other. Some are never lit.
    static SensibleShip engine(int seed);

    GameState start;
    bool isPassive = true;
    /// It holds a liquid that the heat of a wall or of another fluid can boil to a high pressure.
    bool isVolatile = false;
};

} // namespace hardstart::testing
