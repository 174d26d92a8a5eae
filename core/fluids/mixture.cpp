#include "core/fluids/mixture.h"

#include "core/fluids/find_root.h"
#include "core/fluids/gas_dynamics.h"

namespace hardstart {

Mixture::Mixture(const FluidTable &fluids, const Parcel &parcel, double pressure,
                 double boilPressure)
    : m_products(productsIn(fluids, parcel, pressure)), m_looks(parcel.dominant()),
      m_pressure(std::max(pressure, thinnestPressure))
{
    const double mass = parcel.mass();
    m_burntShare = m_products.mass / mass;
    if (m_looks.burnt)
        m_looks = m_products.looks;
    for (const auto &[species, componentMass] : parcel.components()) {
        const Substance &substance = fluids[species.fluid];
        m_liquidVolume += componentMass / mass / substance.liquidDensity;
        if (species.burnt)
            continue;
        const double boilingPoint =
            std::max(coldest, substance.boilingPoint(std::max(boilPressure, thinnestPressure)));
        m_members.insert(
            std::ranges::upper_bound(m_members, boilingPoint, {}, &Member::boilingPoint),
            {species.fluid, &substance, componentMass / mass, boilingPoint});
    }
}

double Mixture::enthalpyWithGases(double temperature, int gases) const
{
    double sum = m_burntShare * m_products.enthalpy(temperature);
    for (int i = 0; i < m_members.size(); ++i) {
        const Substance &substance = *m_members[i].substance;
        sum += m_members[i].share * (i < gases ? substance.gasEnthalpy(temperature, m_pressure)
                                               : substance.liquidEnthalpy(temperature, m_pressure));
    }
    return sum;
}

double Mixture::enthalpy(double temperature) const
{
    const auto *firstLiquid =
        std::ranges::lower_bound(m_members, temperature, {}, &Member::boilingPoint);
    return enthalpyWithGases(temperature, static_cast<int>(firstLiquid - m_members.begin()));
}

std::optional<double> Mixture::boilingPointBetween(double from, double to) const
{
    std::optional<double> first;
    for (const Member &member : m_members) {
        if ((member.boilingPoint - from) * (first.value_or(to) - member.boilingPoint) > 0)
            first = member.boilingPoint;
    }
    return first;
}

Mixture::Split Mixture::split(double specificEnthalpy) const
{
    if (m_burntShare == 0 && m_members.size() == 1) {
        const Substance &substance = *m_members[0].substance;
        const Phase hot = substance.gasWith(specificEnthalpy, m_pressure);
        if (hot.temperature > hottest)
            return {hottest, 1, 0};
        if (hot.temperature > substance.criticalTemperature)
            return {hot.temperature, 1, 0, hot};
    }
    // Walks down through the boiling points, at each of which the enthalpy jumps. Most mixtures are
    // well above that of their pressurant.
    double low = coldest;
    double high = hottest;
    double known = 300; // a temperature in the range, and the enthalpy there
    double knownEnthalpy = m_members.isEmpty() ? enthalpyWithGases(known, 0) : 0;
    auto gases = static_cast<int>(m_members.size());
    for (; gases > 0; --gases) {
        known = m_members[gases - 1].boilingPoint;
        const double ends = knownEnthalpy = enthalpyWithGases(known, gases);
        if (specificEnthalpy >= ends) {
            low = known;
            break;
        }
        knownEnthalpy = enthalpyWithGases(known, gases - 1);
        if (specificEnthalpy > knownEnthalpy)
            return {known, gases - 1, (specificEnthalpy - knownEnthalpy) / (ends - knownEnthalpy)};
        high = known;
    }

    double slope = m_burntShare * m_products.gas.heatCapacity;
    for (int i = 0; i < m_members.size(); ++i) {
        const Substance &substance = *m_members[i].substance;
        slope += m_members[i].share *
                 (i < gases ? substance.gasHeatCapacity(300) : substance.liquidHeatCapacity);
    }
    const auto excess = [&](double temperature) {
        return enthalpyWithGases(temperature, gases) - specificEnthalpy;
    };
    const double guess = known + (specificEnthalpy - knownEnthalpy) / slope;
    return {findRoot(excess, {low, high}, guess, slope), gases, 0};
}

/// Clausius and Clapeyron give how far the boiling point falls with the pressure. The heat that
/// this frees boils some liquid.
double Mixture::flashExpansion(const Split &phases, double volume) const
{
    const Substance &substance = *m_members[phases.boiling].substance;
    const double temperature = phases.temperature;
    const double pressure = substance.vapourPressure(temperature);
    const double thermal = substance.gasConstant * temperature;
    const Phase vapour = substance.gas(temperature, pressure);
    const double latent =
        std::max(thermal, vapour.enthalpy - substance.liquidEnthalpy(temperature, pressure));
    return substance.liquidHeatCapacity * temperature * thermal / (latent * latent) *
           vapour.volume / volume;
}

FluidState Mixture::state(double specificEnthalpy) const
{
    constexpr Range exponents{1.05, 3};
    const Split phases = split(specificEnthalpy);
    const double temperature = phases.temperature;
    FluidState result{.species = m_looks,
                      .pressure = m_pressure,
                      .temperature = temperature,
                      .gasShare = 0,
                      .compressibility = 0,
                      .liquidDensity = 1 / m_liquidVolume,
                      .viscosity = 0};

    double volume = 0;
    double gasConstant = 0; // of the unburnt gas, for each kg of the whole
    double realRoom = 0;    // m³ that the gas gives for each e-fold in pressure
    double idealRoom = 0;   // the same, were it ideal
    const auto add = [&](double share, const Phase &phase, double heatCapacity) {
        volume += share * phase.volume;
        result.viscosity += share * phase.volume * phase.viscosity;
        result.heatCapacity += share * heatCapacity;
    };
    for (int i = 0; i < m_members.size(); ++i) {
        const Substance &substance = *m_members[i].substance;
        const double gas = m_members[i].share * phases.qualityOf(i);
        if (gas > 0) {
            const Phase phase =
                phases.onlyGas ? *phases.onlyGas : substance.gas(temperature, m_pressure);
            const double capacity = substance.gasHeatCapacity(temperature);
            const double room = gas * phase.volume;
            add(gas, phase, capacity);
            result.gasShare += room * substance.gasShareOf(phase);
            result.compressibility += room * phase.compressibility();
            result.vapourShare += i == phases.boiling ? room : 0;
            gasConstant += gas * substance.gasConstant;
            realRoom += room * phase.softness;
            idealRoom += room * (1 - substance.gasConstant / capacity);
        }
        if (const double liquid = m_members[i].share - gas; liquid > 0) {
            add(liquid, substance.liquid(temperature, m_pressure), substance.liquidHeatCapacity);
            if (const double boils = substance.vapourPressure(temperature);
                boils > result.vapourPressure) {
                result.vapourPressure = boils;
                result.flashShare = substance.flashShare(temperature);
            }
        }
    }
    const BurntGas &burnt = m_products.gas;
    if (m_burntShare > 0) {
        const Phase phase = m_products.phase(temperature, m_pressure);
        add(m_burntShare, phase, burnt.heatCapacity);
        result.gasShare += m_burntShare * phase.volume;
        result.compressibility += m_burntShare * phase.volume;
        gasConstant += m_burntShare * burnt.heatCapacity * (1 - 1 / burnt.gamma);
    }

    result.density = 1 / volume;
    result.gasShare /= volume;
    result.compressibility /= volume;
    result.viscosity /= volume;
    result.vapourShare /= volume;
    if (gasConstant > 0) {
        // Droplets keep a gas nearly isothermal as it expands.
        result.gamma =
            std::max(exponents.least, result.heatCapacity / (result.heatCapacity - gasConstant));
        // A dense gas is stiffer than an ideal one, though half as much so on its way to a throat.
        const double exponent =
            std::clamp(result.gamma * (realRoom > 0 ? std::sqrt(idealRoom / realRoom) : 1),
                       exponents.least, exponents.most);
        result.chokedFlux = m_burntShare == 1
                                ? burnt.chokedFlux
                                : std::lerp(chokedFluxOf(exponent), burnt.chokedFlux, m_burntShare);
    }
    // Only a fluid near its boiling point needs this.
    if (phases.boiling < m_members.size() &&
        (phases.quality > 0 || result.vapourPressure > m_pressure))
        result.flashExpansion = flashExpansion(phases, volume);
    return result;
}

Parcel Mixture::separateLiquid(Parcel &parcel, double leastBoilingPoint) const
{
    const double mass = parcel.mass();
    const Split phases = split(parcel.energy / mass);

    Parcel liquid;
    for (int i = phases.boiling; i < m_members.size(); ++i) {
        const Member &member = m_members[i];
        if (member.substance->normalBoilingPoint < leastBoilingPoint)
            continue;
        const double taken =
            parcel.remove({member.fluid}, mass * member.share * (1 - phases.qualityOf(i)));
        liquid.add({member.fluid}, taken);
        liquid.energy += taken * member.substance->liquidEnthalpy(phases.temperature, m_pressure);
    }
    if (parcel.isEmpty())
        liquid.energy = parcel.energy;
    parcel.energy -= liquid.energy;
    return liquid;
}

} // namespace hardstart
