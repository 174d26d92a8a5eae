#include "core/parts/fragments/tank_ports.h"

#include "core/circuit/pipe_friction.h"
#include "core/fluids/mixture.h"
#include "core/parts/fragments/tank_stores.h"

namespace hardstart {
namespace {

constexpr int storage = 2;
constexpr double leastUllagePressure = 20; // Pa
/// An empty tank counts in kilograms of air.
constexpr circuit::Bulk emptyUnit{.spring = 287 * roomTemperature};

/// Squeezed, its gas obeys p·V^γ.
double gammaOf(const Vessel &vessel)
{
    constexpr double monatomic = 5.0 / 3;
    return vessel.gas.parcel.isEmpty() ? monatomic : std::max(1.0, vessel.gasExponent());
}

struct Boiling {
    double softening = 1; ///< how many times more gas the tank gives for each pascal lost
    double rise = 0;      // Pa that the step's heat would add, were it shut
};

/// How boiling softens the fall in a tank's pressure. A short step ignores it, since the pressure
/// moves too little for it to matter.
Boiling boilingOf(const Part &part, const Vessel &vessel, const TankPorts::Conditions &conditions)
{
    constexpr double largestRise = 0.1; // of the vapour pressure
    constexpr double shortStep = 0.05;  // s
    constexpr double nudge = 0.01;      // K
    if (part.dt() < shortStep || vessel.liquid.parcel.isEmpty() || vessel.gas.parcel.isEmpty())
        return {};
    const Substance &liquid = part.fluids()[vessel.liquid.parcel.dominant().fluid];
    const double boil = liquid.vapourPressure(vessel.liquid.temperature);
    const double slope = (boil - liquid.vapourPressure(vessel.liquid.temperature - nudge)) / nudge;
    const double latent = liquid.gasEnthalpy(vessel.liquid.temperature, boil) -
                          liquid.liquidEnthalpy(vessel.liquid.temperature, boil);
    if (slope <= 0 || latent <= 0)
        return {};
    constexpr double nearlyBoiling = 0.99;
    const double contact = boil > nearlyBoiling * vessel.pressure ? 1 : conditions.contact;
    const double capacity = vessel.liquid.heatCapacity + vessel.gas.heatCapacity;
    const double boiled = capacity / (slope * latent); // kg/Pa
    const double expanded =
        vessel.gas.parcel.mass() / (gammaOf(vessel) * vessel.gasPressure); // kg/Pa
    // Boiling restores only the vapour's partial pressure, and not the pressurant's.
    const double vapourShare = std::min(1.0, boil / vessel.gasPressure);
    return {1 / (1 - contact * vapourShare * boiled / (boiled + expanded)),
            std::clamp(slope * conditions.heating * contact * part.dt() / capacity, 0.0,
                       largestRise * boil)};
}

} // namespace

Wiring TankPorts::wiring()
{
    return {{{Wiring::own(0), Wiring::port(liquidPort)},
             {Wiring::own(0), Wiring::port(gasPort)},
             {Wiring::own(0), Wiring::ground(), false}},
            {Wiring::Node::Reservoir},
            {"contents", "ullage"}};
}

TankPorts::Blend TankPorts::blendOf(double liquidShare, bool takesGas) const
{
    const bool isWet = m_vessel.liquid.volume > 0;
    return {isWet ? liquidShare / m_vessel.liquid.volume : 0,
            takesGas ? (isWet ? 1 - liquidShare : 1) / m_vessel.gas.volume : 0};
}

Parcel TankPorts::parcelOf(const Blend &blend) const
{
    Parcel parcel = m_vessel.liquid.parcel.scaled(blend.liquid);
    parcel.add(m_vessel.gas.parcel.scaled(blend.gas));
    return parcel;
}

void TankPorts::setElements(Part &part, const Vessel &vessel, const Conditions &conditions)
{
    constexpr double drySoftness = 1e-9; // 1/Pa, of a liquid that is yet to come
    const auto [volume, liquidShare, hasBladder, heating, contact] = conditions;
    constexpr double portShare = 0.3; // of the tank's width, so that a port hardly restricts
    m_vessel = vessel;
    m_volume = volume;
    m_hasBladder = hasBladder;
    m_isLayered = !part.state().stores[ullageStore].isEmpty();
    m_swept = m_bubbled = 0;
    m_left = {1, 1};
    const bool isWet = vessel.liquid.volume > 0;
    const bool overflows = vessel.liquid.volume >= volume && !hasBladder;
    m_ports[liquidPort].blend = blendOf(hasBladder ? 1 : liquidShare, !hasBladder);
    m_ports[gasPort].blend = blendOf(overflows ? 1 : 0, true);

    // Liquid that enters by either port must overcome the same head that drives it out. Otherwise a
    // pipe from the bottom of a tank to its top would flow for ever.
    const double head = vessel.liquid.parcel.mass() / volume * std::cbrt(volume) *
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
    expectLastOfLiquid(part);

    // Gas that obeys p·V^γ is γ times as stiff as isothermal gas, so the cushion is given 1/γ of
    // it.
    const Boiling boiling = boilingOf(part, vessel, conditions);
    m_boiling = boiling.softening;
    const double room = m_boiling * vessel.gas.volume / gammaOf(vessel);
    const double give = volume * (isWet ? vessel.liquid.softness : drySoftness);
    const circuit::Bulk unit = bulkOf(m_ports[isWet ? liquidPort : gasPort].fluid);
    part.set(storage, circuit::Cushion{.unit = unit.exists() ? unit : emptyUnit,
                                       .room = room,
                                       .gas = room * (gasPressure + boiling.rise),
                                       .limit = volume - vessel.liquid.volume -
                                                give * std::max(gasPressure, vessel.pressure),
                                       .give = give});
}

/// A spent tank condenses a few drops in every step. They leave in the gas that was flowing
/// already, and a solve that expected them alone would have to be repeated.
void TankPorts::expectLastOfLiquid(Part &part) const
{
    const double mass = part.state().flows[liquidPort] * part.dt();
    const FluidState &usual = m_ports[liquidPort].fluid;
    if (m_hasBladder || m_vessel.liquid.parcel.isEmpty() || m_vessel.liquid.parcel.mass() >= mass)
        return;
    const double gas =
        mass * bulkOf(part.fluid(liquidPort)).at(usual.pressure) - m_vessel.liquid.volume;
    if (gas > 0)
        part.setOutflow(liquidPort, stateOf(part, {1, std::min(1.0, gas / m_vessel.gas.volume)},
                                            usual.pressure));
}

/// Its gas comes to the temperature of the tank's, and the heat that it brings swells the gas
/// already there.
circuit::Bulk TankPorts::bulkInside(const FluidState &arriving, double mass) const
{
    const circuit::Bulk bulk = bulkOf(arriving);
    if (m_vessel.gas.parcel.isEmpty() || arriving.temperature <= 0)
        return bulk;
    const double own = bulk.spring * m_vessel.gas.temperature / arriving.temperature;
    const double warming =
        arriving.heatCapacity * (arriving.temperature / m_vessel.gas.temperature - 1) /
        (m_vessel.gas.heatCapacity + mass * arriving.heatCapacity); // share of T, per kg
    const double swelling =
        warming * m_vessel.gasPressure * m_vessel.gas.volume / gammaOf(m_vessel);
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
    const double volume = usualMass / (blend.liquid * m_vessel.liquid.parcel.mass() +
                                       blend.gas * m_vessel.gas.parcel.mass());
    const Blend usual{blend.liquid * volume, blend.gas * volume};

    // Inflow at one port can raise the liquid to the other port within the step. Outflow can empty
    // it, and then gas makes up the rest of the volume drawn.
    double liquid = usual.liquid;
    if (port == gasPort && !m_hasBladder && m_vessel.liquid.volume > 0) {
        const FluidState &entering = part.fluid(liquidPort);
        const double gained =
            std::max(0.0, -part.solvedFlow(liquidPort)) * part.dt() * bulkOf(entering).rigid;
        const double spilt = std::clamp(m_vessel.liquid.volume + gained - m_volume, 0.0, volume);
        liquid = std::max(liquid, spilt / m_vessel.liquid.volume);
    }
    liquid = std::min(liquid, m_left.liquid);
    const double gas =
        m_hasBladder && port == liquidPort
            ? 0
            : usual.gas + (usual.liquid - liquid) * m_vessel.liquid.volume / m_vessel.gas.volume;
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
    wanted.energy -= shares.liquid * m_vessel.liquid.volume *
                     std::max(0.0, m_vessel.pressure - meanPressure(part));
    // Gas cools as it expands during the step, so the last of it leaves colder. A liquid that boils
    // lessens that.
    if (shares.gas > 0) {
        const double gamma = 1 + (gammaOf(m_vessel) - 1) / m_boiling;
        constexpr double leastGamma = 1.01;
        const double warmth = m_vessel.gasPressure * m_vessel.gas.volume /
                              (1 - 1 / std::max(leastGamma, gammaOf(m_vessel)));
        wanted.energy -=
            warmth * (shares.gas + std::expm1(gamma * std::log1p(-shares.gas)) / gamma);
    }

    // The liquid loses only its own energy, as the gas does the work of pushing it out.
    Parcel &contents = part.state().stores[contentsStore];
    Parcel &ullage = part.state().stores[m_isLayered ? ullageStore : contentsStore];
    Parcel drawn;
    for (const auto &[species, held] : m_vessel.liquid.parcel.components())
        drawn.add(species, contents.remove(species, shares.liquid * held));
    for (const auto &[species, held] : m_vessel.gas.parcel.components())
        drawn.add(species, ullage.remove(species, shares.gas * held));
    if (drawn.isEmpty())
        return drawn;
    drawn.energy = wanted.energy;
    const double own = shares.liquid * m_vessel.liquid.internalEnergy;
    contents.energy -= own;
    ullage.energy -= drawn.energy - own;
    m_swept += shares.liquid * m_vessel.liquid.volume;
    return drawn;
}

void TankPorts::deliver(Part &part, int port, Parcel parcel)
{
    std::vector<Parcel> &stores = part.state().stores;
    // Bubbles of the liquid's own vapour collapse in it, or else bring it to the boil.
    const auto isAlike = [this](const Parcel::Component &each) {
        return m_vessel.liquid.parcel.massOf(each.species) > 0;
    };
    const bool condenses = port == liquidPort && part.fluid(port).gasShare > 0.5 &&
                           std::ranges::all_of(parcel.components(), isAlike);
    if (!m_isLayered || condenses) {
        stores[contentsStore].add(parcel);
        return;
    }
    const double pressure = part.ownPressure(0);
    Parcel liquid = Mixture(part.fluids(), parcel, pressure, pressure).separateLiquid(parcel, 0);
    const auto volumeIn = [&](const Parcel &each) {
        return each.isEmpty() ? 0 : each.mass() / part.fluids().state(each, pressure).density;
    };
    const double volume = volumeIn(liquid);
    m_swept += volume;
    m_bubbled += port == liquidPort ? volumeIn(parcel) : 0;
    liquid.energy -= meanPressure(part) * volume;
    parcel.energy += meanPressure(part) * volume;
    stores[contentsStore].add(liquid);
    stores[ullageStore].add(parcel);
}

double TankPorts::meanPressure(const Part &part) const
{
    return std::sqrt(m_vessel.pressure * part.ownPressure(0));
}

double TankPorts::stirring() const
{
    // Bubbles reach the gas in equilibrium with the liquid.
    const double gas = m_vessel.gas.volume;
    return m_swept + m_bubbled > 0 ? std::min(1.0, std::pow(m_swept / gas, 2) + m_bubbled / gas)
                                   : 0;
}

} // namespace hardstart
