#include "core/parts/fragments/hot_wall.h"

#include "core/fluids/mixture.h"
#include "core/parts/part_behaviour.h"

namespace hardstart {

void heatWall(Part &part, double energy)
{
    part[part.capabilities().wallTemperature] += energy / part.built().wallCapacity;
}

double touchWall(Part &part, Parcel &parcel, double pressure, double effectiveness)
{
    const double mass = parcel.mass();
    const double wall = part[part.capabilities().wallTemperature];
    const Mixture mixture(part.fluids(), parcel, pressure, pressure);
    const double gap = wall - mixture.temperature(parcel.energy / mass);
    const double wanted = effectiveness * (mass * mixture.enthalpy(wall) - parcel.energy);
    if (wanted * gap <= 0)
        return 0;
    // Implicit in the wall's temperature, so that a thin wall cannot overshoot.
    const double stiffness = wanted / (gap * part.built().wallCapacity);
    const double heat = wanted / (1 + stiffness);
    part.steadyWall(stiffness / (1 + stiffness));
    parcel.energy += heat;
    heatWall(part, -heat);
    return heat;
}

double radiate(Part &part, double area, double surroundings)
{
    constexpr double stefanBoltzmann = 5.670374e-8; // W/m²/K⁴
    constexpr double emissivity = 0.85;
    const double wall = part[part.capabilities().wallTemperature];
    const double conductance = emissivity * stefanBoltzmann * area * part.dt() *
                               (wall * wall + surroundings * surroundings) * (wall + surroundings);
    const double heat =
        conductance * (wall - surroundings) / (1 + conductance / part.built().wallCapacity);
    const double slope = 4 * emissivity * stefanBoltzmann * area * part.dt() * wall * wall * wall;
    part.steadyWall(slope / (slope + part.built().wallCapacity));
    heatWall(part, -heat);
    part.shedHeat(heat);
    return heat;
}

} // namespace hardstart
