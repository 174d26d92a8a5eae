#pragma once

#include "core/fluids/vessel.h"
#include "core/parts/part.h"

namespace hardstart {

/// How heat moves in a tank during one step: from outside to its wall, from there to its liquid and
/// its gas, and across the surface between those two. docs/fluids.md gives the model.
class TankHeat
{
public:
    /// `insulation` is its thickness in m.
    TankHeat(const Part &part, const Vessel &vessel, double volume, double insulation);

    /// m² of its wall: a sphere's, unless it stretches.
    static double areaOf(const Part &part, double volume);

    /// W that leak in to its wall.
    double leak(const Part &part) const;
    /// The share of the way to equilibrium that the liquid and the gas go by their surface.
    double contact() const { return m_contact; }

    struct Gains {
        double liquid = 0; // J
        double gas = 0;
    };
    /// Moves the wall on, with `heater` J put into it, and says what that gives each layer.
    /// `vessel` is the one that it was made with.
    Gains exchange(Part &part, const Vessel &vessel, double heater) const;

private:
    double m_width; // m
    double m_area;  // m²
    double m_level; ///< the share of it that is wet
    double m_outer; // W/K from outside to the wall
    double m_contact = 1;
};

} // namespace hardstart
