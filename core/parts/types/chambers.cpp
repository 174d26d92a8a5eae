#include "core/fluids/mixture.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/types/behaviours.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

constexpr double stantonNumber = 0.003;
constexpr double coolestFlame = 450;        // K
constexpr double selfIgnition = 800;        // K
constexpr double thinnestFlame = 5e3;       // Pa, below which a flame needs a spark to go on
constexpr double poolingShare = 0.3;        // of unlit spray, which wets the walls
constexpr double coldestPool = 50;          // K: what boils below this flashes off any wall
constexpr double drainTime = 1;             // s for a pool to run out unlit
constexpr double boilTime = 0.1;            // s for a flame to dry it
constexpr double leastPressureVolume = 5e4; // J/kg: spray never fills the chamber

/// Every port but the last is an injector. Elements are the injectors, the outlet, and storage.
Wiring chamberWiring(const PartType &type)
{
    Wiring wiring{.nodes = {Wiring::Node::Volume}, .stores = 2};
    const int injectors = static_cast<int>(type.ports.size()) - 1;
    for (int port = 0; port < injectors; ++port)
        wiring.elements.push_back({Wiring::port(port), Wiring::own(0)});
    wiring.elements.push_back({Wiring::own(0), Wiring::port(injectors)});
    wiring.elements.push_back({Wiring::own(0), Wiring::ground(), false});
    return wiring;
}

/// A small volume in which propellants react. It stores the stream passing through, and the
/// liquid pooled on its walls.
class Chamber : public PartBehaviour
{
    Q_DECLARE_TR_FUNCTIONS(Chamber)

public:
    explicit Chamber(const PartType &type)
        : PartBehaviour(type, chamberWiring(type)),
          m_outlet(static_cast<int>(type.ports.size()) - 1), m_bore(tunableOf(type, "bore_m")),
          m_length(tunableOf(type, "length_m")), m_pressure(readingOf(type, "pressure_pa")),
          m_temperature(readingOf(type, "temperature_k")),
          m_flow(readingOf(type, "mass_flow_kg_s")), m_pooled(readingOf(type, "pooled_kg")),
          m_flame(readingOf(type, "flame")), m_ratio{type.readingIndex(u"mixture_ratio")}
    {
        for (int port = 0; port < m_outlet; ++port)
            m_injectors.push_back(tunableOf(type, type.ports[port].name + "_bore_m"));
    }

    Build build(const Part &part) const override
    {
        constexpr double liner = 0.006; // m
        const Material &metal = part.material();
        const double linerMass = wallArea(part) * liner * metal.density;
        return {linerMass + part.casing().tubeMass(volume(part), part.rating()),
                linerMass * metal.heatCapacity};
    }

    bool takesJacket() const override { return true; }

    void setElements(Part &part) const override
    {
        double feedPressure = 0;
        for (int port = 0; port < m_outlet; ++port) {
            part.set(port, circuit::Restriction{.area = areaOfBore(part[m_injectors[port]]),
                                                .oneWay = true});
            feedPressure = std::max(feedPressure, part.fluid(port).pressure);
        }
        part.set(m_outlet, circuit::Restriction{areaOfBore(part[m_bore])});

        const Parcel &stream = part.state().stores[0];
        FluidState gas = part.fluids().state(stream, part.ownPressure(0));
        if (gas.isVacuum() && feedPressure > 0) // the lines beyond must expect gas, not liquid
            gas = {.species = {0, true}, .pressure = feedPressure, .density = feedPressure / 3e5};
        part.setOutflow(m_outlet, gas);
        const double capacitance =
            volume(part) / std::max(gas.gasShare * gas.pressureVolume(), leastPressureVolume);
        part.set(m_outlet + 1,
                 circuit::Capacitance{capacitance,
                                      std::min(stream.mass() / capacitance, crushingPressure)});
    }

    void deliver(Part &part, int, const Parcel &parcel) const override
    {
        part.state().stores[0].add(parcel);
    }

    void mix(Part &part) const override
    {
        Parcel &stream = part.state().stores[0];
        Parcel &pool = part.state().stores[1];
        const bool wasLit = part[m_flame] > 0;
        const double drained = pool.mass() * part.dt() / (wasLit ? boilTime : drainTime);
        stream.add(pool.take(std::max(drained, 1e-9)));
        if (stream.mass() < 1e-12)
            part.expel(stream.takeAll());
        part[m_flame] = part[m_temperature] = 0;
        if (stream.isEmpty())
            return;

        const double pressure = part.ownPressure(0);
        const Parcel products = react(part.fluids(), stream);
        const FluidState flame = part.fluids().state(products, pressure);
        const bool burns = flame.temperature > coolestFlame &&
                           productsIn(part.fluids(), products, pressure).mass > 0.2 * stream.mass();
        if (burns && ((wasLit && pressure > thinnestFlame) || lights(part, products != stream))) {
            stream = products;
            part[m_flame] = 1;
            part[m_temperature] = flame.temperature;
            part.state().gas = flame.species;
            if (!wasLit)
                lightPool(part);
            return;
        }
        const Mixture spray(part.fluids(), stream, pressure, std::max(pressure, atmosphere));
        part[m_temperature] = spray.temperature(stream.energy / stream.mass());
        Parcel liquid = spray.separateLiquid(stream, coldestPool);
        pool.add(liquid.take(poolingShare * (liquid.mass() - drained)));
        stream.add(liquid);
    }

    Parcel draw(Part &part, int, double mass) const override
    {
        return part.state().stores[0].take(mass);
    }

    void pass(Part &part, int element, Parcel &parcel) const override
    {
        if (element != m_outlet)
            return;
        const double units = stantonNumber * wallArea(part) / areaOfBore(part[m_bore]);
        touchWall(part, parcel, part.ownPressure(0), -std::expm1(-units));
    }

    void advance(Part &part) const override
    {
        radiate(part, wallArea(part));
        part[m_pressure] = part.ownPressure(0);
        part[m_flow] = part.moved(m_outlet);
        if (m_ratio.index >= 0)
            part[m_ratio] = part.moved(0) > stillFlow ? part.moved(1) / part.moved(0) : 0;

        // A dribble after shutdown is no cause for alarm.
        bool injecting = false;
        for (int port = 0; port < m_outlet; ++port)
            injecting |= part.moved(port) > stillFlow && part.isFed(port);
        if (part[m_flame] > 0)
            part.state().status = PartStatus::Burning;
        else
            part.state().status = injecting ? PartStatus::Unlit : PartStatus::Idle;
    }

    void observe(Part &part) const override { part[m_pooled] = part.state().stores[1].mass(); }

protected:
    virtual Parcel react(const FluidTable &fluids, const Parcel &stream) const
    {
        return burnt(fluids, stream);
    }

    /// Whether something sets fire to the stream. `isFresh` says that some of it is unburnt.
    virtual bool lights(const Part &part, bool isFresh) const
    {
        const Parcel &stream = part.state().stores[0];
        const double pressure = part.ownPressure(0);
        if (!isFresh)
            return pressure > thinnestFlame;
        const Propellants found(part.fluids(), stream, Propellants::Among::All);
        return part.fluids().reaction(found.oxidiser, found.fuel)->hypergolic ||
               std::ranges::any_of(part.hookup.touching,
                                   [](const Part *other) {
                                       return !other->state().broken &&
                                              other->behaviour().isSparking(*other);
                                   }) ||
               productsIn(part.fluids(), stream, pressure).mass > 0.05 * stream.mass() ||
               part.fluids().state(stream, pressure).temperature > selfIgnition;
    }

private:
    double volume(const Part &part) const { return areaOfBore(part[m_bore]) * part[m_length]; }
    double wallArea(const Part &part) const
    {
        return std::numbers::pi * part[m_bore] * part[m_length];
    }

    /// Whatever has pooled in burnable proportion goes off faster than the throat can pass it.
    void lightPool(Part &part) const
    {
        const Propellants pooled(part.fluids(), part.state().stores[1],
                                 Propellants::Among::Unburnt);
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

    int m_outlet; ///< both the port and the element
    std::vector<Tunable> m_injectors;
    Tunable m_bore;
    Tunable m_length;
    Reading m_pressure;
    Reading m_temperature;
    Reading m_flow;
    Reading m_pooled;
    Reading m_flame;
    Reading m_ratio;
};

class CatalystBed : public Chamber
{
public:
    using Chamber::Chamber;

protected:
    Parcel react(const FluidTable &fluids, const Parcel &stream) const override
    {
        return decomposed(fluids, stream);
    }
    bool lights(const Part &, bool isFresh) const override { return isFresh; }
};

/// Lights any chamber that it touches.
class Igniter : public PartBehaviour
{
public:
    explicit Igniter(const PartType &type)
        : PartBehaviour(type, {}), m_on(tunableOf(type, "on")), m_spark(readingOf(type, "spark"))
    {
    }

    void bargain(Part &part) const override { part.bus().ask(wanted(part)); }

    void advance(Part &part) const override
    {
        part.shedHeat(wanted(part) * part.bus().granted());
        part[m_spark] = part.bus().granted() > 0.5 ? part[m_on] : 0;
        if (part[m_on] == 0)
            part.state().status = PartStatus::Idle;
        else
            part.state().status = part[m_spark] > 0 ? PartStatus::Working : PartStatus::NoPower;
    }

    bool isSparking(const Part &part) const override { return part[m_spark] > 0; }

private:
    double wanted(const Part &part) const { return 100 * part[m_on] * part.dt(); }

    Tunable m_on;
    Reading m_spark;
};

} // namespace

Behaviours chamberBehaviours()
{
    return {{"chamber", make<Chamber>},
            {"catalyst-bed", make<CatalystBed>},
            {"igniter", make<Igniter>}};
}

} // namespace hardstart
