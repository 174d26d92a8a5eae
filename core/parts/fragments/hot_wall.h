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

/// W that a steady stream gives a wall at this temperature, as touchWall() would, less what the
/// wall radiates from `area` m².
double heatIntoWall(const FluidTable &fluids, const Stream &stream, double effectiveness,
                    double area, double temperature);
/// K at which that is zero.
double uncooledTemperature(const FluidTable &fluids, const Stream &stream, double effectiveness,
                           double area);

/// Radiates for one step from `area` m², and gives the J lost.
double radiate(Part &part, double area, double surroundings = roomTemperature);

} // namespace hardstart
