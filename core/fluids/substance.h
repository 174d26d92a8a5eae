#pragma once

#include "core/fluids/fluid_state.h"
#include "core/fluids/ideal_gas.h"
#include "core/fluids/property_table.h"

#include <QJsonObject>
#include <QString>

#include <memory>
#include <mutex>
#include <optional>

namespace hardstart {

inline constexpr double molarGasConstant = 8.314462618; // J/mol/K

/// One pure fluid at any temperature and pressure. Enthalpy is zero for the saturated liquid at its
/// reference temperature. docs/fluids.md gives the model.
class Substance
{
public:
    /// Throws InputError, as its first use may if its figures give no table.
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
    // The enthalpies of those two, which are quicker to find alone.
    double liquidEnthalpy(double temperature, double pressure) const;
    double gasEnthalpy(double temperature, double pressure) const;
    /// The gas that takes up `volume` m³/kg, searched for from a pressure, or from none if that is
    /// 0. It must not be denser than its saturated vapour.
    Phase gasFilling(double volume, double temperature, double nearPressure) const;
    /// Of a kilogram that is all gas.
    Phase gasWith(double specificEnthalpy, double pressure) const
    {
        return tables().properties.gasWith(specificEnthalpy, pressure);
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
    static constexpr int intervals = 1024; ///< of the saturation line

    struct Saturation {
        double pressure = 0; // Pa
        double flashShare = 0;
    };

    struct Tables {
        PropertyTable properties;
        std::vector<Saturation> saturation; ///< evenly spaced from 0 K to the critical point
        PressureIndex boilingIndex;         ///< of those
        double criticalVolume = 0;          // m³/kg
        double hottestLiquid = 0;           // J/kg: the most enthalpy, less the work of pumping it
    };
    /// A ship holds few of the fluids, so each is tabulated at its first use, on any thread.
    struct Source {
        QJsonObject data;
        std::mutex mutex;
        std::optional<Tables> tables;
        std::atomic<const Tables *> ready = nullptr;
    };

    /// Pa below which the liquid is taken to be rigid. Its enthalpy is then exactly straight in
    /// pressure, as it must be where one joule in a kilogram boils off a line's volume of vapour.
    double rigidBelow() const { return 0.01 * criticalPressure; }
    // Pa at which the table is read for a phase that is on the wrong side of its boiling point.
    double liquidTablePressure(double temperature, double pressure) const
    {
        return std::max({pressure, vapourPressure(temperature), rigidBelow()});
    }
    double gasTablePressure(double temperature, double pressure) const
    {
        return temperature < criticalTemperature ? std::min(pressure, vapourPressure(temperature))
                                                 : pressure;
    }
    double saturationAt(double temperature, double Saturation::*field) const
    {
        const std::vector<Saturation> &saturation = tables().saturation;
        const double place = std::max(0.0, temperature * m_intervalsPerKelvin);
        if (!(place < intervals))
            return saturation.back().*field;
        const int below = static_cast<int>(place);
        const double from = saturation[below].*field;
        return from + (place - below) * (saturation[below + 1].*field - from);
    }
    std::vector<Saturation> saturationOf(const std::vector<PropertyTable::Isobar> &isobars,
                                         const PropertyTable &properties) const;
    const Tables &tables() const
    {
        const Tables *ready = m_source->ready.load(std::memory_order_acquire);
        return ready ? *ready : tabulate();
    }
    const Tables &tabulate() const;

    IdealGas m_ideal;
    std::shared_ptr<Source> m_source;
    double m_intervalsPerKelvin = 0;
};

} // namespace hardstart
