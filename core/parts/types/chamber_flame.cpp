#include "core/parts/types/chamber.h"

#include "core/fluids/mixture.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/media.h"

#include <QVarLengthArray>

namespace hardstart {
namespace {

constexpr double coolestFlame = 450; // K
constexpr double selfIgnition = 800; // K
constexpr double poolingShare = 0.3; // of unlit spray, which wets the walls
constexpr double coldestPool = 50;   // K: what boils below this flashes off any wall
constexpr double driestWall = 400;   // K: nothing pools on a wall that is still this hot
constexpr double largestPool = 0.1;  // of its volume, beyond which the walls hold no more
constexpr double drainTime = 1;      // s for a pool to run out unlit
constexpr double boilTime = 0.1;     // s for a flame to dry it

double burntShare(const Parcel &parcel)
{
    double burnt = 0;
    for (const auto &[species, mass] : parcel.components())
        burnt += species.burnt ? mass : 0;
    return burnt / parcel.mass();
}

} // namespace

void Chamber::mix(Part &part) const
{
    std::vector<Parcel> &stores = part.state().stores;
    Mixed mixed = mixedUp(part, stores[0]);
    stores[0] = std::move(mixed.stream);
    stores[1] = std::move(mixed.pool);
    if (stores[0].mass() < 1e-12)
        part.expel(stores[0].takeAll());
    part[m_temperature] = stores[0].isEmpty() ? 0 : mixed.fluid.temperature;
    const bool wasLit = part[m_flame] > 0;
    part[m_flame] = mixed.isLit ? 1 : 0;
    if (mixed.isLit)
        part.state().gas = mixed.fluid.species;
    if (mixed.isLit && !wasLit)
        lightPool(part);
}

Spray Chamber::sprayOf(const FluidTable &fluids, std::span<const FluidState> feeds,
                       double pressure) const
{
    return Spray::of(fluids, feeds, pressure);
}

double Chamber::mixingLoss(const FluidTable &fluids, const Spray &spray,
                           const FluidState &flame) const
{
    return spray.mixingLoss(fluids, flame);
}

Parcel Chamber::react(const FluidTable &fluids, const Parcel &stream) const
{
    return burnt(fluids, stream);
}

bool Chamber::kindles(const Part &part, const Parcel &stream) const
{
    const Propellants found(part.fluids(), stream, Propellants::Among::All);
    return part.fluids().reaction(found.oxidiser, found.fuel)->hypergolic ||
           std::ranges::any_of(part.hookup.touching, [](const Part *other) {
               return !other->state().broken && other->behaviour().isSparking(*other);
           });
}

bool Chamber::catches(const Part &part, const Parcel &stream, bool isFresh) const
{
    constexpr double kindlingShare = 0.05;
    const double pressure = part.ownPressure(0);
    if (!isFresh)
        return pressure > thinnestFlame;
    return burntShare(stream) > kindlingShare ||
           part.fluids().state(stream, pressure).temperature > selfIgnition;
}

double Chamber::efficiencyOf(const FluidTable &fluids, const Spray &spray, const Parcel &products,
                             const FluidState &flame, double stays, double film) const
{
    const double filmFlow =
        film > 0 ? film * Propellants(fluids, products, Propellants::Among::All).fuelMass : 0;
    return combustionEfficiency(stays, mixingLoss(fluids, spray, flame), spray.roughness()) *
           (1 - filmLoss(filmFlow / products.mass()));
}

double Chamber::leaveUnburnt(Part &part, Parcel &parcel, FluidState &gas) const
{
    QVarLengthArray<FluidState, 2> feeds;
    for (int port = 0; port < m_outlet; ++port) {
        if (part.solvedFlow(port) > stillFlow && !part.fluid(port).isVacuum()) {
            feeds.push_back(part.fluid(port));
            feeds.back().pressure = part.pressure(port);
        }
    }
    if (feeds.isEmpty())
        return 0;
    const Spray spray = sprayOf(part.fluids(), feeds, gas.pressure);
    const double flow = parcel.mass() / part.dt();
    part[m_burner.stayTime] = gas.density * volume(part) / flow;
    part[m_burner.roughness] = spray.roughness();
    part[m_burner.efficiency] = efficiencyOf(part.fluids(), spray, parcel, gas,
                                             part[m_burner.stayTime] / spray.burningTime(gas, flow),
                                             part.state().valueOr(m_burner.filmInUse, 0));
    const double cooling = std::min((1 - std::pow(part[m_burner.efficiency], 2)) * gas.temperature,
                                    std::max(0.0, gas.temperature - coolestFlame));
    const double unreleased = burntShare(parcel) * parcel.mass() * gas.heatCapacity * cooling;
    gas.temperature -= cooling;
    parcel.energy -= unreleased;
    return unreleased;
}

void Chamber::warn(Part &part, bool isRunning) const
{
    constexpr double patience = 3; // s
    constexpr double harmfulRoughness = 0.05;
    constexpr double wasteful = 0.85;
    const bool chugs = part[m_burner.roughness] > harmfulRoughness;
    if (hasJustLasted(part, m_chugTime, isRunning && chugs, patience)) {
        part.report(Effects::Alarm::Warning,
                    tr("Chugging: an injector drops too little to keep the flame from shaking its "
                       "feed, and the pressure swings by %1. Narrow the injectors, or throttle "
                       "less deeply.")
                        .arg(formatValue(part[m_burner.roughness], Quantity::Share)));
    }
    const bool wastes = !chugs && part[m_burner.efficiency] < wasteful;
    if (hasJustLasted(part, m_wasteTime, isRunning && wastes, patience)) {
        part.report(Effects::Alarm::Warning,
                    tr("Its propellants leave before they have burnt, so it is only %1 efficient. "
                       "Make it longer or wider.")
                        .arg(formatValue(part[m_burner.efficiency], Quantity::Share)));
    }
}

Chamber::Mixed Chamber::mixedUp(const Part &part, const Parcel &stream) const
{
    if (part[m_flame] > 0 && !part.state().stores[1].isEmpty()) {
        if (Mixed dried = mixedUp(part, stream, boilTime); dried.isLit)
            return dried;
    }
    return mixedUp(part, stream, drainTime);
}

Chamber::Mixed Chamber::mixedUp(const Part &part, const Parcel &stream, double poolTime) const
{
    constexpr double leastBurnt = 0.2; // share of the mass
    Mixed mixed{stream, part.state().stores[1]};
    const bool wasLit = part[m_flame] > 0;
    const double drained = mixed.pool.mass() * -std::expm1(-part.dt() / poolTime);
    mixed.stream.add(mixed.pool.take(std::max(drained, 1e-9)));
    if (mixed.stream.mass() < 1e-12)
        return mixed;

    const double pressure = part.ownPressure(0);
    const Parcel products = react(part.fluids(), mixed.stream);
    mixed.fluid = part.fluids().state(products, pressure);
    const bool burns = mixed.fluid.temperature > coolestFlame && burntShare(products) > leastBurnt;
    if (burns && wasLit && pressure > thinnestFlame)
        return {products, mixed.pool, true, mixed.fluid};
    const bool isFresh = products != mixed.stream;
    const bool isKindled = isFresh && kindles(part, mixed.stream);
    if (burns && (isKindled || catches(part, mixed.stream, isFresh)))
        return {products, mixed.pool, true, mixed.fluid};
    if (isKindled) // so the gas that it makes has no jump where the flame fails
        mixed.stream = products;

    const Mixture spray(part.fluids(), mixed.stream, pressure, std::max(pressure, atmosphere));
    mixed.fluid.temperature = spray.temperature(mixed.stream.energy / mixed.stream.mass());
    Parcel liquid = spray.separateLiquid(mixed.stream, coldestPool);
    // Under a spark, spray that lands in a pool of its partner burns there.
    Parcel together = mixed.pool;
    together.add(liquid);
    if (part[part.capabilities().wallTemperature] < driestWall && !liquid.isEmpty() &&
        !(isKindled && react(part.fluids(), together) != together)) {
        const double density = part.fluids().state(liquid, pressure).liquidDensity;
        const double room = largestPool * volume(part) * density - mixed.pool.mass();
        mixed.pool.add(liquid.take(std::min(poolingShare * (liquid.mass() - drained), room)));
    }
    mixed.stream.add(liquid);
    return mixed;
}

void Chamber::lightPool(Part &part) const
{
    const Propellants pooled(part.fluids(), part.state().stores[1], Propellants::Among::Unburnt);
    const Reaction *reaction =
        pooled.ratio() > 0 ? part.fluids().reaction(pooled.oxidiser, pooled.fuel) : nullptr;
    if (!reaction)
        return;
    const double ratio = reaction->hottestRatio();
    const double mass = (1 + ratio) * std::min(pooled.fuelMass, pooled.oxidiserMass / ratio);
    const BurntGas gas = reaction->gas(ratio, part.rating());
    const double peak = mass * gas.gasConstant * gas.temperature / volume(part);
    if (peak < part.rating())
        return;
    const QString text =
        tr("Hard start: %1 of propellant had pooled before it lit, and peaked at %2. Switch "
           "the igniter on before the valves open.")
            .arg(formatValue(mass, Quantity::Mass), formatValue(peak, Quantity::Pressure));
    if (peak > burstFactor * part.rating() && part.canBreak())
        part.fail(text);
    else
        part.report(Effects::Alarm::Warning, text);
}

} // namespace hardstart
