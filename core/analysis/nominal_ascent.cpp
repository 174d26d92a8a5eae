#include "core/analysis/nominal_ascent.h"

#include "core/motion/airflow.h"
#include "core/piloting/ascent.h"
#include "core/ship/rigging.h"

namespace hardstart {

NominalAscent::NominalAscent(const WorldState &world, const Ship &ship)
    : m_planet(world.around(ship)), m_motion(ship.body.motion()),
      m_isInAir(world.surroundings == Surroundings::Space && world.airAround(ship).density > 0 &&
                !ship.plan->rigging().breathes)
{
}

void NominalAscent::advance(const Ship &ship, double dt)
{
    if (!m_isInAir || ship.mass() <= 0)
        return;
    auto &[position, velocity] = m_motion;
    const Air air = m_planet.air(position);
    const double speed = velocity.length();
    const double dynamicPressure = air.density * speed * speed / 2;
    const double drag =
        dynamicPressure * dragAreas(ship, true).y * dragRise(speed, air) / ship.mass();
    const double push = ship.thrust() / ship.mass();
    m_mostDynamicPressure = std::max(m_mostDynamicPressure, dynamicPressure);
    if (push > 0)
        velocity += climbDirection(m_planet, m_motion, m_planet.lowOrbit(), push) * (push * dt);
    velocity += m_planet.gravity().at(position) * dt - velocity.unit() * std::min(speed, drag * dt);
    if (m_planet.height(position) < ship.reach() && dot(velocity, m_planet.up(position)) < 0)
        velocity = {}; // it stands on the ground
    position += velocity * dt;
    m_isInAir = m_planet.altitude(position) < m_planet.airTop;
}

double NominalAscent::gravity() const
{
    return m_planet.hasGround() ? m_planet.gravity().at(m_motion.position).length()
                                : standardGravity;
}

} // namespace hardstart
