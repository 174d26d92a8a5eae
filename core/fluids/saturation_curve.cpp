#include "core/fluids/saturation_curve.h"

#include "core/base/input_error.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace hardstart {

SaturationCurve::SaturationCurve(const QJsonArray &rows, double criticalTemperature,
                                 double criticalPressure, double gasConstant)
{
    for (const auto &entry : rows) {
        const QJsonArray row = entry.toArray();
        m_points.push_back(
            {row[0].toDouble(), row[1].toDouble(), row[2].toDouble(), row[3].toDouble()});
    }
    m_points.push_back({criticalTemperature, criticalPressure});
    if (m_points.size() < 3 || !std::ranges::is_sorted(m_points, {}, &Point::pressure)) {
        throw InputError(QCoreApplication::translate(
            "SaturationCurve", "saturation needs two or more rows, in order of rising pressure"));
    }

    double vapourVolume = 0;
    for (size_t i = 0; i + 1 < m_points.size(); ++i) {
        Point &point = m_points[i];
        const double idealVolume = gasConstant * point.temperature / point.pressure;
        const double reducedPressure = point.pressure / criticalPressure;
        if (reducedPressure > 0.03) {
            // Clapeyron's equation.
            const double slope = (slopeAfter(i) + slopeAfter(i > 0 ? i - 1 : 0)) / 2;
            vapourVolume = 1 / point.liquidDensity -
                           point.latentHeat * point.temperature / (point.pressure * slope);
        } else {
            // Haggenmacher's, where the other would be a small difference of large numbers.
            const double reduced = point.temperature / criticalTemperature;
            vapourVolume = idealVolume * std::sqrt(1 - reducedPressure / std::pow(reduced, 3));
        }
        point.shrinkage = std::max(0.0, idealVolume - vapourVolume);
    }

    // The mean of the two densities runs straight on to the critical point.
    Point &critical = m_points.back();
    critical.liquidDensity = ((&critical - 1)->liquidDensity + 1 / vapourVolume) / 2;
    critical.shrinkage =
        gasConstant * criticalTemperature / criticalPressure - 1 / critical.liquidDensity;
}

double SaturationCurve::slopeAfter(size_t point) const
{
    const Point &a = m_points[point];
    const Point &b = m_points[point + 1];
    return std::log(b.pressure / a.pressure) / (1 / b.temperature - 1 / a.temperature);
}

SaturationCurve::Point SaturationCurve::at(double temperature) const
{
    constexpr double leastPressure = 1e-12; // Pa, so that vapour volumes stay finite
    size_t below = 0;
    while (below + 2 < m_points.size() && m_points[below + 1].temperature <= temperature)
        ++below;
    const Point &a = m_points[below];
    const Point &b = m_points[below + 1];
    const double t = std::max(0.0, (temperature - a.temperature) / (b.temperature - a.temperature));
    const double pressure =
        a.pressure * std::exp(slopeAfter(below) * (1 / temperature - 1 / a.temperature));
    return {temperature, std::max(pressure, leastPressure),
            std::lerp(a.liquidDensity, b.liquidDensity, t),
            std::lerp(a.latentHeat, b.latentHeat, t), std::lerp(a.shrinkage, b.shrinkage, t)};
}

} // namespace hardstart
