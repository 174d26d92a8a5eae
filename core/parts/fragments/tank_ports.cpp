#include "core/parts/fragments/tank_ports.h"

#include "core/circuit/pipe_friction.h"

namespace hardstart {
namespace {

constexpr int storage = 2;
constexpr double leastUllagePressure = 20; // Pa
/// An empty tank counts in kilograms of air.
constexpr circuit::Bulk emptyUnit{.spring = 287 * roomTemperature};

/// Squeezed, its gas obeys p·V^γ. Liquid takes up the heat, and brings that near 1.
double gammaOf(const Vessel &vessel)
{
    constexpr double stiffest = 5.0 / 3;
    return vessel.gas.isEmpty()
               ? stiffest
               : std::min(stiffest, 1 + vessel.gasPressure * vessel.gasVolume /
                                            (vessel.temperature * vessel.heatCapacity));
}

struct Boiling {
    double softening = 1; ///< how many times more gas the tank gives for each pascal lost
    double rise = 0;      // Pa that the step's heat would add, were it shut
};

/// How boiling softens the fall in a tank's pressure. A short step ignores it, since the pressure
/// moves too little for it to matter.
Boiling boilingOf(const Part &part, const Vessel &vessel, double heating)
{
    constexpr double largestRise = 0.1; // of the vapour pressure
    constexpr double shortStep = 0.05;  // s
    constexpr double nudge = 0.01;      // K
    if (part.dt() < shortStep || vessel.liquid.isEmpty() || vessel.gas.isEmpty())
        return {};
    const Substance &liquid = part.fluids()[vessel.liquid.dominant().fluid];
    const double boil = liquid.vapourPressure(vessel.temperature);
    const double slope = (boil - liquid.vapourPressure(vessel.temperature - nudge)) / nudge;
    const double latent = liquid.gas(vessel.temperature, boil).enthalpy -
                          liquid.liquid(vessel.temperature, boil).enthalpy;
    if (slope <= 0 || latent <= 0)
        return {};
    const double boiled = vessel.heatCapacity / (slope * latent);                       // kg/Pa
    const double expanded = vessel.gas.mass() / (gammaOf(vessel) * vessel.gasPressure); // kg/Pa
    // Boiling restores only the vapour's partial pressure, and not the pressurant's.
    const double vapourShare = std::min(1.0, boil / vessel.gasPressure);
    return {1 / (1 - vapourShare * boiled / (boiled + expanded)),
            std::clamp(slope * heating * part.dt() / vessel.heatCapacity, 0.0, largestRise * boil)};
}

} // namespace

Wiring TankPorts::wiring()
{
    return {{{Wiring::own(0), Wiring::port(liquidPort)},
             {Wiring::own(0), Wiring::port(gasPort)},
             {Wiring::own(0), Wiring::ground(), false}},
            {Wiring::Node::Reservoir},
            {"contents"}};
}

TankPorts::Blend TankPorts::blendOf(double liquidShare, bool takesGas) const
{
    const bool isWet = m_vessel.liquidVolume > 0;
    return {isWet ? liquidShare / m_vessel.liquidVolume : 0,
            takesGas ? (isWet ? 1 - liquidShare : 1) / m_vessel.gasVolume : 0};
}

Parcel TankPorts::parcelOf(const Blend &blend) const
{
    Parcel parcel = m_vessel.liquid.scaled(blend.liquid);
    parcel.add(m_vessel.gas.scaled(blend.gas));
    return parcel;
}

void TankPorts::setElements(Part &part, const Vessel &vessel, double volume, double liquidShare,
                            bool hasBladder, double heating)
{
    constexpr double portShare = 0.3; // of the tank's width, so that a port hardly restricts
    m_vessel = vessel;
    m_volume = volume;
    m_hasBladder = hasBladder;
    m_left = {1, 1};
    const bool isWet = vessel.liquidVolume > 0;
    const bool overflows = vessel.liquidVolume >= volume && !hasBladder;
    m_ports[liquidPort].blend = blendOf(hasBladder ? 1 : liquidShare, !hasBladder);
    m_ports[gasPort].blend = blendOf(overflows ? 1 : 0, true);

    // Liquid that enters by either port must overcome the same head that drives it out. Otherwise a
    // pipe from the bottom of a tank to its top would flow for ever.
    const double head = vessel.liquid.mass() / volume * std::cbrt(volume) *
                        part.acceleration.length() * liquidShare;
    // The head fades as the gas is drawn down, so that the node never needs to pass below zero.
    const double gasPressure = std::max(vessel.gasPressure, isWet ? leastUllagePressure : 0);
    const FluidState &atTop = part.fluid(gasPort);
    const std::array heads{head, overflows ? head : head * std::min(1.0, 2 * (1 - atTop.gasShare))};
    for (const int port : {liquidPort, gasPort}) {
        auto &[blend, fluid] = m_ports[port];
        // Most tanks of liquid have nothing on their gas port.
        const bool isIdle = port == gasPort && isWet && !part.isJoined(gasPort);
        fluid = isIdle ? FluidState() : stateOf(part, blend, vessel.pressure + heads[port]);
        part.setOutflow(port, fluid);
        part.set(port,
                 circuit::Restriction{.area = circuit::areaOfBore(portShare * std::cbrt(volume)),
                                      .boost = heads[port],
                                      .suctionSpan = 0.5 * gasPressure});
    }

    // Gas that obeys p·V^γ is γ times as stiff as isothermal gas, so the cushion is given 1/γ of
    // it.
    const Boiling boiling = boilingOf(part, vessel, heating);
    m_boiling = boiling.softening;
    const double room = m_boiling * vessel.gasVolume / gammaOf(vessel);
    const double give = volume / Vessel::bulkModulus;
    const circuit::Bulk unit = bulkOf(m_ports[isWet ? liquidPort : gasPort].fluid);
    part.set(storage, circuit::Cushion{.unit = unit.exists() ? unit : emptyUnit,
                                       .room = room,
                                       .gas = room * (gasPressure + boiling.rise),
                                       .limit = volume - vessel.liquidVolume - give * gasPressure,
                                       .give = give});
}

/// Its gas comes to the tank's temperature, and the heat that it brings swells the gas already
/// there.
circuit::Bulk TankPorts::bulkInside(const FluidState &arriving, double mass) const
{
    const circuit::Bulk bulk = bulkOf(arriving);
    if (m_vessel.gas.isEmpty() || arriving.temperature <= 0)
        return bulk;
    const double own = bulk.spring * m_vessel.temperature / arriving.temperature;
    const double warming =
        arriving.heatCapacity * (arriving.temperature / m_vessel.temperature - 1) /
        (m_vessel.heatCapacity + mass * arriving.heatCapacity); // share of T, per kg
    const double swelling = warming * m_vessel.gasPressure * m_vessel.gasVolume / gammaOf(m_vessel);
    return {bulk.rigid, std::max(own + swelling, std::min(own, bulk.spring))};
}

/// The liquid is looked up at a slightly higher pressure, so that rounding cannot make it boil.
FluidState TankPorts::stateOf(const Part &part, const Blend &blend, double pressure) const
{
    constexpr double subcooling = 1.01;
    return part.fluids().state(parcelOf(blend), pressure,
                               blend.gas == 0 ? subcooling * pressure : pressure);
}

std::pair<TankPorts::Blend, bool> TankPorts::sharesDrawn(const Part &part, int port,
                                                         double mass) const
{
    const auto &[blend, fluid] = m_ports[port];
    if (fluid.isVacuum())
        return {{}, true};
    const double solved = part.ownPressure(0);
    const double usualMass =
        mass * bulkOf(part.outflow(port)).at(solved) / bulkOf(fluid).at(solved);
    const double volume =
        usualMass / (blend.liquid * m_vessel.liquid.mass() + blend.gas * m_vessel.gas.mass());
    const Blend usual{blend.liquid * volume, blend.gas * volume};

    // Inflow at one port can raise the liquid to the other port within the step. Outflow can empty
    // it, and then gas makes up the rest of the volume drawn.
    double liquid = usual.liquid;
    if (port == gasPort && !m_hasBladder && m_vessel.liquidVolume > 0) {
        const FluidState &entering = part.fluid(liquidPort);
        const double gained =
            std::max(0.0, -part.solvedFlow(liquidPort)) * part.dt() * bulkOf(entering).rigid;
        const double spilt = std::clamp(m_vessel.liquidVolume + gained - m_volume, 0.0, volume);
        liquid = std::max(liquid, spilt / m_vessel.liquidVolume);
    }
    liquid = std::min(liquid, m_left.liquid);
    const double gas =
        m_hasBladder && port == liquidPort
            ? 0
            : usual.gas + (usual.liquid - liquid) * m_vessel.liquidVolume / m_vessel.gasVolume;
    return {{liquid, std::clamp(gas, 0.0, m_left.gas)}, liquid == usual.liquid};
}

Outflow TankPorts::offer(const Part &part, int port, double mass) const
{
    const auto [shares, isUsual] = sharesDrawn(part, port, mass);
    const FluidState &usual = m_ports[port].fluid;
    return {parcelOf(shares), isUsual ? usual : stateOf(part, shares, usual.pressure)};
}

Parcel TankPorts::draw(Part &part, int port, double mass)
{
    const Blend shares = sharesDrawn(part, port, mass).first;
    m_left = {m_left.liquid - shares.liquid, m_left.gas - shares.gas};
    Parcel wanted = parcelOf(shares);
    // Liquid is pushed out at the step's mean pressure, and not its first.
    const double meanPressure = std::sqrt(m_vessel.pressure * part.ownPressure(0));
    wanted.energy -=
        shares.liquid * m_vessel.liquidVolume * std::max(0.0, m_vessel.pressure - meanPressure);
    // Gas cools as it expands during the step, so the last of it leaves colder. Liquid in the tank,
    // and its boiling, lessen that.
    if (shares.gas > 0) {
        const double gamma = 1 + (gammaOf(m_vessel) - 1) / m_boiling;
        const auto &[blend, fluid] = m_ports[gasPort];
        const double gasGamma =
            (fluid.isVacuum() ? stateOf(part, blend, m_vessel.pressure) : fluid).gamma;
        const double warmth =
            m_vessel.gasPressure * m_vessel.gasVolume / (1 - 1 / std::max(gamma, gasGamma));
        wanted.energy -=
            warmth * (shares.gas + std::expm1(gamma * std::log1p(-shares.gas)) / gamma);
    }

    Parcel &store = part.state().stores[0];
    Parcel drawn;
    for (const auto &[species, share] : wanted.components())
        drawn.add(species, store.remove(species, share));
    drawn.energy = drawn.isEmpty() ? 0 : wanted.energy;
    store.energy -= drawn.energy;
    return drawn;
}

} // namespace hardstart
