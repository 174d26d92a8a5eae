#pragma once

#include "core/parts/part_behaviour.h"

namespace hardstart {

/// Where the liquid is in a tank: settled over the port or afloat, and sloshing from side to side.
class Ullage
{
public:
    explicit Ullage(const PartType &type);

    bool hasBladder(const Part &part) const { return part[m_bladder] > 0; }
    /// kg for each m² of wall, of a bladder and baffles.
    double arealMass(const Part &part) const { return part[m_bladder] + 0.7 * part[m_baffles]; }
    /// The share of what the liquid port swallows that is liquid. It is also the gauge's reading.
    double liquidAtPort(const Part &part) const
    {
        return part.hookup.hasDipTube ? 1 : part[m_settled];
    }

    /// `level` is the share of the volume that is liquid.
    void advance(Part &part, double volume, double level) const;
    Sway sway(const Part &part, double volume, double level) const;

private:
    void settle(Part &part, double radius) const;
    void slosh(Part &part, double radius) const;

    Tunable m_bladder;
    Tunable m_baffles;
    Reading m_settled;
    Reading m_calm; ///< 0 to 1; the port stays covered for the top half of its range
    Reading m_tilt;
    Reading m_tiltRate;
};

} // namespace hardstart
