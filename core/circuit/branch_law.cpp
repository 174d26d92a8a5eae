#include "core/circuit/branch_law.h"

#include "core/base/overloaded.h"
#include "core/circuit/newton_step.h"
#include "core/circuit/pipe_friction.h"

#include <algorithm>
#include <cmath>

// Every square-law branch obeys loss(m) = drive(u, d), with u upstream and d downstream:
//
//     drive = liquid·(u − d) + gas·c·(u² − w²),   w = max(0, u − (u − d)/c)
//
// c is the share of u that must be lost for the flow to choke. Whatever c is, a small drop
// gives 2·ρ·(u − d), so liquid, gas and froth join smoothly. Froth has its gas share at u,
// and its liquid chokes too. So does a liquid that flashes in a restriction.
namespace hardstart::circuit {
namespace {

/// An orifice turns laminar below this Reynolds number.
constexpr double kneeReynolds = 20;

struct Drive {
    double value = 0;
    double upSlope = 0;
    double downSlope = 0; ///< the fall in value as d rises
    double secant = 0;    ///< value over the drop, if the damping needs it
};

/// A medium at one pressure, with each term scaled to its share of the drive.
struct Froth : Medium {
    Froth(const Medium &medium, double pressure) : Medium(medium)
    {
        if (liquid == 0 || gas == 0)
            return;
        gasShare = liquid / (liquid + 2 * gas * pressure);
        liquid *= (1 - gasShare) * (1 - gasShare);
        gas *= gasShare * gasShare;
    }

    double gasShare = 1; ///< of the volume, if there is any gas
};

/// Pa: the largest drop that a medium's liquid feels, because of the gas in it.
Sloped frothLimit(const Froth &medium, double up)
{
    if (medium.gas == 0)
        return {unlimited, 0};
    const double share = liquidChokeShare(medium.gasShare);
    const double easing = (1 - share) * (1 - medium.gasShare); // d ln(share) / d ln u
    return {share * up, share * (1 + easing)};
}

/// The same in a restriction, where it also flashes.
Sloped throatLimit(const Froth &medium, double up, double lossShare)
{
    Sloped most = frothLimit(medium, up);
    if (const double drop = flashingDrop(medium.vapourPressure, medium.flashShare, up);
        drop < most.value)
        most = {drop, up > medium.vapourPressure ? 1 : medium.flashShare};
    return {lossShare * most.value, lossShare * most.slope};
}

Drive drive(const Froth &medium, double up, double down, double chokeShare, Sloped liquidLimit,
            Damping damping)
{
    const double drop = up - down;
    Drive result{medium.liquid * drop, medium.liquid, medium.liquid};
    if (drop > liquidLimit.value) {
        result = {medium.liquid * liquidLimit.value, medium.liquid * liquidLimit.slope,
                  damping.slopeFloor * medium.liquid, medium.liquid * liquidLimit.value / drop};
    }
    if (medium.gas == 0)
        return result;

    const double spent = std::min(drop / chokeShare, up); // u − w
    const double left = up - spent;
    const double gasValue = medium.gas * chokeShare * spent * (up + left);
    const double floor =
        2 * medium.gas * chokeShare * std::max(0.0, damping.pressureFloor - up) +
        (damping.slopeFloor > 0 && drop > 0 ? damping.slopeFloor * gasValue / drop : 0);
    if (medium.gasShare < 1) // the gas share falls as u rises
        result.upSlope += 2 * std::lerp(-gasValue, result.value, medium.gasShare) / up;
    result.value += gasValue;
    result.secant = damping.secantShare > 0 && drop > 0 ? result.value / drop : 0;
    result.upSlope += std::max(floor, 2 * medium.gas * (chokeShare * spent + left));
    result.downSlope += std::max(floor, 2 * medium.gas * left);
    return result;
}

/// Newton's step on the flow.
Linearised newtonStep(double flow, Sloped loss, double resistance, Drive drive, bool forward,
                      Damping damping)
{
    // A choked drive is flat either side of a narrow band, which Newton's steps can straddle for
    // ever. While the flow is far from what the drive gives, lean toward the secant.
    if (damping.secantShare > 0 && drive.secant > 0) {
        const double lost = forward ? loss.value : -loss.value;
        const double least =
            damping.secantShare * std::min(1.0, std::abs(lost / drive.value - 1)) * drive.secant;
        drive.upSlope = std::max(drive.upSlope, least);
        drive.downSlope = std::max(drive.downSlope, least);
    }
    const FlowStep step = stepOnFlow(loss, forward ? drive.value : -drive.value, resistance);
    const double upSlope = drive.upSlope * step.perDrive;
    const double downSlope = drive.downSlope * step.perDrive;
    return {flow + step.change, forward ? upSlope : downSlope, forward ? downSlope : upSlope};
}

/// The medium that a branch works with, or null if nothing can flow. It goes by the flow where
/// there is one: by the pressures, Newton's method would hop for ever between a gas and a liquid.
/// A flow that has nothing to draw on is set to zero.
const Medium *upwind(const Medium &atFrom, const Medium &atTo, bool pushedForward, double &flow)
{
    const auto of = [&](bool forward) {
        const Medium &medium = forward ? atFrom : atTo;
        return medium.liquid > 0 || medium.gas > 0 ? &medium : nullptr;
    };
    if (const Medium *medium = flow == 0 ? nullptr : of(flow > 0))
        return medium;
    flow = 0;
    return of(pushedForward);
}

/// Smooth at the top, so that a pump eases into cavitation.
Sloped suction(const Restriction &restriction, double fromPressure)
{
    if (restriction.suctionSpan <= 0)
        return {1, 0};
    const double t = (fromPressure - restriction.suctionFloor) / restriction.suctionSpan;
    if (t <= 0 || t >= 1)
        return {t <= 0 ? 0.0 : 1.0, 0};
    return {t * (2 - t), 2 * (1 - t) / restriction.suctionSpan};
}

Linearised lineariseLaw(const Restriction &law, WorkingPoint at, Damping damping)
{
    at.toPressure += law.backPressure;
    const Sloped fade = suction(law, at.fromPressure);
    const bool limited = at.fromPressure > law.limit;
    const double push = std::min(at.fromPressure, law.limit) + law.boost * fade.value;
    const bool forward = push > at.toPressure;
    // Shutting on the pressures alone makes one-way branches chatter.
    if (law.oneWay && !forward && at.flow <= 0)
        return {.shut = true};

    if (law.oneWay)
        at.flow = std::max(0.0, at.flow);
    const Medium *entering = upwind(law.forward, law.backward, forward, at.flow);
    if (!entering)
        return {.shut = true};
    const auto [down, up] = std::minmax(push, at.toPressure);
    const Froth medium(*entering, up);
    const Drive pushed =
        drive(medium, up, down, law.ellipse ? 1 : law.lossShare * medium.chokedFlux,
              throatLimit(medium, up, law.lossShare), damping);

    const double resistance = 1 / (law.area * law.area);
    const double knee = kneeReynolds * medium.viscosity * std::sqrt(law.area);
    const double root = std::sqrt(at.flow * at.flow + knee * knee);
    const Sloped loss{resistance * at.flow * root, resistance * (root + at.flow * at.flow / root)};

    Linearised result = newtonStep(at.flow, loss, resistance, pushed, forward, damping);
    if (limited)
        result.fromSlope = damping.slopeFloor * std::abs(result.flow) / at.fromPressure;
    else
        result.fromSlope *= 1 + law.boost * fade.slope;
    return result;
}

Linearised lineariseLaw(const Capacitance &law, WorkingPoint at, double dt)
{
    const double slope = law.value / dt;
    return {slope * (at.fromPressure - at.toPressure - law.restPressure), slope, slope};
}

/// A tank's flow changes less from step to step than its pressure, so the tangent where it takes
/// the last flow saves an iteration. Far from that, or while it boils, the last pressure is safer.
double tangentPressure(const Cushion &law, WorkingPoint at, double dt)
{
    constexpr double near = 0.01;
    const double mass = at.flow * dt;
    const double pressure = (law.gas + mass * (law.unit.rigid * voidPressure + law.unit.spring)) /
                            (law.room - mass * law.unit.rigid);
    const bool isNear = std::abs(pressure - at.fromPressure) < near * at.fromPressure;
    return isNear && law.flash.rate == 0 && mass < law.limit / law.unit.at(pressure)
               ? pressure
               : at.fromPressure;
}

double mostDrive(const Medium &medium, double pressure)
{
    const double ofGas = 2 * medium.gas * pressure;
    return pressure * (medium.liquid > 0 && ofGas > 0 ? std::min(medium.liquid, ofGas)
                                                      : medium.liquid + ofGas / 2);
}

double mostDrive(const Medium &a, const Medium &b, double pressure)
{
    return std::max(mostDrive(a, pressure), mostDrive(b, pressure));
}

double restingPressureOf(const Cushion &law, double last)
{
    const Flash &flash = law.flash;
    if (law.room <= 0)
        return std::max(last, flash.boilPressure);
    return std::max({(law.gas - flash.vapour) / law.room,
                     (law.gas + flash.rate * flash.boilPressure) / (law.room + flash.rate),
                     law.limit < 0 ? -law.limit / law.give : 0});
}

double restingPressureOf(const Restriction &law, bool wantTo, double other, double last)
{
    if (wantTo) {
        const double push = std::min(other, law.limit) + law.boost * suction(law, other).value;
        return std::max(push, law.oneWay ? last : 0);
    }
    other += law.backPressure;
    if (other - law.boost >= law.limit)
        return last;
    // A pump cannot pull its inlet below the pressure at which it loses its grip.
    const double lowest = law.boost > 0 ? std::min(other, law.suctionFloor) : 0;
    const double balanced = std::max(other - law.boost, lowest);
    return law.oneWay ? std::min(balanced, last) : balanced;
}

} // namespace

Linearised linearise(PipeMemo &pipe, WorkingPoint at, Damping damping)
{
    const bool forward = at.fromPressure > at.toPressure;
    const Medium *entering = upwind(*pipe.forward, *pipe.backward, forward, at.flow);
    if (!entering)
        return {.shut = true};
    const double up = forward ? at.fromPressure : at.toPressure;
    const double down = forward ? at.toPressure : at.fromPressure;
    const Froth medium(*entering, up);

    // This share tends to isothermal flow in a long pipe and to the bore's choked flow in a
    // short one, and never lets more than that through.
    double chokeShare = 1;
    if (medium.gas > 0 && up > 0) {
        const double area = pipe.narrowestArea;
        const double choked = area * up * std::sqrt(medium.chokedFlux * medium.gas);
        const double friction = pipe.choked.loss(*pipe.friction, choked, medium.viscosity).value;
        const double opening = medium.gas * up * up;
        if (friction > 0)
            chokeShare = friction / (friction + opening);
    }
    return newtonStep(
        at.flow, pipe.flowing.loss(*pipe.friction, at.flow, medium.viscosity), pipe.leastResistance,
        drive(medium, up, down, chokeShare, frothLimit(medium, up), damping), forward, damping);
}

Linearised linearise(const Cushion &law, WorkingPoint at, double dt)
{
    // Volumes are taken times the pressure, so that a pure gas comes out linear.
    const double pressure = law.give > 0 ? tangentPressure(law, at, dt) : at.fromPressure;
    const double padded = pressure + voidPressure;
    const double boiled = law.flash.at(pressure);
    Sloped taken{law.room * pressure - law.gas - boiled,
                 law.room + (boiled > -law.flash.vapour ? law.flash.rate : 0)};
    if (const double most = law.limit + law.give * pressure; most * padded < taken.value)
        taken = {most * padded, most + law.give * padded};
    const double perUnit = 1 / (law.unit.rigid * padded + law.unit.spring);
    const double mass = taken.value * perUnit;
    const double slope = (taken.slope - mass * law.unit.rigid) * perUnit / dt;
    const double lead = slope * (pressure - at.fromPressure); // kg/s
    return {.flow = mass / dt - lead,
            .fromSlope = slope,
            .toSlope = slope,
            .isAhead = std::abs(lead) > 0.01 * std::abs(at.flow)};
}

Linearised linearise(const Law &law, WorkingPoint at, double dt, Damping damping)
{
    return std::visit(
        Overloaded{
            [&](const Restriction &restriction) -> Linearised {
                return lineariseLaw(restriction, at, damping);
            },
            [&](const Pipe &pipe) -> Linearised {
                PipeMemo memo(*pipe.friction, pipe.forward, pipe.backward);
                return linearise(memo, at, damping);
            },
            [&](const Conductance &conductance) -> Linearised {
                const double slope = conductance.value;
                return {slope * (at.fromPressure - at.toPressure), slope, slope};
            },
            [&](const Capacitance &capacitance) -> Linearised {
                return lineariseLaw(capacitance, at, dt);
            },
            [&](const Cushion &cushion) -> Linearised { return linearise(cushion, at, dt); },
            [&](const PressureSource &) -> Linearised { return {at.flow}; },
            [&](const FlowSource &source) -> Linearised {
                return {source.control.exists() ? at.flow : source.value};
            },
        },
        law);
}

Weight weightOf(const Displacement &end, const Bulk &unit, bool arrives, double pressure)
{
    const Bulk &passing = arrives ? end.arriving : end.leaving;
    if (!unit.exists() || !passing.exists())
        return {};
    const double padded = pressure + voidPressure;
    const double perUnit = 1 / (unit.rigid * padded + unit.spring);
    const double value = (passing.rigid * padded + passing.spring) * perUnit;
    return {value, (passing.rigid - value * unit.rigid) * perUnit};
}

double flowBound(const PipeMemo &pipe, double ceiling)
{
    return std::sqrt(mostDrive(*pipe.forward, *pipe.backward, ceiling) / pipe.leastResistance);
}

double flowBound(const Law &law, double ceiling)
{
    return std::visit(
        Overloaded{
            [&](const Restriction &orifice) -> double {
                return orifice.area *
                       std::sqrt(mostDrive(orifice.forward, orifice.backward, ceiling));
            },
            [&](const Pipe &pipe) -> double {
                return flowBound(PipeMemo(*pipe.friction, pipe.forward, pipe.backward), ceiling);
            },
            [&](const Conductance &) -> double { return unlimited; },
            [&](const Capacitance &) -> double { return unlimited; },
            [&](const Cushion &) -> double { return unlimited; },
            [&](const PressureSource &) -> double { return unlimited; },
            [&](const FlowSource &) -> double { return unlimited; },
        },
        law);
}

double suctionShare(const Restriction &restriction, double fromPressure)
{
    return suction(restriction, fromPressure).value;
}

double restingPressure(const Law &law, bool wantTo, double otherPressure, double last)
{
    return std::visit(
        Overloaded{
            [&](const Restriction &restriction) -> double {
                return restingPressureOf(restriction, wantTo, otherPressure, last);
            },
            [&](const Pipe &) -> double { return otherPressure; },
            [&](const Conductance &) -> double { return otherPressure; },
            [&](const Capacitance &capacitance) -> double {
                return otherPressure + (wantTo ? -1 : 1) * capacitance.restPressure;
            },
            [&](const Cushion &cushion) -> double { return restingPressureOf(cushion, last); },
            [&](const PressureSource &source) -> double {
                return std::max(0.0, otherPressure + (wantTo ? source.value : -source.value));
            },
            [&](const FlowSource &) -> double { return last; },
        },
        law);
}

} // namespace hardstart::circuit
