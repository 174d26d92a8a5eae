#pragma once

#include "core/parts/part_behaviour.h"

namespace hardstart {

/// Swings an engine's thrust as the ship is steered. Its data includes "gimbal".
class Gimbal
{
public:
    explicit Gimbal(const PartType &type)
        : m_range(tunableOf(type, "gimbal_rad")), m_steer(readingOf(type, "steer")),
          m_authority(readingOf(type, "authority")), m_swing(readingOf(type, "swing_rad"))
    {
    }

    /// Sets the part's thrust.
    void push(Part &part, double newtons) const
    {
        part[m_swing] = part[m_steer] * part[m_range];
        part[m_authority] = newtons * std::sin(part[m_range]);
        part.effects.thrust = Vec2{0, newtons}.rotated(part[m_swing]);
    }

private:
    Tunable m_range;
    Reading m_steer;
    Reading m_authority;
    Reading m_swing;
};

} // namespace hardstart
