#pragma once

#include "core/parts/part.h"
#include "core/parts/sizing.h"

/// For parts with a `wall_temperature_k` reading and a wall capacity.
namespace hardstart {

/// Adds J to the wall.
void heatWall(Part &part, double energy);

/// Moves a passing parcel the share `effectiveness` of the way to the wall's temperature, as far
/// as the wall has the heat, and gives the J that the parcel gained.
double touchWall(Part &part, Parcel &parcel, double pressure, double effectiveness);

/// Trades heat between a passing parcel of this gas and the part's liner, under a film.
void heatLiner(Part &part, Parcel &parcel, const FluidState &gas, double film);

/// The share of a chamber's fuel that runs along its wall, and on through the throat that it joins.
/// An automatic film is as much as keeps both from melting, and their coolant from boiling.
double filmOf(const Part &chamber);
/// Whether a chamber leads straight into a nozzle, with no pipe between.
bool joinsThroat(const Part &chamber, const Part &nozzle);

/// W that its gas gives a wall at this temperature, less what the wall radiates.
double netHeating(const SteadyWall &wall, double temperature);
/// Describes the liner that a steady stream heats, and gives the W that the stream loses. With no
/// jacket, it finds the liner's temperature, and a material that stands it.
double sizeLiner(Sizing &sizing, const Liner &liner, const Stream &stream);

/// Radiates for one step from `area` m², and gives the J lost.
double radiate(Part &part, double area, double surroundings = roomTemperature);

} // namespace hardstart
