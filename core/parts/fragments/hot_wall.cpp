#include "core/parts/fragments/hot_wall.h"

#include "core/fluids/mixture.h"
#include "core/parts/part_behaviour.h"

namespace hardstart {
namespace {

constexpr double stefanBoltzmann = 5.670374e-8; // W/m²/K⁴
constexpr double emissivity = 0.85;

} // namespace

void heatWall(Part &part, double energy)
{
    part[part.capabilities().wallTemperature] += energy / part.built().wallCapacity;
}

double touchWall(Part &part, Parcel &parcel, double pressure, double effectiveness)
{
    const double mass = parcel.mass();
    const double wall = part[part.capabilities().wallTemperature];
    const Mixture mixture(part.fluids(), parcel, pressure, pressure);
    const double temperature = mixture.temperature(parcel.energy / mass);
    const double capacity = part.built().wallCapacity;
    // Implicit in the wall's temperature, so that a thin wall cannot overshoot. The wall goes from
    // one boiling point to the next, and stays at one if the fluid beyond it would take no more.
    constexpr double justPast = 1e-6; // K
    double heat = 0;
    double stiffness = 0;
    for (double from = wall;;) {
        const double gap = from - temperature;
        const double wanted = effectiveness * (mass * mixture.enthalpy(from) - parcel.energy);
        if ((wanted - heat) * gap <= 0)
            break;
        stiffness = wanted / (gap * capacity);
        heat = (wanted + stiffness * heat) / (1 + stiffness);
        const std::optional<double> boiling =
            mixture.boilingPointBetween(from, wall - heat / capacity);
        if (!boiling)
            break;
        heat = capacity * (wall - *boiling);
        from = *boiling - std::copysign(justPast, gap);
    }
    part.steadyWall(stiffness / (1 + stiffness));
    parcel.energy += heat;
    heatWall(part, -heat);
    return heat;
}

double heatIntoWall(const FluidTable &fluids, const Stream &stream, double effectiveness,
                    double area, double temperature)
{
    const double atWall = fluids.enthalpy(stream.second, temperature, stream.pressure);
    return effectiveness * (stream.second.energy - atWall) -
           emissivity * stefanBoltzmann * area * std::pow(temperature, 4);
}

double uncooledTemperature(const FluidTable &fluids, const Stream &stream, double effectiveness,
                           double area)
{
    constexpr int halvings = 10;
    double cold = 0;
    double hot = fluids.state(stream.second, stream.pressure).temperature;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (cold + hot) / 2;
        (heatIntoWall(fluids, stream, effectiveness, area, middle) > 0 ? cold : hot) = middle;
    }
    return hot;
}

double radiate(Part &part, double area, double surroundings)
{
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
