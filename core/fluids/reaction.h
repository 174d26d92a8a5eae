#pragma once

#include "core/fluids/parcel.h"

#include <QJsonArray>

#include <array>
#include <vector>

namespace hardstart {

/// What liquid propellants at their reference temperatures turn into.
struct BurntGas {
    double temperature = 0;  // K
    double gasConstant = 0;  // J/kg/K
    double gamma = 1.2;      ///< isentropic exponent
    double heatCapacity = 0; // J/kg/K
    double chokedFlux = 0;   ///< Γ²
    /// Shifting equilibrium's vacuum impulse over constant gamma's, at each tabulated area ratio.
    std::array<double, 3> impulseGains{1, 1, 1};

    double impulseGain(double areaRatio) const;
};

/// An oxidiser with a fuel, or one of them decomposing alone.
class Reaction
{
public:
    explicit Reaction(const QJsonArray &tables);

    /// `ratio` is oxidiser over fuel by mass, and is held within the table.
    BurntGas gas(double ratio, double pressure) const;
    double richestRatio() const { return m_ratios.front(); }
    double leanestRatio() const { return m_ratios.back(); }
    double hottestRatio() const { return m_hottestRatio; }

    FluidId oxidiser = noFluid;
    FluidId fuel = noFluid;
    bool hypergolic = false;

private:
    std::vector<double> m_ratios;
    std::vector<double> m_logPressures;
    std::vector<std::vector<BurntGas>> m_rows; ///< by pressure, then by ratio
    double m_hottestRatio = 1;
};

} // namespace hardstart
