#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// Where a ship would be as it burns, if it flew the autopilot's climb as a point of mass. That
/// gives a trial the air and the gravity that each stage will meet.
class NominalAscent
{
public:
    NominalAscent(const WorldState &world, const Ship &ship);

    /// Moves on, under the thrust and with the mass and shape that a ship now has.
    void advance(const Ship &ship, double dt);

    /// Whether it is still in air, which a rocket that began in none never is.
    bool isInAir() const { return m_isInAir; }
    double pressure() const
    {
        return m_isInAir ? m_planet.air(m_motion.position).pressure : 0;
    } // Pa
    /// m/s²; the standard one in deep space.
    double gravity() const;
    double mostDynamicPressure() const { return m_mostDynamicPressure; } // Pa

private:
    const Planet &m_planet;
    Motion m_motion;
    bool m_isInAir;
    double m_mostDynamicPressure = 0;
};

} // namespace hardstart
