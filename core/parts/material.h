#pragma once

#include <QString>

namespace hardstart {

/// A vessel bursts at this many times the pressure it is rated for.
inline constexpr double burstFactor = 2;

struct Material {
    QString name;
    QString label;
    double density = 0;      // kg/m³
    double strength = 0;     // Pa, ultimate tensile
    double heatCapacity = 0; // J/kg/K
    double meltingPoint = 0; // K
    double conductivity = 0; // W/m/K

    /// kg of wall for a sphere of `volume` m³ rated for `rating` Pa.
    double sphereMass(double volume, double rating) const
    {
        return 1.5 * burstFactor * rating * volume * density / strength;
    }
    /// The same for a tube, whose hoop stress is twice a sphere's.
    double tubeMass(double volume, double rating) const
    {
        return sphereMass(volume, rating) * 4 / 3;
    }
};

} // namespace hardstart
