#include "core/fluids/substance.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/fluids/estimated_table.h"
#include "core/fluids/find_root.h"

namespace hardstart {
namespace {

/// Leung's omega method for a saturated liquid, whose choked flux is η·√(p·ρ/ω). `slope` is
/// dp/dT along the saturation line.
double flashShareOf(const Phase &liquid, double heatCapacity, double slope)
{
    const double omega =
        heatCapacity * liquid.pressure / (liquid.volume * liquid.temperature * slope * slope);
    const double criticalRatio = 1 / (1 + 0.65 / std::sqrt(omega)); // η, within 3% from ω = 1 up
    return criticalRatio * criticalRatio / (2 * omega);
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
      cokingTemperature(data["coking_temperature_k"].toDouble()),
      wallShielding(data["wall_shielding"].toDouble()),
      m_ideal(data["gas_heat_capacity"].toArray()), m_source(std::make_shared<Source>()),
      m_intervalsPerKelvin(intervals / criticalTemperature)
{
    constexpr double usualConductivity = 0.15; // W/m/K
    const QJsonObject liquidData = data["liquid"].toObject();
    referenceTemperature = dataNumber(liquidData, "temperature_k");
    liquidDensity = dataNumber(liquidData, "density_kg_m3");
    liquidHeatCapacity = dataNumber(liquidData, "heat_capacity_j_kg_k");
    liquidConductivity = liquidData["conductivity_w_m_k"].toDouble(usualConductivity);
    m_source->data = data;
}

const Substance::Tables &Substance::tabulate() const
{
    const std::scoped_lock lock(m_source->mutex);
    if (m_source->tables)
        return *m_source->tables;
    const QJsonObject &data = m_source->data;
    std::vector<PropertyTable::Isobar> isobars =
        data.contains("table")
            ? PropertyTable::parse(readFile(":/fluids/tables/" + data["table"].toString() + ".csv"))
            : estimatedIsobars(data);
    estimateViscosities(isobars, data);
    Tables &made = m_source->tables.emplace(Tables{PropertyTable(isobars)});
    made.saturation = saturationOf(isobars, made.properties);
    for (const Saturation &point : made.saturation)
        made.boilingIndex.add(point.pressure);
    made.criticalVolume = made.properties.gasAt(criticalTemperature, criticalPressure).volume;
    for (const PropertyTable::Isobar &isobar : isobars) {
        const Phase &edge = isobar[PropertyTable::liquidNodes - 1];
        made.hottestLiquid =
            std::max(made.hottestLiquid, edge.enthalpy - edge.pressure / liquidDensity);
    }
    m_source->ready.store(&made, std::memory_order_release);
    return made;
}

/// From the table's edge, with ln p straight in 1/T between its isobars.
std::vector<Substance::Saturation>
Substance::saturationOf(const std::vector<PropertyTable::Isobar> &isobars,
                        const PropertyTable &properties) const
{
    constexpr double leastPressure = 1e-12; // Pa, so that vapour volumes stay finite
    std::vector<Saturation> saturation;
    size_t above = 1;
    const auto edge = [&](size_t isobar) -> const Phase & {
        return isobars[isobar][PropertyTable::liquidNodes];
    };
    for (int i = 0; i <= intervals; ++i) {
        const double temperature = std::max(static_cast<double>(i), 0.5) / m_intervalsPerKelvin;
        while (above + 1 < isobars.size() && edge(above).temperature < temperature &&
               edge(above + 1).temperature > edge(above).temperature)
            ++above;
        const Phase &a = edge(above - 1);
        const Phase &b = edge(above);
        const double steepness =
            std::log(b.pressure / a.pressure) / (1 / a.temperature - 1 / b.temperature);
        const double pressure =
            std::clamp(b.pressure * std::exp(steepness * (1 / b.temperature - 1 / temperature)),
                       leastPressure, criticalPressure);
        // Near the critical point cp has no bound, though the flux does not vanish.
        const Phase saturated = properties.liquidAt(temperature, pressure);
        saturation.push_back(
            {pressure,
             flashShareOf(saturated, std::min(saturated.heatCapacity, 2 * liquidHeatCapacity),
                          pressure * steepness / (temperature * temperature))});
    }
    saturation.back().pressure = criticalPressure;
    return saturation;
}

double Substance::boilingPoint(double pressure) const
{
    if (pressure >= criticalPressure)
        return criticalTemperature;
    const std::vector<Saturation> &saturation = tables().saturation;
    auto above = saturation.begin() + tables().boilingIndex.firstNear(pressure);
    while (above != saturation.end() && above->pressure <= pressure)
        ++above;
    if (above == saturation.begin() || above == saturation.end())
        return 0;
    const auto below = above - 1;
    const double t = (pressure - below->pressure) / (above->pressure - below->pressure);
    return (static_cast<double>(below - saturation.begin()) + t) / m_intervalsPerKelvin;
}

bool Substance::stillLiquid(double specificEnthalpy, double pressure, double boilPressure,
                            FluidState &state) const
{
    if (specificEnthalpy > tables().hottestLiquid + pressure / liquidDensity)
        return false;
    const double tabulated = std::max(pressure, rigidBelow());
    const Phase phase = tables().properties.liquidWith(
        specificEnthalpy + (tabulated - pressure) / liquidDensity, tabulated);
    const double boils = vapourPressure(phase.temperature);
    const bool isLiquid = phase.temperature >= coldest && phase.temperature < criticalTemperature &&
                          boils <= std::min(pressure, boilPressure) && pressure >= thinnestPressure;
    if (!isLiquid)
        return false;
    state.pressure = pressure;
    state.temperature = phase.temperature;
    state.density = 1 / phase.volume;
    state.vapourPressure = boils;
    state.flashShare = flashShare(phase.temperature);
    state.viscosity = phase.viscosity;
    return true;
}

Phase Substance::liquid(double temperature, double pressure) const
{
    Phase phase =
        tables().properties.liquidAt(temperature, liquidTablePressure(temperature, pressure));
    phase.enthalpy += (pressure - phase.pressure) / liquidDensity;
    phase.softness *= pressure / phase.pressure;
    phase.pressure = pressure;
    return phase;
}

Phase Substance::gas(double temperature, double pressure) const
{
    const double most = gasTablePressure(temperature, pressure);
    if (pressure == most)
        return tables().properties.gasAt(temperature, pressure);
    Phase phase = tables().properties.gasAt(temperature, most);
    phase.enthalpy += (pressure - most) / liquidDensity;
    phase.volume *= most / pressure;
    phase.swelling *= most / pressure;
    phase.pressure = pressure;
    return phase;
}

double Substance::liquidEnthalpy(double temperature, double pressure) const
{
    const double tabulated = liquidTablePressure(temperature, pressure);
    return tables().properties.liquidEnthalpy(temperature, tabulated) +
           (pressure - tabulated) / liquidDensity;
}

double Substance::gasEnthalpy(double temperature, double pressure) const
{
    const double tabulated = gasTablePressure(temperature, pressure);
    return tables().properties.gasEnthalpy(temperature, tabulated) +
           (pressure - tabulated) / liquidDensity;
}

Phase Substance::gasFilling(double volume, double temperature, double nearPressure) const
{
    constexpr double leastCompressibility = 0.1; // p·v/(R·T) of any gas
    constexpr double tolerance = 1e-8;
    const double ideal = std::min(gasConstant * temperature / volume, crushingPressure);
    const double guess = nearPressure > 0 ? nearPressure : ideal;
    Phase phase;
    const auto excess = [&](double pressure) {
        phase = gas(temperature, pressure);
        return volume / phase.volume - 1;
    };
    findRoot(excess,
             {std::min(leastCompressibility * ideal, criticalPressure / 2), crushingPressure},
             guess, 1 / guess, tolerance);
    return phase;
}

double Substance::gasShareOf(const Phase &gas) const
{
    constexpr double likeLiquid = 2.2; // times the critical density
    return std::clamp(
        std::max((likeLiquid - tables().criticalVolume / gas.volume) / (likeLiquid - 1),
                 gas.compressibility()),
        0.0, 1.0);
}

} // namespace hardstart
