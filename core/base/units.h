#pragma once

#include <QLocale>
#include <QString>

namespace hardstart {

inline constexpr double standardGravity = 9.80665; // m/s²
inline constexpr double atmosphere = 101325;       // Pa
inline constexpr double roomTemperature = 293.15;  // K

enum class Quantity {
    Number,
    Share, ///< 0 to 1, shown as a percentage
    Length,
    Area,
    Volume,
    Mass,
    Time,
    Pressure,
    Temperature,
    MassFlow,
    Force,
    Speed,
    Angle,
    SpinRate,
    Power,
    Energy,
    Conductance, ///< of heat
    Torque,
    Acceleration,
    Inertia,
};

/// What a name's suffix says it measures: "pressure_pa" is a pressure.
Quantity quantityOfName(QStringView name);

struct Unit {
    QString symbol;
    double scale = 1; ///< SI units in one of these
    double offset = 0;
};

/// Has every value of a quantity shown in one unit, such as "bar", or with no symbol in whichever
/// suits its size. Safe on any thread. Throws InputError for a unit that does not fit.
void setDisplayUnit(Quantity quantity, const QString &symbol);

/// The unit chosen for the quantity, or else that in which a value of this size reads best.
Unit displayUnit(double value, Quantity quantity);

/// Four significant digits and a fitting unit, such as "2.000 MPa".
QString formatValue(double value, Quantity quantity, const QLocale &locale = {});
QString formatIn(double value, const Unit &unit, const QLocale &locale = {});

/// A long time to the minute, such as "3 h 20 min".
QString formatSpan(double seconds);

/// A number and its unit, as typed.
struct Measure {
    double number = 0;
    Unit unit;

    double value() const { return number * unit.scale + unit.offset; } // SI
};

/// Reads "35 bar", "2,5 MPa", "1/4 in" or "2e6" in any locale. A bare number is in the unit `bare`.
/// Throws InputError when the text is not a value or could be two: "2,500" is taken as 2.5 only
/// where `locale` writes a decimal comma, and never as 2500. The units are in units.json.
Measure parseMeasure(const QString &text, Quantity quantity, const Unit &bare = {},
                     const QLocale &locale = {});
/// The same in SI, with a bare number in units of `bareScale`.
double parseValue(const QString &text, Quantity quantity, double bareScale = 1,
                  const QLocale &locale = {});

} // namespace hardstart
