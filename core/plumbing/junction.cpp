#include "core/plumbing/junction.h"

namespace hardstart {
namespace {

using circuit::Bulk;

/// s for boiling to make a junction's volume of vapour, at half of the boiling pressure. A small
/// fall in pressure can swell a liquid a hundredfold, and were that instant it would never settle.
constexpr double flashTime = 0.1;
/// The most of the way to equilibrium that boiling goes in a step, which is only linearised.
constexpr double fastestFlash = 0.5;
/// Squeezing a boiling liquid at one enthalpy also cools it, at once. By Trouton's rule that
/// condenses about this share of its volume for each e-fold rise in pressure.
constexpr double squeezedShare = 0.12;
/// A line whose liquid falls short of its volume by less than this share has merely contracted, and
/// tops itself up from the flow. A larger shortfall is a void, which must fill before any pressure
/// builds.
constexpr double leastVoid = 0.05;
constexpr double refillShare = 0.0005; ///< of the flow
/// The share of a small error in a line's volume that one step corrects. Correcting all of it would
/// oscillate wherever the line is twice as compressible as the solve assumes.
constexpr double correctedShare = 0.3;
/// An arrival whose main fluid is less than this share of what is there starts a new slug.
constexpr double newSlugShare = 0.2;

/// Of all that a line holds, in m³ and J.
Bulk bulkOf(const LineContents &line)
{
    Bulk sum;
    const auto add = [&sum](const Parcel &slug, const FluidState &fluid) {
        if (const double mass = slug.mass(); mass > 0) {
            const Bulk each = bulkOf(fluid);
            sum = {sum.rigid + mass * each.rigid, sum.spring + mass * each.spring};
        }
    };
    add(line.ahead, line.fluid);
    add(line.behind, line.fluidBehind);
    return sum;
}

struct Boiling {
    circuit::Flash flash;
    double pace = 0; ///< the share of the way that the boiling pressure goes to the solved one
};

Boiling boilingOf(const Junction &junction, double dt)
{
    const LineContents &line = *junction.line;
    if (!line.isBoiling())
        return {};
    double atEquilibrium = 0; // m³, as Flash::rate
    double squeezed = 0;      // m³, likewise
    double vapour = 0;        // J
    for (const auto &[slug, fluid] :
         {std::tie(line.ahead, line.fluid), std::tie(line.behind, line.fluidBehind)}) {
        const double volume = slug.isEmpty() ? 0 : slug.mass() / fluid.density;
        atEquilibrium += volume * fluid.flashExpansion;
        squeezed += fluid.flashExpansion > 0 ? squeezedShare * volume * (1 - fluid.gasShare) : 0;
        vapour +=
            volume * fluid.vapourShare * std::min(fluid.compressibility, 1.0) * fluid.pressure;
    }
    const double pace = std::min(fastestFlash, junction.volume * dt / flashTime / atEquilibrium);
    const double rate = pace * atEquilibrium + squeezed;
    return {{rate, std::lerp(line.wetter().vapourPressure, line.pressure, squeezed / rate), vapour},
            pace};
}

} // namespace

circuit::Cushion Junction::cushion(const Bulk &unit, double dt) const
{
    const Bulk held = bulkOf(*line);
    const circuit::Flash flash = boilingOf(*this, dt).flash;
    if (volume == 0 ||
        (held.spring == 0 && flash.rate == 0 && held.rigid > (1 - leastVoid) * volume))
        return {};
    const double error =
        std::clamp(held.at(line->pressure) - volume, -leastVoid * volume, leastVoid * volume);
    const double room = volume - held.rigid + (1 - correctedShare) * error;
    // A wrong forecast can leave more gas here than fits. Nothing in a pipe can raise a pressure,
    // so the surplus is capped at just over the pressure that it came from. That is enough to stop
    // more from entering.
    const double mostPressure = std::max({line->pressure, (1 + slack / 2) * line->feedPressure,
                                          flash.boilPressure, thinnestPressure});
    return {unit, std::max(room, held.spring / mostPressure), held.spring, flash};
}

void Junction::begin(double pressure, double dt, const FluidTable &fluids) const
{
    const double pace = boilingOf(*this, dt).pace;
    if (bulkOf(*line).at(line->pressure) <= volume)
        line->feedPressure = 0;
    line->pressure = pressure;
    if (pace > 0) {
        line->boilPressure = std::lerp(line->wetter().vapourPressure, pressure, pace);
        line->updateFluid(fluids);
    } else if (pressure >= line->wetter().vapourPressure) {
        line->boilPressure = pressure; // or else it starts in the next step, whose solve expects it
    }
}

Junction::Intake Junction::receive(const Parcel &arrived, const Feed &feed,
                                   const FluidTable &fluids) const
{
    Parcel &behind = line->behind;
    line->feedPressure = std::max(line->feedPressure, feed.pressure);
    if (arrived.isEmpty() || resembles(arrived, behind, line->fluidBehind)) {
        behind.add(arrived);
        return {volumeOf(arrived, line->fluidBehind, line->pressure),
                line->fluidBehind.compressibility == 0};
    }
    // The arrival has had no time to boil further, so it keeps the boiling pressure that it came
    // with. If this line is boiling already, it takes on the line's.
    constexpr double margin = 1e-3; // so that rounding does not boil it
    const double pressure = line->pressure;
    const double boilPressure =
        line->isBoiling() ? line->boilPressure : std::max(feed.boilPressure, line->boilPressure);
    const double oldBoilPressure = line->boilPressure;
    const FluidState arrival = fluids.state(arrived, pressure, boilPressure);
    line->boilPressure =
        std::max(line->boilPressure, std::min(boilPressure, (1 + margin) * arrival.vapourPressure));

    if (line->ahead.isEmpty() && !behind.isEmpty() &&
        (behind.massOf(arrived.dominant()) < newSlugShare * behind.mass() ||
         arrival.isGas() != squeezed(line->fluidBehind, pressure).isGas()))
        line->ahead = behind.takeAll();
    const bool mixes = !behind.isEmpty();
    // In a boiling line, begin() has found this state already.
    if (mixes && (line->fluidBehind.pressure != pressure || line->boilPressure != oldBoilPressure ||
                  !line->isBoiling()))
        line->fluidBehind = fluids.state(behind, pressure, line->boilPressure);
    const double before = mixes ? volumeOf(behind, line->fluidBehind, pressure) : 0;
    behind.add(arrived);
    line->fluidBehind = mixes ? fluids.state(behind, pressure, line->boilPressure) : arrival;
    if (line->ahead.isEmpty())
        line->fluid = line->fluidBehind;
    return {volumeOf(behind, line->fluidBehind, pressure) - before,
            line->fluidBehind.compressibility == 0};
}

Outflow Junction::give(double drawn, double arrived) const
{
    const Bulk held = bulkOf(*line);
    const double present = held.at(line->pressure);
    const double kept = std::lerp(std::min(held.rigid, volume), volume,
                                  line->pressure / (line->pressure + circuit::voidPressure));
    // If the forecast was right, this equals the volume that the solve drew. Otherwise the error is
    // split in proportion between what leaves and what stays, so it is a small share of each.
    double leaving = drawn > 0 ? present * drawn / (drawn + kept) : 0;
    if (held.spring > 0)
        return take(leaving);
    // A shortfall opens no void in a liquid.
    const double spare = present - (1 - slack / 2) * kept;
    const bool hasShrunk = spare < arrived && present - arrived > (1 - leastVoid) * kept;
    leaving = hasShrunk ? std::min(drawn, std::max(spare, arrived - refillShare * drawn))
                        : std::min(leaving, spare);
    return take(leaving);
}

Outflow Junction::take(double drawn) const
{
    const double pressure = line->pressure;
    const double ahead = volumeOf(line->ahead, line->fluid, pressure);
    if (drawn <= 0 || line->fluid.isVacuum())
        return {{}, line->fluid};
    if (drawn <= ahead || line->behind.isEmpty())
        return {line->ahead.take(drawn / bulkOf(line->fluid).at(pressure)), line->fluid};
    const double perMass = bulkOf(line->fluidBehind).at(pressure);
    Parcel parcel = line->behind.take((drawn - ahead) / perMass);
    const double behind = parcel.mass() * perMass;
    parcel.add(line->ahead.takeAll());
    return {std::move(parcel),
            blended(line->fluid, line->fluidBehind, behind / (ahead + behind), pressure)};
}

} // namespace hardstart
