#pragma once

#include <QJsonArray>

#include <vector>

namespace hardstart {

/// A fluid's published saturation rows, made into a curve from 0 K to the critical point.
class SaturationCurve
{
public:
    struct Point {
        double temperature = 0;   // K
        double pressure = 0;      // Pa
        double liquidDensity = 0; // kg/m³
        double latentHeat = 0;    // J/kg
        double shrinkage = 0;     // m³/kg by which the vapour is smaller than an ideal gas
    };

    /// Each row is temperature, pressure, liquid density and latent heat. Throws InputError.
    SaturationCurve(const QJsonArray &rows, double criticalTemperature, double criticalPressure,
                    double gasConstant);

    const Point &coldest() const { return m_points.front(); }
    Point at(double temperature) const;

private:
    /// d ln p / d(1/T) between a point and the next.
    double slopeAfter(size_t point) const;

    std::vector<Point> m_points;
};

} // namespace hardstart
