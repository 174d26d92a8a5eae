#pragma once

#include "core/fluids/fluid_state.h"
#include "core/fluids/ideal_gas.h"
#include "core/fluids/property_table.h"

#include <QJsonObject>
#include <QString>

#include <memory>

namespace hardstart {

inline constexpr double molarGasConstant = 8.314462618; // J/mol/K

/// One pure fluid at any temperature and pressure. Enthalpy is zero for the saturated liquid at its
/// reference temperature. docs/fluids.md gives the model.
class Substance
{
public:
    /// Throws InputError.
    explicit Substance(const QJsonObject &data);

    /// The critical pressure for any higher temperature.
    double vapourPressure(double temperature) const
    {
        return saturationAt(temperature, &Saturation::pressure);
    }
    /// See FluidState::flashShare.
    double flashShare(double temperature) const
    {
        return saturationAt(temperature, &Saturation::flashShare);
    }
    /// The critical temperature for any higher pressure.
    double boilingPoint(double pressure) const;

    /// One that has yet to boil is as it would be under its vapour pressure.
    Phase liquid(double temperature, double pressure) const;
    /// Vapour that has yet to condense is saturated vapour, squeezed at one temperature.
    Phase gas(double temperature, double pressure) const;
    /// The gas that takes up `volume` m³/kg, searched for from a pressure, or from none if that is
    /// 0. It must not be denser than its saturated vapour.
    Phase gasFilling(double volume, double temperature, double nearPressure) const;
    /// K of a kilogram that is all gas.
    double gasTemperature(double specificEnthalpy, double pressure) const
    {
        return m_table->gasWith(specificEnthalpy, pressure).temperature;
    }
    /// If this fluid alone is a liquid that is not about to boil, sets what varies in its state,
    /// with no search: pressure, temperature, density, viscosity and how it flashes.
    bool stillLiquid(double specificEnthalpy, double pressure, double boilPressure,
                     FluidState &state) const;
    /// 1 for a gas, falling toward 0 as it is squeezed as dense as a liquid.
    double gasShareOf(const Phase &gas) const;
    /// J/kg/K, as an ideal gas.
    double gasHeatCapacity(double temperature) const
    {
        return m_ideal.at(temperature).heatCapacity;
    }

    QString name;
    QString label;
    QStringList aliases; ///< other names by which it may be typed
    quint32 colour = 0;
    quint32 plumeColour = 0;
    double gasConstant = 0;         // J/kg/K
    double storageTemperature = 0;  // K
    double normalBoilingPoint = 0;  // K, at one atmosphere
    double criticalTemperature = 0; // K
    double criticalPressure = 0;    // Pa
    double heatingValue = 0;        // J/kg from burning in air; 0 if it does not
    double cokingTemperature = 0;   // K of a wall on which it leaves carbon; 0 if it never does
    double wallShielding =
        0; ///< the share of its flame's heat that soot and a rich outer layer keep off a wall
    double referenceTemperature = 0; // K, at which the next three hold
    double liquidDensity = 0;        // kg/m³
    double liquidHeatCapacity = 0;   // J/kg/K
    double liquidConductivity = 0;   // W/m/K

private:
    struct Saturation {
        double pressure = 0; // Pa
        double flashShare = 0;
    };

    /// Pa below which the liquid is taken to be rigid. Its enthalpy is then exactly straight in
    /// pressure, as it must be where one joule in a kilogram boils off a line's volume of vapour.
    double rigidBelow() const { return 0.01 * criticalPressure; }
    double saturationAt(double temperature, double Saturation::*field) const;
    void tabulateSaturation(const std::vector<PropertyTable::Isobar> &isobars);

    IdealGas m_ideal;
    std::shared_ptr<const PropertyTable> m_table;
    std::vector<Saturation> m_saturation; ///< evenly spaced from 0 K to the critical point
    double m_intervalsPerKelvin = 0;
    double m_criticalVolume = 0; // m³/kg
};

} // namespace hardstart
