#pragma once

#include "core/fluids/fluid_table.h"
#include "core/parts/material.h"

/// The wall between a flame and its coolant. docs/thrust-chambers.md gives the model.
namespace hardstart {

/// The side of a chamber or a nozzle that hot gas flows along. It has one temperature, that of its
/// hottest place.
struct Liner {
    double width = 0; // m across, at that place
    double area = 0;  // m² that would take all of its heat, were it all like that place
    bool isThroat = false;

    explicit operator bool() const { return area > 0; }
    /// m². A throat also sheds heat through the cooler wall on either side.
    double radiatingArea() const { return isThroat ? 2 * area : area; }
};

/// How a stream of gas heats a liner.
struct GasHeating {
    double conductance = 0; // W/K
    double temperature = 0; // K that it draws the wall toward

    /// By Bartz's equation, for `flow` kg/s past a wall at `wall` K. `film` is the share of the
    /// fuel that runs along the wall.
    static GasHeating of(const FluidTable &fluids, const FluidState &gas, double flow,
                         const Liner &liner, double wall, double film);

    double at(double wall) const { return conductance * (temperature - wall); } // W
};

/// The share of the way from a flame's temperature to its own that a film takes the gas by a wall.
double filmShielding(double film);

/// The share of its fuel that a chamber's automatic film takes. `heat` is its hottest wall's
/// temperature over the melting point. `boiling` is the rise in its coolant's vapour pressure over
/// its own pressure, at which that would flash in the injector.
double automaticFilm(double heat, double boiling);

/// The most of the fuel that an automatic film takes.
inline constexpr double thickestFilm = 0.25;

/// K past a fuel's coking temperature at which carbon takes many minutes to matter.
inline constexpr double cokingLeeway = 120;

/// The channels that one jacket has round a liner.
struct Channels {
    Liner liner;
    double size = 0;         // m across each
    int jackets = 1;         ///< that share the liner
    double conductivity = 0; // W/m/K of the liner
    double coke = 0;         ///< what carbon adds to the coolant's resistance, as a share of that

    /// m: what the game chooses for a throat this wide, and a coolant that is stored this dense.
    static double automaticSize(double throat, double liquidDensity);

    /// 1/m⁴: friction takes this times ṁ²/(2·ρ) of the pressure.
    double resistance() const;
    /// The share of the way that `flow` kg/s goes toward the liner's temperature.
    double effectiveness(const Convector &coolant, double flow) const;
    /// K of the liner's face toward the coolant, which takes `heat` W.
    double wettedTemperature(double wall, double heat) const;
    double flowArea() const; // m²
};

/// A liner in a steady burn, as the sizer sees it.
struct SteadyWall {
    Liner liner; ///< none for a reactor, which holds its temperature and gives what is wanted
    GasHeating heating;
    const Material *material = nullptr;
    int jackets = 0;
    double temperature = 0; // K
    double heat = 0;        // W that its jackets take
    double boilingRise = 0; // Pa that its heat adds to its coolant's vapour pressure
    double strain = 0;      ///< over 1 if it is so hot that it needs a film
};

} // namespace hardstart
