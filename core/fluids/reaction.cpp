#include "core/fluids/reaction.h"

#include "core/base/data_file.h"
#include "core/base/units.h"
#include "core/fluids/gas_dynamics.h"
#include "core/fluids/substance.h"

#include <algorithm>
#include <cmath>

namespace hardstart {
namespace {

constexpr std::array<double, 3> areaRatios{10, 40, 100};

inline BurntGas blend(const BurntGas &a, const BurntGas &b, double t)
{
    const auto mix = [t](double from, double to) { return from + t * (to - from); };
    return {mix(a.temperature, b.temperature),
            mix(a.gasConstant, b.gasConstant),
            mix(a.gamma, b.gamma),
            mix(a.heatCapacity, b.heatCapacity),
            mix(a.chokedFlux, b.chokedFlux),
            {mix(a.impulseGains[0], b.impulseGains[0]), mix(a.impulseGains[1], b.impulseGains[1]),
             mix(a.impulseGains[2], b.impulseGains[2])}};
}

/// The interval of a rising list that holds a value, or the nearest one.
size_t intervalOf(const std::vector<double> &list, double value)
{
    return std::upper_bound(list.begin() + 1, list.end() - 1, value) - list.begin() - 1;
}

/// Ratio, temperature, molar mass, gamma, cp, c*, and vacuum Isp or null at each area ratio.
BurntGas readRow(const QJsonArray &row)
{
    BurntGas gas{row[1].toDouble(), molarGasConstant / row[2].toDouble(), row[3].toDouble(),
                 row[4].toDouble()};
    const double thermal = gas.gasConstant * gas.temperature;
    gas.chokedFlux = thermal / std::pow(row[5].toDouble(), 2);
    double gain = 1;
    for (size_t i = 0; i < areaRatios.size(); ++i) {
        if (const QJsonValue impulse = row[6 + static_cast<int>(i)]; impulse.isDouble()) {
            gain = impulse.toDouble() * standardGravity /
                   (std::sqrt(thermal) * vacuumImpulseOf(gas.gamma, areaRatios[i]));
        }
        gas.impulseGains[i] = gain;
    }
    return gas;
}

} // namespace

double BurntGas::impulseGain(double areaRatio) const
{
    // A bare throat has no expansion in which to gain or lose.
    if (areaRatio < areaRatios[0])
        return std::lerp(1, impulseGains[0], std::log(areaRatio) / std::log(areaRatios[0]));
    const size_t i = areaRatio < areaRatios[1] ? 0 : 1;
    return std::lerp(impulseGains[i], impulseGains[i + 1],
                     std::log(areaRatio / areaRatios[i]) /
                         std::log(areaRatios[i + 1] / areaRatios[i]));
}

Reaction::Reaction(const QJsonArray &tables)
{
    for (const auto &entry : tables) {
        const QJsonObject table = entry.toObject();
        m_logPressures.push_back(std::log(dataNumber(table, "pressure_pa")));
        m_ratios.clear();
        m_rows.emplace_back();
        for (const auto &row : table["rows"].toArray()) {
            m_ratios.push_back(row.toArray()[0].toDouble());
            m_rows.back().push_back(readRow(row.toArray()));
        }
    }
    const auto peak = std::ranges::max_element(m_rows.back(), {}, &BurntGas::temperature);
    m_hottestRatio = m_ratios[peak - m_rows.back().begin()];
}

BurntGas Reaction::gas(double ratio, double pressure) const
{
    if (m_ratios.size() == 1)
        return m_rows.front().front();

    ratio = std::clamp(ratio, richestRatio(), leanestRatio());
    const size_t i = intervalOf(m_ratios, ratio);
    // Heat release follows the mass share of the scarcer propellant, so blend by r/(1 + r).
    const double t = (ratio - m_ratios[i]) * (1 + m_ratios[i + 1]) /
                     ((m_ratios[i + 1] - m_ratios[i]) * (1 + ratio));

    const double logPressure = std::log(std::clamp(pressure, 1e5, 1e8));
    const size_t k = intervalOf(m_logPressures, logPressure);
    return blend(blend(m_rows[k][i], m_rows[k][i + 1], t),
                 blend(m_rows[k + 1][i], m_rows[k + 1][i + 1], t),
                 (logPressure - m_logPressures[k]) / (m_logPressures[k + 1] - m_logPressures[k]));
}

} // namespace hardstart
