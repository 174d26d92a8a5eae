#pragma once

#include <QJsonArray>

#include <vector>

namespace hardstart {

/// A fluid's heat capacity as an ideal gas, straight between published points.
class IdealGas
{
public:
    struct Point {
        double temperature = 0;  // K
        double heatCapacity = 0; // J/kg/K
        double enthalpy = 0;     // J/kg, from the first point
    };

    /// Each row is temperature and cp.
    explicit IdealGas(const QJsonArray &rows);

    Point at(double temperature) const;

private:
    std::vector<Point> m_points;
};

} // namespace hardstart
