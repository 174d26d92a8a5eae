#pragma once

#include "core/state/ship.h"
#include "views/canvas/scene.h"

namespace hardstart {

/// Streaks in the air, which show which way the ship moves through it and how fast.
class Slipstream
{
public:
    /// `velocity` is the ship's, along the scene's axes, and `density` the air's in kg/m³.
    void draw(const Scene &scene, Vec2 velocity, double density);

private:
    Vec2 m_drift; // px
};

/// The shock and the fiery wake of a ship that the air is heating.
void drawEntryGlow(const Scene &scene, const Ship &ship, double density);

} // namespace hardstart
