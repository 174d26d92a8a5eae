#include "core/parts/bus.h"

#include <algorithm>

namespace hardstart {

void Bus::clear()
{
    m_batteries.clear();
    m_offered = m_asked = 0;
}

void Bus::settle()
{
    m_granted = m_taken = 1;
    if (m_asked > m_offered) {
        double stored = 0;
        for (const Battery &battery : m_batteries)
            stored += *battery.charge;
        const double shortfall = m_asked - m_offered;
        if (shortfall > stored)
            m_granted = (m_offered + stored) / m_asked;
        for (const Battery &battery : m_batteries)
            *battery.charge *= shortfall < stored ? 1 - shortfall / stored : 0;
    } else if (m_offered > m_asked) {
        // The fullest come first, so that what they cannot take goes to the others.
        std::ranges::sort(m_batteries, {}, &Battery::room);
        double spare = m_offered - m_asked;
        auto left = static_cast<double>(m_batteries.size());
        for (const Battery &battery : m_batteries) {
            const double share = std::clamp(battery.room(), 0.0, spare / left--);
            *battery.charge += share;
            spare -= share;
        }
        m_taken = 1 - spare / m_offered;
    }
}

} // namespace hardstart
