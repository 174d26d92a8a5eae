#include "core/fluids/substance.h"

#include "core/base/data_file.h"
#include "core/fluids/find_temperature.h"
#include "core/fluids/saturation_curve.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace hardstart {
namespace {

constexpr int intervals = 1024;
constexpr double densestShare = 0.4; // of the critical volume

/// Near the critical point a dense fluid gives way faster than 1/p, by this much at the most.
constexpr double criticalSoftness = 0.8;

/// The share of the way from the densest volume to the critical one, at a pressure that is
/// 1/`ratio` times that of the critical volume.
double looseness(double ratio, double softness)
{
    return ratio * (1 - softness * (1 - ratio));
}

/// The Lewis-Squires chart, which needs one known point.
double liquidViscosityAt(double temperature, double knownTemperature, double knownViscosity)
{
    constexpr double exponent = -0.2661;
    const double chart =
        std::pow(knownViscosity * 1e3, exponent) + (temperature - knownTemperature) / 233;
    return 1e-3 * std::pow(std::max(chart, 0.3), 1 / exponent);
}

} // namespace

Substance::Substance(const QJsonObject &data)
    : name(data["fluid"].toString()), label(dataText(data["name"])),
      aliases(data["aliases"].toVariant().toStringList()), colour(dataColour(data["colour"])),
      plumeColour(dataColour(data["plume_colour"])),
      gasConstant(molarGasConstant / dataNumber(data, "molar_mass_kg_mol")),
      storageTemperature(dataNumber(data, "storage_temperature_k")),
      normalBoilingPoint(dataNumber(data, "boiling_temperature_k")),
      criticalTemperature(dataNumber(data, "critical_temperature_k")),
      criticalPressure(dataNumber(data, "critical_pressure_pa")),
      heatingValue(data["heating_value_j_kg"].toDouble()),
      m_gasViscosity(dataNumber(data, "gas_viscosity_pa_s"))
{
    const QJsonObject liquidData = data["liquid"].toObject();
    referenceTemperature = dataNumber(liquidData, "temperature_k");
    liquidDensity = dataNumber(liquidData, "density_kg_m3");
    liquidHeatCapacity = dataNumber(liquidData, "heat_capacity_j_kg_k");

    for (const auto &entry : data["gas_heat_capacity"].toArray()) {
        const QJsonArray row = entry.toArray();
        HeatPoint point{row[0].toDouble(), row[1].toDouble()};
        if (!m_idealGas.empty()) {
            const HeatPoint &last = m_idealGas.back();
            point.enthalpy = last.enthalpy + (point.temperature - last.temperature) *
                                                 (point.heatCapacity + last.heatCapacity) / 2;
        }
        m_idealGas.push_back(point);
    }
    tabulateSaturation(data);
    tabulateLiquid();
}

void Substance::tabulateSaturation(const QJsonObject &data)
{
    const SaturationCurve curve(data["saturation"].toArray(), criticalTemperature, criticalPressure,
                                gasConstant);
    // The mean of the liquid's and the vapour's enthalpy is nearly straight in temperature, right
    // up to the critical point. The liquid's heat capacity at one temperature gives its slope.
    const auto latent = [&](double temperature) { return curve.at(temperature).latentHeat; };
    const double nudge = 1e-3 * referenceTemperature;
    const double meanSlope =
        liquidHeatCapacity +
        (latent(referenceTemperature + nudge) - latent(referenceTemperature - nudge)) / (4 * nudge);
    const auto liquidEnthalpy = [&](double temperature) {
        return meanSlope * (temperature - referenceTemperature) +
               (latent(referenceTemperature) - latent(temperature)) / 2;
    };

    // At the coldest known point the vapour is thin enough for the virial equation.
    const SaturationCurve::Point cold = curve.coldest();
    const double offset = liquidEnthalpy(cold.temperature) + cold.latentHeat +
                          3 * cold.pressure * cold.shrinkage - idealGas(cold.temperature).enthalpy;
    for (HeatPoint &point : m_idealGas)
        point.enthalpy += offset;

    const double knownViscosity = dataNumber(data["liquid"].toObject(), "viscosity_pa_s");
    for (int i = 0; i <= intervals; ++i) {
        const double temperature =
            criticalTemperature * std::max(static_cast<double>(i), 0.5) / intervals;
        const SaturationCurve::Point point = curve.at(temperature);
        const double enthalpy = liquidEnthalpy(temperature);
        const double departure = idealGas(temperature).enthalpy - enthalpy - point.latentHeat;
        m_saturation.push_back({point.pressure, 1 / point.liquidDensity, enthalpy, point.shrinkage,
                                temperature < cold.temperature ? 3 * point.pressure * cold.shrinkage
                                                               : std::max(0.0, departure),
                                liquidViscosityAt(std::max(temperature, cold.temperature),
                                                  referenceTemperature, knownViscosity)});
    }
    m_densestVolume = densestShare * m_saturation.back().liquidVolume;
}

void Substance::tabulateLiquid()
{
    m_liquidVolume = 1 / liquidDensity;
    std::vector<LiquidStep> steps;
    for (const Saturation &point : m_saturation) {
        const double enthalpy = point.liquidEnthalpy - point.pressure * m_liquidVolume;
        if (!steps.empty() && !(enthalpy > steps.back().enthalpy))
            return;
        if (!steps.empty())
            steps.back().perEnthalpy = 1 / (enthalpy - steps.back().enthalpy);
        steps.push_back({enthalpy});
    }
    m_spansPerEnthalpy = 2 * intervals / (steps.back().enthalpy - steps.front().enthalpy);
    // Each span points to a step slightly before its own, so that rounding cannot make a search
    // start past its goal.
    short step = 0;
    for (int span = 0; span <= 2 * intervals; ++span) {
        while (steps[step + 1].enthalpy <
               steps.front().enthalpy + (span - 0.01) / m_spansPerEnthalpy)
            ++step;
        m_firstSteps.push_back(step);
    }
    m_liquidSteps = std::move(steps);
}

bool Substance::stillLiquid(double specificEnthalpy, double pressure, double boilPressure,
                            FluidState &state) const
{
    const double enthalpy = specificEnthalpy - pressure * m_liquidVolume;
    const bool isTabulated = !m_liquidSteps.empty() && enthalpy > m_liquidSteps.front().enthalpy &&
                             enthalpy < m_liquidSteps.back().enthalpy;
    if (!isTabulated)
        return false;
    int step = m_firstSteps[static_cast<int>((enthalpy - m_liquidSteps.front().enthalpy) *
                                             m_spansPerEnthalpy)];
    while (m_liquidSteps[step + 1].enthalpy <= enthalpy)
        ++step;
    const double t = (enthalpy - m_liquidSteps[step].enthalpy) * m_liquidSteps[step].perEnthalpy;
    const Saturation &a = m_saturation[step];
    const Saturation &b = m_saturation[step + 1];
    const double temperature = (step + t) * (criticalTemperature / intervals);
    const double boils = a.pressure + t * (b.pressure - a.pressure);
    if (boils > std::min(pressure, boilPressure) || temperature < coldest ||
        pressure < thinnestPressure)
        return false;
    const double volume = pressure > criticalPressure
                              ? liquid(temperature, pressure).volume
                              : a.liquidVolume + t * (b.liquidVolume - a.liquidVolume);
    state.pressure = pressure;
    state.temperature = temperature;
    state.density = 1 / volume;
    state.vapourPressure = boils;
    state.viscosity = a.liquidViscosity + t * (b.liquidViscosity - a.liquidViscosity);
    return true;
}

Substance::Saturation Substance::saturation(double temperature) const
{
    const double place = std::max(0.0, temperature / criticalTemperature * intervals);
    if (!(place < intervals))
        return m_saturation.back();
    const Saturation &a = m_saturation[static_cast<int>(place)];
    const Saturation &b = m_saturation[static_cast<int>(place) + 1];
    const double t = place - static_cast<int>(place);
    const auto mix = [&](double Saturation::*field) {
        return a.*field + t * (b.*field - a.*field);
    };
    return {mix(&Saturation::pressure),       mix(&Saturation::liquidVolume),
            mix(&Saturation::liquidEnthalpy), mix(&Saturation::shrinkage),
            mix(&Saturation::departure),      mix(&Saturation::liquidViscosity)};
}

double Substance::vapourVolume(double temperature) const
{
    return vapourVolume(temperature, saturation(temperature));
}

double Substance::vapourVolume(double temperature, const Saturation &point) const
{
    return gasConstant * std::min(temperature, criticalTemperature) / point.pressure -
           point.shrinkage;
}

double Substance::boilingPoint(double pressure) const
{
    const auto above = std::ranges::upper_bound(m_saturation, pressure, {}, &Saturation::pressure);
    if (above == m_saturation.end())
        return criticalTemperature;
    if (above == m_saturation.begin())
        return 0;
    const auto below = above - 1;
    const double t = (pressure - below->pressure) / (above->pressure - below->pressure);
    return (static_cast<double>(below - m_saturation.begin()) + t) * criticalTemperature /
           intervals;
}

Substance::Phase Substance::liquid(double temperature, double pressure) const
{
    const Saturation point = saturation(temperature);
    Phase phase{point.liquidEnthalpy + (pressure - point.pressure) / liquidDensity,
                point.liquidVolume};
    // Only near the critical point does pressure squeeze it, to meet the dense gas beyond.
    if (pressure > criticalPressure && phase.volume > m_densestVolume) {
        const double reduced = temperature / criticalTemperature;
        const double cubed = reduced * reduced * reduced;
        phase.volume -= (phase.volume - m_densestVolume) *
                        (1 - looseness(criticalPressure / pressure, criticalSoftness)) * cubed *
                        cubed;
    }
    return phase;
}

double Substance::realShare(double temperature) const
{
    const double share = std::clamp(2 - temperature / criticalTemperature, 0.0, 1.0);
    return share * share;
}

Substance::Phase Substance::gas(double temperature, double pressure) const
{
    const Saturation point = saturation(temperature);
    const double real = realShare(temperature);
    const double edgeVolume = vapourVolume(temperature, point);
    const double thermal = gasConstant * temperature;
    const double edgePressure = thermal / (edgeVolume + real * point.shrinkage);

    Phase phase{.compressibility = 1, .gasShare = 1};
    if (pressure <= edgePressure) {
        phase.volume = thermal / pressure - real * point.shrinkage;
        phase.compressibility = thermal / (pressure * phase.volume);
    } else if (temperature < criticalTemperature) { // vapour that has yet to condense
        phase.volume = edgeVolume * edgePressure / pressure;
    } else {
        const double ratio = edgePressure / pressure;
        const double softness = criticalSoftness * real;
        const double span = edgeVolume - m_densestVolume;
        phase.volume = m_densestVolume + span * looseness(ratio, softness);
        phase.compressibility = span * ratio * (1 - softness * (1 - 2 * ratio)) / phase.volume;
        phase.gasShare = 1 - m_densestVolume / phase.volume * (1 - ratio);
    }

    // Above the critical temperature the enthalpy keeps the liquid's p·v term, which fades out as
    // the fluid gets hotter. That keeps it continuous.
    const HeatPoint ideal = idealGas(temperature);
    const double squeeze =
        (pressure - point.pressure) / liquidDensity -
        m_idealGas.front().heatCapacity / 2 * std::max(0.0, temperature - criticalTemperature);
    phase.enthalpy = ideal.enthalpy + std::max(0.0, squeeze) -
                     real * point.departure * std::min(1.0, edgeVolume / phase.volume);
    return phase;
}

double Substance::gasPressure(double temperature, double volume) const
{
    const Saturation point = saturation(temperature);
    const double shrinkage = realShare(temperature) * point.shrinkage;
    const double edgeVolume = vapourVolume(temperature, point);
    const double pressure = gasConstant * temperature / (std::max(volume, edgeVolume) + shrinkage);
    if (volume >= edgeVolume || temperature < criticalTemperature)
        return pressure;
    const double loose =
        std::max(0.002, (volume - m_densestVolume) / (edgeVolume - m_densestVolume));
    const double firm = 1 - criticalSoftness * realShare(temperature);
    return pressure * (firm + std::sqrt(firm * firm + 4 * (1 - firm) * loose)) / (2 * loose);
}

Substance::HeatPoint Substance::idealGas(double temperature) const
{
    auto below = m_idealGas.begin();
    while (below + 1 != m_idealGas.end() && (below + 1)->temperature <= temperature)
        ++below;
    const double rise = temperature - below->temperature;
    double capacity = below->heatCapacity;
    if (const auto above = below + 1; above != m_idealGas.end() && rise > 0) {
        capacity += (above->heatCapacity - below->heatCapacity) * rise /
                    (above->temperature - below->temperature);
    }
    return {temperature, capacity, below->enthalpy + rise * (capacity + below->heatCapacity) / 2};
}

double Substance::gasHeatCapacity(double temperature) const
{
    return idealGas(temperature).heatCapacity;
}

double Substance::gasViscosity(double temperature) const
{
    return m_gasViscosity * std::pow(temperature / 300, 0.7);
}

} // namespace hardstart
