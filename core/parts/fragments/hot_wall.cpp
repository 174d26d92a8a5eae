#include "core/parts/fragments/hot_wall.h"

#include "core/fluids/find_root.h"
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

void heatLiner(Part &part, Parcel &parcel, const FluidState &gas, double film)
{
    /// An automatic film makes the heat fall this many times faster as the wall warms.
    constexpr double filmSteepness = 8;
    const double wall = part[part.capabilities().wallTemperature];
    const GasHeating heating =
        GasHeating::of(part.fluids(), gas, parcel.mass() / part.dt(),
                       part.behaviour().liner(part.state().tuning), wall, film);
    // Implicit in the wall's temperature, so that a thin wall cannot overshoot.
    const double stiffness = heating.conductance * part.dt() / part.built().wallCapacity;
    const double heat = heating.at(wall) * part.dt() / (1 + stiffness);
    part.steadyWall(1 - 1 / (1 + stiffness * (film > 0 ? filmSteepness : 1)));
    parcel.energy -= heat;
    heatWall(part, heat);
}

bool joinsThroat(const Part &chamber, const Part &nozzle)
{
    return chamber.capabilities().burner.film && nozzle.capabilities().engine.throat &&
           chamber.hookup.ports[chamber.capabilities().outlet] == nozzle.hookup.ports[0];
}

double filmOf(const Part &chamber)
{
    if (const double stated = chamber[chamber.capabilities().burner.film]; stated > 0)
        return stated;
    const auto heatOf = [](const Part &part) {
        return part[part.capabilities().wallTemperature] / part.material().meltingPoint;
    };
    double hottestShare = heatOf(chamber);
    double boiling = 0; // Pa
    for (const Part *other : chamber.hookup.touching) {
        boiling =
            std::max(boiling, other->state().valueOr(other->capabilities().jacket.boilingRise, 0));
        if (joinsThroat(chamber, *other))
            hottestShare = std::max(hottestShare, heatOf(*other));
    }
    return automaticFilm(hottestShare, boiling / std::max(chamber.ownPressure(0), atmosphere));
}

double netHeating(const SteadyWall &wall, double temperature)
{
    return wall.heating.at(temperature) -
           emissivity * stefanBoltzmann * wall.liner.radiatingArea() * std::pow(temperature, 4);
}

double sizeLiner(Sizing &sizing, const Liner &liner, const Stream &stream)
{
    constexpr double cooledWall = 1000; // K that a cooled one's material should stand
    constexpr double safeShare = 0.85;  // of the melting point
    const FluidState gas = sizing.fluids().state(stream.second, stream.pressure);
    SteadyWall &wall = sizing.wall;
    wall.liner = liner;
    const auto heatAt = [&](double temperature, double film) {
        wall.heating =
            GasHeating::of(sizing.fluids(), gas, stream.flow(), liner, temperature, film);
    };
    const auto bareTemperature = [&](double film) {
        const auto excess = [&](double temperature) {
            heatAt(temperature, film);
            return -netHeating(wall, temperature);
        };
        heatAt(gas.temperature, film);
        return findRoot(excess, {coldest, gas.temperature}, gas.temperature / 2,
                        wall.heating.conductance, 1e-7);
    };
    if (wall.jackets > 0) {
        sizing.standHeat(cooledWall);
        wall.temperature = wall.temperature > 0 ? wall.temperature : cooledWall;
        heatAt(wall.temperature, sizing.film);
    } else {
        wall.temperature = bareTemperature(0);
        sizing.standHeat(wall.temperature);
        if (sizing.film > 0)
            wall.temperature = bareTemperature(sizing.film);
        wall.strain = wall.temperature / (safeShare * sizing.material().meltingPoint);
    }
    wall.material = &sizing.material();
    return wall.heating.at(wall.temperature);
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
