#include "core/parts/fragments/tank_ports.h"

#include "core/circuit/pipe_friction.h"

namespace hardstart {
namespace {

constexpr int storage = 2;
constexpr int rescaler = 3;
/// Above any real gas's, so that a step never overshoots a tank's pressure.
constexpr double stiffestGamma = 5.0 / 3;
constexpr double softestCushion = 100;     // Pa
constexpr double leastUllagePressure = 20; // Pa

struct Boiling {
    double softening = 1; ///< how many times more gas the tank gives for each pascal lost
    double rise = 0;      // Pa that the step's heat would add, were it shut
};

/// A short step leaves this out, since the pressure moves too little in one for it to matter.
Boiling boilingOf(const Part &part, const Vessel &vessel, double heating)
{
    constexpr double shortStep = 0.05; // s
    constexpr double nudge = 0.01;     // K
    if (part.dt() < shortStep || vessel.liquid.isEmpty() || vessel.gas.isEmpty())
        return {};
    const Substance &liquid = part.fluids()[vessel.liquid.dominant().fluid];
    const double boil = liquid.vapourPressure(vessel.temperature);
    const double slope = (boil - liquid.vapourPressure(vessel.temperature - nudge)) / nudge;
    const double latent = liquid.gas(vessel.temperature, boil).enthalpy -
                          liquid.liquid(vessel.temperature, boil).enthalpy;
    if (slope <= 0 || latent <= 0)
        return {};
    const double boiled = vessel.heatCapacity / (slope * latent);                     // kg/Pa
    const double expanded = vessel.gas.mass() / (stiffestGamma * vessel.gasPressure); // kg/Pa
    // A pressurant's share of the pressure is not made good.
    const double vapourShare = std::min(1.0, boil / vessel.gasPressure);
    return {1 / (1 - vapourShare * boiled / (boiled + expanded)),
            std::clamp(slope * heating * part.dt() / vessel.heatCapacity, 0.0, 0.1 * boil)};
}

} // namespace

Wiring TankPorts::wiring()
{
    return {{{Wiring::own(0), Wiring::port(liquidPort)},
             {Wiring::own(0), Wiring::port(gasPort)},
             {Wiring::own(0), Wiring::ground(), false},
             {Wiring::ground(), Wiring::own(0), false}},
            {Wiring::Node::Reservoir},
            1};
}

double TankPorts::passingDensity(const Part &part, int port)
{
    const FluidState &inside = part.outflow(port);
    const FluidState &outside = part.fluid(port);
    const bool entering = part.solvedFlow(port) < 0 || inside.isVacuum();
    const double density = entering && !outside.isVacuum() ? outside.density : inside.density;
    return density > 0 ? std::max(density, 1e-4) : 1;
}

void TankPorts::setElements(Part &part, const Vessel &vessel, double volume, double liquidShare,
                            bool hasBladder, double heating)
{
    m_vessel = vessel;
    m_left = {1, 1};
    const bool isWet = vessel.liquidVolume > 0;
    const bool overflows = vessel.liquidVolume > volume * 1.0001 && !hasBladder;
    const auto blendOf = [&](double share, bool takesGas) {
        return Blend{isWet ? share / vessel.liquidVolume : 0,
                     takesGas ? (isWet ? 1 - share : 1) / vessel.gasVolume : 0};
    };
    m_blends = {blendOf(hasBladder ? 1 : liquidShare, !hasBladder),
                blendOf(overflows ? 1 : 0, true)};

    // Liquid that enters by either port pushes against the head that drives it out, or a pipe
    // from the bottom to the top would run for ever.
    const double head = vessel.liquid.mass() / volume * std::cbrt(volume) *
                        part.acceleration.length() * liquidShare;
    // The head fades as the gas is drawn down, so that the node never needs to pass below zero.
    const double gasPressure = std::max(vessel.gasPressure, isWet ? leastUllagePressure : 0);
    const FluidState &atTop = part.fluid(gasPort);
    const std::array heads{head, overflows ? head : head * std::min(1.0, 2 * (1 - atTop.gasShare))};
    for (const int port : {liquidPort, gasPort}) {
        Parcel leaving = vessel.liquid.scaled(m_blends[port].liquid);
        leaving.add(vessel.gas.scaled(m_blends[port].gas));
        // On the safe side of its boiling point, so that rounding cannot change its phase.
        const double pressure = vessel.pressure + heads[port];
        const double boil = m_blends[port].gas == 0 ? 1.01 * pressure : pressure;
        part.setOutflow(port, part.fluids().state(leaving, pressure, boil));
        part.set(port, circuit::Restriction{.area = circuit::areaOfBore(0.3 * std::cbrt(volume)),
                                            .boost = heads[port],
                                            .suctionSpan = 0.5 * gasPressure});
    }

    const double density = passingDensity(part, gasPort);
    const double cushion = std::max(vessel.gasPressure, softestCushion);
    const Boiling boiling = boilingOf(part, vessel, heating);
    m_boiling = boiling.softening;
    part.set(storage, circuit::Capacitance{.value = m_boiling * density * vessel.gasVolume /
                                                    (stiffestGamma * cushion),
                                           .restPressure = gasPressure + boiling.rise,
                                           .stiffening = cushion,
                                           .room = density * (volume - vessel.liquidVolume),
                                           .rigid = density * volume / Vessel::bulkModulus});
    part.set(rescaler,
             circuit::FlowSource{0,
                                 {part.elementId(liquidPort), circuit::Control::Kind::Flow,
                                  1 - density / passingDensity(part, liquidPort)}});
}

Parcel TankPorts::draw(Part &part, int port, double mass)
{
    const Blend &blend = m_blends[port];
    const double density = blend.liquid * m_vessel.liquid.mass() + blend.gas * m_vessel.gas.mass();
    if (density <= 0)
        return {};
    const double liquid = std::min(m_left.liquid, blend.liquid * mass / density);
    const double gas = std::min(m_left.gas, blend.gas * mass / density);
    m_left = {m_left.liquid - liquid, m_left.gas - gas};

    Parcel wanted = m_vessel.liquid.scaled(liquid);
    wanted.add(m_vessel.gas.scaled(gas));
    // The gas behind does less work on what leaves as it expands, unless boiling makes it good.
    wanted.energy -= gas * gas * m_vessel.gasPressure * m_vessel.gasVolume / m_boiling;

    Parcel &store = part.state().stores[0];
    Parcel drawn;
    for (const auto &[species, share] : wanted.components())
        drawn.add(species, store.remove(species, share));
    drawn.energy = drawn.isEmpty() ? 0 : wanted.energy;
    store.energy -= drawn.energy;
    return drawn;
}

} // namespace hardstart
