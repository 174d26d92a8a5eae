#pragma once

#include "core/fluids/fluid_state.h"

#include <QJsonObject>
#include <QString>

#include <vector>

namespace hardstart {

inline constexpr double molarGasConstant = 8.314462618; // J/mol/K

/// One pure fluid from its triple point to far above its critical point. Enthalpy is zero for
/// the saturated liquid at its reference temperature. docs/simulation.md gives the model.
class Substance
{
public:
    /// A kilogram in one phase.
    struct Phase {
        double enthalpy = 0;        // J/kg
        double volume = 0;          // m³/kg
        double compressibility = 0; ///< d ln ρ / d ln p
        double gasShare = 0;        ///< 1 for a gas, falling toward 0 as it is squeezed dense
    };
    struct Saturation {
        double pressure = 0;        // Pa
        double liquidVolume = 0;    // m³/kg
        double liquidEnthalpy = 0;  // J/kg
        double shrinkage = 0;       // m³/kg by which the vapour is smaller than an ideal gas
        double departure = 0;       // J/kg by which its enthalpy is lower
        double liquidViscosity = 0; // Pa·s
    };

    /// Throws InputError.
    explicit Substance(const QJsonObject &data);

    /// At the critical point for any higher temperature.
    Saturation saturation(double temperature) const;
    double vapourPressure(double temperature) const { return saturation(temperature).pressure; }
    /// m³/kg of the saturated vapour.
    double vapourVolume(double temperature) const;
    /// The critical temperature for any higher pressure.
    double boilingPoint(double pressure) const;

    Phase liquid(double temperature, double pressure) const;
    /// If this fluid alone is a liquid that is not about to boil, sets what varies in its state,
    /// with no search: pressure, temperature, density, vapour pressure and viscosity.
    bool stillLiquid(double specificEnthalpy, double pressure, double boilPressure,
                     FluidState &state) const;
    Phase gas(double temperature, double pressure) const;
    /// The inverse of gas().volume.
    double gasPressure(double temperature, double volume) const;
    double gasHeatCapacity(double temperature) const; // J/kg/K, as an ideal gas
    double gasViscosity(double temperature) const;    // Pa·s

    QString name;
    QString label;
    QStringList aliases; ///< other names by which it may be typed
    quint32 colour = 0;
    quint32 plumeColour = 0;
    double gasConstant = 0;          // J/kg/K
    double storageTemperature = 0;   // K
    double normalBoilingPoint = 0;   // K, at one atmosphere
    double criticalTemperature = 0;  // K
    double criticalPressure = 0;     // Pa
    double heatingValue = 0;         // J/kg from burning in air; 0 if it does not
    double referenceTemperature = 0; // K, at which the next two hold
    double liquidDensity = 0;        // kg/m³
    double liquidHeatCapacity = 0;   // J/kg/K

private:
    struct HeatPoint {
        double temperature = 0;
        double heatCapacity = 0;
        double enthalpy = 0;
    };

    /// An interval of the saturation table, by the liquid's enthalpy at no pressure.
    struct LiquidStep {
        double enthalpy = 0; // J/kg, at its start
        double perEnthalpy = 0;
    };

    HeatPoint idealGas(double temperature) const;
    /// 1 up to the critical temperature, and 0 from twice that, where the gas is ideal.
    double realShare(double temperature) const;
    void tabulateSaturation(const QJsonObject &data);
    void tabulateLiquid();
    double vapourVolume(double temperature, const Saturation &point) const;

    std::vector<HeatPoint> m_idealGas;
    std::vector<Saturation> m_saturation;  ///< evenly spaced from 0 K to the critical point
    std::vector<LiquidStep> m_liquidSteps; ///< likewise; none if their enthalpy does not rise
    std::vector<short> m_firstSteps;       ///< by even spans of that enthalpy: the first in each
    double m_spansPerEnthalpy = 0;
    double m_liquidVolume = 0;  // m³/kg at the reference temperature
    double m_densestVolume = 0; // m³/kg that no pressure gets below
    double m_gasViscosity = 0;  // Pa·s at 300 K
};

} // namespace hardstart
