#include "core/fluids/ideal_gas.h"

namespace hardstart {

IdealGas::IdealGas(const QJsonArray &rows)
{
    for (const auto &entry : rows) {
        const QJsonArray row = entry.toArray();
        Point point{row[0].toDouble(), row[1].toDouble()};
        if (!m_points.empty()) {
            const Point &last = m_points.back();
            point.enthalpy = last.enthalpy + (point.temperature - last.temperature) *
                                                 (point.heatCapacity + last.heatCapacity) / 2;
        }
        m_points.push_back(point);
    }
}

IdealGas::Point IdealGas::at(double temperature) const
{
    auto below = m_points.begin();
    while (below + 1 != m_points.end() && (below + 1)->temperature <= temperature)
        ++below;
    const double rise = temperature - below->temperature;
    double capacity = below->heatCapacity;
    if (const auto above = below + 1; above != m_points.end() && rise > 0) {
        capacity += (above->heatCapacity - below->heatCapacity) * rise /
                    (above->temperature - below->temperature);
    }
    return {temperature, capacity, below->enthalpy + rise * (capacity + below->heatCapacity) / 2};
}

} // namespace hardstart
