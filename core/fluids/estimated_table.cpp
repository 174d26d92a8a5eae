#include "core/fluids/estimated_table.h"

#include "core/base/data_file.h"
#include "core/fluids/find_root.h"
#include "core/fluids/saturation_curve.h"
#include "core/fluids/substance.h"

#include <algorithm>

namespace hardstart {
namespace {

/// The share of the way from the densest volume to the critical one, at a pressure that is
/// 1/`ratio` times that of the critical volume. Near the critical point, where `real` is 1, a dense
/// fluid gives way faster than 1/p.
double looseness(double ratio, double real)
{
    constexpr double criticalSoftness = 0.8;
    return ratio * (1 - criticalSoftness * real * (1 - ratio));
}

/// A fluid that is known along its saturation line, and is an ideal gas from twice its critical
/// temperature.
class Estimate
{
public:
    explicit Estimate(const QJsonObject &data)
        : m_gasConstant(molarGasConstant / dataNumber(data, "molar_mass_kg_mol")),
          m_criticalTemperature(dataNumber(data, "critical_temperature_k")),
          m_criticalPressure(dataNumber(data, "critical_pressure_pa")),
          m_reference(dataNumber(data["liquid"].toObject(), "temperature_k")),
          m_density(dataNumber(data["liquid"].toObject(), "density_kg_m3")),
          m_curve(data["saturation"].toArray(), m_criticalTemperature, m_criticalPressure,
                  m_gasConstant),
          m_ideal(data["gas_heat_capacity"].toArray()),
          m_referenceLatent(m_curve.at(m_reference).latentHeat)
    {
        constexpr double densestShare = 0.4;     // of the critical volume
        constexpr double modulusPerLatent = 2.5; // typical of simple liquids
        const QJsonObject liquid = data["liquid"].toObject();
        m_densestVolume = densestShare / m_curve.at(m_criticalTemperature).liquidDensity;
        m_modulus =
            liquid["bulk_modulus_pa"].toDouble(modulusPerLatent * m_density * m_referenceLatent);

        // The mean of the liquid's and the vapour's enthalpy is nearly straight in temperature,
        // right up to the critical point. The liquid's heat capacity gives its slope.
        const double nudge = 1e-3 * m_reference;
        m_meanSlope = dataNumber(liquid, "heat_capacity_j_kg_k") +
                      (m_curve.at(m_reference + nudge).latentHeat -
                       m_curve.at(m_reference - nudge).latentHeat) /
                          (4 * nudge);
        for (const auto &row : data["saturation"].toArray()) {
            const double pressure = row.toArray()[1].toDouble();
            if (pressure < 0.95 * m_criticalPressure)
                m_statedPressures.push_back(pressure);
        }
        m_statedPressures.push_back(m_criticalPressure);
        // At the coldest known point the vapour is thin enough for the virial equation.
        const SaturationCurve::Point cold = m_curve.coldest();
        m_idealOffset = liquidEnthalpy(cold) + cold.latentHeat +
                        3 * cold.pressure * cold.shrinkage - m_ideal.at(cold.temperature).enthalpy;
    }

    std::vector<PropertyTable::Isobar> isobars() const
    {
        constexpr double near = 0.15; // of the critical pressure, on either side
        std::vector<PropertyTable::Isobar> all;
        for (double pressure = thinnestPressure; pressure < crushingPressure;) {
            all.push_back(isobar(pressure));
            const double reduced = pressure / m_criticalPressure;
            const double next = pressure * (pressure < 1                           ? 10
                                            : reduced < near || reduced > 1 / near ? 2
                                                                                   : 1.3);
            // It has an isobar through each stated point of the saturation line, and at its end.
            const auto stated = std::ranges::upper_bound(m_statedPressures, pressure);
            pressure = stated == m_statedPressures.end() || *stated > 1.1 * next ? next : *stated;
        }
        all.push_back(isobar(crushingPressure));
        return all;
    }

private:
    struct Kilogram {
        double enthalpy = 0; // J
        double volume = 0;   // m³
    };

    PropertyTable::Isobar isobar(double pressure) const
    {
        constexpr int liquids = PropertyTable::liquidNodes;
        const auto excess = [&](double temperature) {
            return std::log(m_curve.at(temperature).pressure / pressure);
        };
        const double edge = pressure >= m_criticalPressure
                                ? m_criticalTemperature
                                : findRoot(excess, {coldest / 10, m_criticalTemperature},
                                           m_reference, 10 / m_reference);
        const double first = std::min(m_curve.coldest().temperature, 0.8 * edge);
        PropertyTable::Isobar nodes;
        for (int node = 0; node < std::ssize(nodes); ++node) {
            const bool isGas = node >= liquids;
            const double along =
                isGas ? (node - liquids) / (PropertyTable::gasNodes - 1.0) : node / (liquids - 1.0);
            const double hot = std::max(PropertyTable::hottestNode, 3 * edge);
            nodes[node] = phase(isGas ? edge * std::pow(hot / edge, along * (along + 0.5) / 1.5)
                                      : std::lerp(first, edge, along),
                                pressure, isGas);
            if (node > 0)
                nodes[node].enthalpy = std::max(
                    nodes[node].enthalpy, nodes[node - 1].enthalpy + (node == liquids ? 0 : 1));
        }
        return nodes;
    }

    /// Its slopes are taken away from the saturation line.
    Phase phase(double temperature, double pressure, bool isGas) const
    {
        const double nudge = isGas ? 1e-4 : -1e-4;
        const auto of = isGas ? &Estimate::gas : &Estimate::liquid;
        const SaturationCurve::Point point = saturated(temperature);
        const Kilogram here = (this->*of)(point, temperature, pressure);
        const double warmed = temperature * (1 + nudge);
        const Kilogram warmer = (this->*of)(saturated(warmed), warmed, pressure);
        const double pressed = isGas ? pressure * nudge : nudge * (pressure + m_criticalPressure);
        const double isothermal =
            ((this->*of)(point, temperature, pressure - pressed).volume / here.volume - 1) *
            pressure / pressed;

        const double capacity =
            std::max(m_gasConstant, (warmer.enthalpy - here.enthalpy) / (nudge * temperature));
        const double growth = std::max(0.0, (warmer.volume - here.volume) / (nudge * temperature));
        const double softness = std::max(
            {isothermal - pressure * growth * growth * temperature / (here.volume * capacity),
             isothermal / 2, 1e-12 * pressure});
        return {pressure, temperature,       here.enthalpy, here.volume,
                capacity, growth / capacity, softness};
    }

    SaturationCurve::Point saturated(double temperature) const
    {
        return m_curve.at(std::min(temperature, m_criticalTemperature));
    }

    double liquidEnthalpy(const SaturationCurve::Point &point) const
    {
        return m_meanSlope * (point.temperature - m_reference) +
               (m_referenceLatent - point.latentHeat) / 2;
    }

    /// Murnaghan's equation: the share of its volume that a liquid keeps under this many more Pa.
    double squeezedShare(double excess) const
    {
        constexpr double stiffening = 9;
        return excess > 0 ? std::pow(1 + stiffening * excess / m_modulus, -1 / stiffening) : 1;
    }

    Kilogram liquid(const SaturationCurve::Point &point, double temperature, double pressure) const
    {
        double volume = 1 / point.liquidDensity;
        // Near the critical point it is softer still, to meet the dense gas beyond.
        if (pressure > m_criticalPressure && volume > m_densestVolume) {
            volume -= (volume - m_densestVolume) *
                      (1 - looseness(m_criticalPressure / pressure, 1)) *
                      std::pow(temperature / m_criticalTemperature, 6);
        }
        return {liquidEnthalpy(point) + (pressure - point.pressure) / m_density,
                volume * squeezedShare(pressure - point.pressure)};
    }

    Kilogram gas(const SaturationCurve::Point &point, double temperature, double pressure) const
    {
        const double nearness = std::clamp(2 - temperature / m_criticalTemperature, 0.0, 1.0);
        const double real = nearness * nearness;
        const double edgeVolume =
            m_gasConstant * point.temperature / point.pressure - point.shrinkage;
        const double thermal = m_gasConstant * temperature;
        const double edgePressure = thermal / (edgeVolume + real * point.shrinkage);
        const double volume =
            pressure <= edgePressure || temperature < m_criticalTemperature
                ? thermal / pressure - real * point.shrinkage
                : std::lerp(m_densestVolume, edgeVolume, looseness(edgePressure / pressure, real)) *
                      squeezedShare(real * (pressure - edgePressure));

        const SaturationCurve::Point &cold = m_curve.coldest();
        const double departure =
            temperature < cold.temperature
                ? 3 * point.pressure * cold.shrinkage
                : std::max(0.0, m_idealOffset + m_ideal.at(point.temperature).enthalpy -
                                    liquidEnthalpy(point) - point.latentHeat);
        // Above the critical temperature it keeps the liquid's p·v term, which fades out as it gets
        // hotter. That keeps the enthalpy continuous.
        const double flowWork = (pressure - point.pressure) / m_density -
                                m_ideal.at(0).heatCapacity / 2 * (temperature - point.temperature);
        return {m_idealOffset + m_ideal.at(temperature).enthalpy + std::max(0.0, flowWork) -
                    real * departure * std::min(1.0, edgeVolume / volume),
                volume};
    }

    double m_gasConstant;         // J/kg/K
    double m_criticalTemperature; // K
    double m_criticalPressure;    // Pa
    double m_reference;           // K
    double m_density;             // kg/m³ at that
    SaturationCurve m_curve;
    IdealGas m_ideal;
    std::vector<double> m_statedPressures; // Pa, rising
    double m_referenceLatent;              // J/kg
    double m_densestVolume = 0;            // m³/kg that a gas tends to
    double m_modulus = 0;                  // Pa
    double m_meanSlope = 0;                // J/kg/K
    double m_idealOffset = 0;              // J/kg
};

} // namespace

std::vector<PropertyTable::Isobar> estimatedIsobars(const QJsonObject &data)
{
    return Estimate(data).isobars();
}

/// A liquid follows the Lewis-Squires chart, which needs one known point. A gas follows a power of
/// its temperature, and tends to the hottest liquid as it is squeezed as dense.
void estimateViscosities(std::vector<PropertyTable::Isobar> &isobars, const QJsonObject &data)
{
    constexpr double chartExponent = -0.2661;
    constexpr double chartSpan = 233; // K
    const QJsonObject liquid = data["liquid"].toObject();
    const double known = std::pow(dataNumber(liquid, "viscosity_pa_s") * 1e3, chartExponent) -
                         dataNumber(liquid, "temperature_k") / chartSpan;
    const double atRoom = dataNumber(data, "gas_viscosity_pa_s");
    for (PropertyTable::Isobar &isobar : isobars) {
        const Phase &edge = isobar[PropertyTable::liquidNodes - 1];
        for (Phase &node : isobar) {
            if (node.viscosity > 0)
                continue;
            if (&node <= &edge) {
                node.viscosity =
                    1e-3 * std::pow(std::max(known + node.temperature / chartSpan, 0.3),
                                    1 / chartExponent);
            } else {
                const double denseness = std::min(1.0, edge.volume / node.volume);
                node.viscosity = std::lerp(atRoom * std::pow(node.temperature / 300, 0.7),
                                           edge.viscosity, denseness * denseness);
            }
        }
    }
}

} // namespace hardstart
