#include "core/world/junction.h"

#include <algorithm>
#include <cmath>

namespace hardstart {
namespace {

bool isNewSpecies(const Parcel &arrived, const Parcel &held)
{
    return held.massOf(arrived.dominant()) < 0.2 * held.mass();
}

/// Too alike to differ in phase, which saves working the arrival's state out.
bool resembles(const Parcel &arrived, const Parcel &held)
{
    return !isNewSpecies(arrived, held) &&
           std::abs(arrived.energy / arrived.mass() - held.energy / held.mass()) < Junction::alike;
}

} // namespace

double volumeAt(const FluidState &fluid, double pressure)
{
    return std::lerp(1, fluid.pressure / std::max(pressure, thinnestPressure), fluid.gasShare) /
           fluid.density;
}

circuit::Medium mediumOf(const FluidState &fluid)
{
    if (fluid.isVacuum())
        return {};
    return {2 * fluid.density * (1 - fluid.gasShare),
            fluid.gasShare * fluid.density / fluid.pressure, fluid.chokedFlux, fluid.viscosity};
}

circuit::Capacitance Junction::storage(const FluidState &coming) const
{
    const FluidState &entering = line->behind.isEmpty() ? coming : line->fluidBehind;
    if (entering.isVacuum() || volume == 0)
        return {};
    // The usual case, settled without a division: full of liquid.
    if (line->ahead.isEmpty() && !line->behind.isEmpty() && entering.compressibility == 0 &&
        line->behind.mass() > (1 - slack / 2) * volume * entering.density)
        return {};
    // The cushion is all that is not incompressible. It rests where its gas would just fill it.
    const double spring = line->springVolume();
    const double unfilled = volume - line->occupiedVolume() + spring;
    const double cushion = std::max(unfilled, std::min(spring, volume) / 2);
    const bool isPurging = entering.isGas() && !line->ahead.isEmpty() && !line->fluid.isGas();
    if (cushion < slack * volume && !isPurging)
        return {};
    double rest =
        cushion > 0 ? std::min(spring * line->fluid.pressure / cushion, crushingPressure) : 0;
    if (line->fluid.flashiness > 0) // vapour condenses sooner than be squeezed far
        rest = std::min(rest, 1.2 * std::max(line->pressure, line->boilPressure));

    // Gas that pushes a liquid out stands in for it, so that the solve need not send in the same
    // mass of gas. Transport then lets in what fits.
    if (isPurging)
        return {line->fluid.density * std::max(cushion, volume / 2) /
                    std::max({rest, line->pressure, 100.0}),
                rest};

    constexpr double liquidStiffness = 1e9; // Pa
    const double densest = std::max(entering.density, entering.liquidDensity);
    circuit::Capacitance law{.restPressure = rest,
                             .room = densest * std::max(0.0, unfilled),
                             .rigid = densest * volume / liquidStiffness};
    if (entering.isGas()) {
        law.value = cushion / entering.pressureVolume();
    } else {
        // A void has no spring. Giving it a soft one fills nine tenths of it in a step.
        law.stiffening = std::max({rest, 0.1 * entering.pressure, 100.0});
        law.value = entering.density * cushion / law.stiffening;
    }
    return law;
}

double Junction::roomBehind(double outflow, double pressure) const
{
    double room = volume + outflow / line->fluid.density;
    if (!line->ahead.isEmpty())
        room -= line->ahead.mass() * volumeAt(line->fluid, pressure);
    if (!line->behind.isEmpty())
        room -= line->behind.mass() * volumeAt(line->fluidBehind, pressure);
    return std::max(0.0, room);
}

bool Junction::receive(const Passage &passage, const FluidTable &fluids) const
{
    const Parcel &arrived = passage.arrived;
    Parcel &behind = line->behind;
    if (arrived.isEmpty() || (!behind.isEmpty() && resembles(arrived, behind))) {
        behind.add(arrived);
        return false;
    }

    const bool wasEmpty =
        behind.isEmpty() ||
        behind.mass() * volumeAt(line->fluidBehind, passage.pressure) < slack * volume;
    line->boilPressure =
        std::max({line->boilPressure, passage.pressure, wasEmpty ? passage.feedPressure : 0});
    const auto stateOf = [&](const Parcel &parcel) {
        return fluids.state(parcel, passage.pressure, line->boilPressure);
    };
    const bool isNew = wasEmpty || isNewSpecies(arrived, behind) ||
                       stateOf(arrived).isGas() != line->fluidBehind.isGas();
    if (isNew && !wasEmpty && line->ahead.isEmpty())
        line->ahead = behind.takeAll();
    behind.add(arrived);
    line->fluidBehind = stateOf(behind);
    if (line->ahead.isEmpty())
        line->fluid = line->fluidBehind;
    return isNew;
}

Parcel Junction::take(double mass) const
{
    const double fromBehind = mass - line->ahead.mass();
    Parcel taken = line->ahead.take(mass);
    if (taken.isEmpty())
        return line->behind.take(mass);
    taken.add(line->behind.take(fromBehind));
    return taken;
}

Parcel Junction::pass(const Passage &passage, const FluidTable &fluids) const
{
    const bool changed = receive(passage, fluids);
    if (passage.wanted <= 0 || line->mass() == 0)
        return {};
    const FluidState &front = line->fluid;
    const FluidState &back = line->fluidBehind;
    const double ahead = line->ahead.mass();
    const double behind = line->behind.mass();
    const bool isUpset = changed || ahead > 0;

    double leaving = passage.wanted;
    if (!passage.stores && !isUpset) {
        leaving = passage.arrived.mass();
    } else if (front.gasShare < slack && back.gasShare < slack) {
        // Liquid leaves only a full line.
        leaving = std::clamp((line->occupiedVolume() - volume) * front.density, 0.0, ahead) +
                  std::max(0.0, behind - volume * back.density);
    } else if (ahead > 0 && front.isGas() != back.isGas()) {
        leaving = std::min(leaving, ahead); // the solve's rate is for that phase alone
    }

    // When what came is not what the solve expected, the excess goes on and does not pile up.
    const double fits =
        behind > 0
            ? (1 + slack) * volume /
                  volumeAt(back, 2 * std::max(passage.pressure, isUpset ? passage.feedPressure : 0))
            : 0;
    if (behind > fits) {
        const double needed = ahead + behind - fits;
        leaving = std::max(leaving, isUpset ? needed : std::min(needed, 1.25 * passage.wanted));
    }
    if (passage.isLast && !front.isGas()) // no nozzle passes a lump of liquid
        leaving = std::min(leaving, 1.25 * passage.wanted);
    return take(leaving);
}

} // namespace hardstart
