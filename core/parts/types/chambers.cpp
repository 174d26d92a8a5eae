#include "core/fluids/mixture.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/media.h"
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
constexpr double largestPool = 0.1;         // of its volume, beyond which the walls hold no more
constexpr double drainTime = 1;             // s for a pool to run out unlit
constexpr double boilTime = 0.1;            // s for a flame to dry it
constexpr double leastPressureVolume = 5e4; // J/kg: spray never fills the chamber

double burntShare(const Parcel &parcel)
{
    double burnt = 0;
    for (const auto &[species, mass] : parcel.components())
        burnt += species.burnt ? mass : 0;
    return burnt / parcel.mass();
}

/// Every port but the last is an injector. Elements are the injectors, the outlet, and storage.
Wiring chamberWiring(const PartType &type)
{
    Wiring wiring{.nodes = {Wiring::Node::Volume}, .stores = {"stream", "pool"}};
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
        : PartBehaviour(chamberWiring(type)), m_outlet(static_cast<int>(type.ports.size()) - 1),
          m_bore(tunableOf(type, "bore_m")), m_length(tunableOf(type, "length_m")),
          m_pressure(readingOf(type, "pressure_pa")),
          m_temperature(readingOf(type, "temperature_k")),
          m_flow(readingOf(type, "mass_flow_kg_s")), m_pooled(readingOf(type, "pooled_kg")),
          m_flame(readingOf(type, "flame")), m_ratio(type.capabilities.mixtureRatio)
    {
        for (int port = 0; port < m_outlet; ++port)
            m_injectors.push_back(tunableOf(type, type.ports[port].name + "_bore_m"));
    }

    Duty duty(const std::vector<double> &, const Catalogue &) const override
    {
        return {.oneWayElements = m_outlet};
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
        constexpr double typicalRT = 3e5; // J/kg: p/ρ of a hot gas
        for (int port = 0; port < m_outlet; ++port) {
            part.set(port, circuit::Restriction{.area = areaOfBore(part[m_injectors[port]]),
                                                .oneWay = true});
        }
        part.set(m_outlet, circuit::Restriction{areaOfBore(part[m_bore])});

        FluidState gas = part.fluids().state(part.state().stores[0], part.ownPressure(0));
        part.cache<FluidState>() = gas;
        const double feed = feedPressure(part);
        if (gas.isVacuum() && feed > 0) // the lines beyond must expect gas, not liquid
            gas = {.species = {0, true}, .pressure = feed, .density = feed / typicalRT};
        expect(part, m_outlet, gas);
    }

    /// By the end of the step the chamber holds this fluid, which sets the pressure at which it
    /// neither fills nor empties. Unlit, that is capped at the pressure of its feed.
    void expect(Part &part, int element, const FluidState &fluid) const override
    {
        part.setOutflow(element, fluid);
        const double most = fluid.species.burnt ? crushingPressure
                                                : std::max(part.ownPressure(0), feedPressure(part));
        const double value = capacitance(part);
        part.set(m_outlet + 1, circuit::Capacitance{
                                   value, std::min(part.state().stores[0].mass() / value, most)});
    }

    Outflow offer(const Part &part, int, double mass, std::span<Arrival> arrivals) const override
    {
        Parcel stream;
        for (const Arrival &arrival : arrivals)
            stream.add(arrival.kilogram.scaled(arrival.mass));
        const std::vector<Parcel> &stores = part.state().stores;
        const FluidState &present = part.cache<FluidState>();
        if (part[m_flame] > 0 && stores[1].isEmpty()) {
            if (Parcel products = react(part.fluids(), stream);
                resembles(products, stores[0], present)) {
                products.add(stores[0]);
                return {products.take(products.mass() * shareDrawn(part, mass)), present};
            }
        }
        stream.add(stores[0]);
        Outflow all = foreseen(part, stream);
        if (!all.parcel.isEmpty())
            weigh(part, stream, all, arrivals);
        return {all.parcel.take(all.parcel.mass() * shareDrawn(part, mass)), all.fluid};
    }

    void deliver(Part &part, int, const Parcel &parcel) const override
    {
        part.state().stores[0].add(parcel);
    }

    void mix(Part &part) const override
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

    Parcel draw(Part &part, int, double mass) const override
    {
        Parcel &stream = part.state().stores[0];
        return stream.take(stream.mass() * shareDrawn(part, mass));
    }

    void pass(Part &part, int element, Parcel &parcel) const override
    {
        if (element != m_outlet)
            return;
        touchWall(part, parcel, part.ownPressure(0),
                  wallEffectiveness(wallArea(part), part[m_bore]));
    }

    void advance(Part &part) const override
    {
        radiate(part, wallArea(part));
        part[m_pressure] = part.ownPressure(0);
        part[m_flow] = part.moved(m_outlet);
        if (m_ratio)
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

    FeedRole feedRole() const override { return FeedRole::Burner; }

    void size(Sizing &sizing) const override
    {
        constexpr double widthRatio = 2.2;  // to a throat that would choke its flow
        constexpr double outletLoss = 0.01; // of its pressure, at that width
        Stream gas{{}, (1 + outletLoss) * sizing.outletPressure};
        for (int port = 0; port < m_outlet; ++port) {
            sizing.setBore(m_injectors[port], port, gas.pressure);
            gas.second.add(sizing.inlets[port].second);
        }
        gas.second = react(sizing.fluids(), gas.second);
        const double throat =
            boreOfArea(areaToPass(gas.flow(), sizing.fluids().state(gas.second, gas.pressure), 0));
        // A small preburner needs room for what pools in it before it lights.
        constexpr double leastPreburner = 0.05; // m
        if (sizing.drivesTurbine && widthRatio * throat < leastPreburner)
            sizing.set(m_bore, leastPreburner, tr("room for what pools in it before it lights"));
        else
            sizing.set(m_bore, widthRatio * throat, "D = 2.2·d", {{"d", throat, Quantity::Length}});
        sizeWall(sizing, gas, throat);
        sizing.outflow = gas.second;
        sizing.outflow.energy -= sizing.heat;
    }

protected:
    virtual Parcel react(const FluidTable &fluids, const Parcel &stream) const
    {
        return burnt(fluids, stream);
    }

    /// Whether the propellants that can react together ignite at once, even if the rest of the
    /// stream then puts them out. The stream must hold some that can react.
    virtual bool kindles(const Part &part, const Parcel &stream) const
    {
        const Propellants found(part.fluids(), stream, Propellants::Among::All);
        return part.fluids().reaction(found.oxidiser, found.fuel)->hypergolic ||
               std::ranges::any_of(part.hookup.touching, [](const Part *other) {
                   return !other->state().broken && other->behaviour().isSparking(*other);
               });
    }

    /// Whether a stream's own heat sets fire to it. `isFresh` says that some of it is unburnt.
    virtual bool catches(const Part &part, const Parcel &stream, bool isFresh) const
    {
        constexpr double kindlingShare = 0.05;
        const double pressure = part.ownPressure(0);
        if (!isFresh)
            return pressure > thinnestFlame;
        return burntShare(stream) > kindlingShare ||
               part.fluids().state(stream, pressure).temperature > selfIgnition;
    }

private:
    /// The share of the way that the gas goes toward the wall's temperature.
    static double wallEffectiveness(double wallArea, double bore)
    {
        return -std::expm1(-(stantonNumber * wallArea / areaOfBore(bore)));
    }

    /// Its length, and then the heat that its wall must shed or else stand.
    void sizeWall(Sizing &sizing, const Stream &gas, double throat) const
    {
        constexpr double characteristicLength = 1; // m: its volume over its throat's area
        constexpr double usualSlenderness = 1.2;   // length over bore, at most
        constexpr double mostSlenderness = 8;
        constexpr double cooledShare = 0.62; // of the melting point
        constexpr double cooledWall = 850;   // K
        const double bore = sizing[m_bore];
        const auto heatAt = [&](double length, double temperature) {
            const double area = std::numbers::pi * bore * length;
            return heatIntoWall(sizing.fluids(), gas, wallEffectiveness(area, bore), area,
                                temperature);
        };
        const double usual = std::min(
            sizing.drivesTurbine ? never : characteristicLength * std::pow(throat / bore, 2),
            usualSlenderness * bore);
        if (usual < usualSlenderness * bore)
            sizing.set(m_length, usual, "L = L*·d²/D²",
                       {{"L*", characteristicLength, Quantity::Length},
                        {"d", throat, Quantity::Length},
                        {"D", bore, Quantity::Length}});
        else
            sizing.set(m_length, usual, "L = 1.2·D", {{"D", bore, Quantity::Length}});
        if (!sizing.isCooled) {
            const double area = std::numbers::pi * bore * sizing[m_length];
            sizing.standHeat(
                uncooledTemperature(sizing.fluids(), gas, wallEffectiveness(area, bore), area));
            return;
        }
        constexpr double leastExcess = 200; // K by which it is hotter than its coolant
        sizing.standHeat(sizing.coolantTemperature + leastExcess);
        sizing.wallTemperature =
            std::max(std::min(cooledWall, cooledShare * sizing.material().meltingPoint),
                     sizing.coolantTemperature + leastExcess);
        const double perLength =
            heatAt(sizing[m_length], sizing.wallTemperature) / sizing[m_length];
        if (perLength > 0 && sizing.wantedHeat > perLength * sizing[m_length]) {
            sizing.set(m_length, std::min(sizing.wantedHeat / perLength, mostSlenderness * bore),
                       "L = Q/q",
                       {{"Q", sizing.wantedHeat, Quantity::Power},
                        {"q", perLength, Quantity::Power, "/m"}});
        }
        sizing.heat = std::max(0.0, heatAt(sizing[m_length], sizing.wallTemperature));
    }

    struct Mixed {
        Parcel stream;
        Parcel pool;
        bool isLit = false;
        FluidState fluid; ///< with no flame, only its temperature
    };

    /// The chamber's contents once everything has arrived in a step. A flame evaporates the pool
    /// into the stream, unless that much liquid would put it out.
    Mixed mixedUp(const Part &part, const Parcel &stream) const
    {
        if (part[m_flame] > 0 && !part.state().stores[1].isEmpty()) {
            if (Mixed dried = mixedUp(part, stream, boilTime); dried.isLit)
                return dried;
        }
        return mixedUp(part, stream, drainTime);
    }

    Mixed mixedUp(const Part &part, const Parcel &stream, double poolTime) const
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
        const bool burns =
            mixed.fluid.temperature > coolestFlame && burntShare(products) > leastBurnt;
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
        if (!liquid.isEmpty()) {
            const double density = part.fluids().state(liquid, pressure).liquidDensity;
            const double room = largestPool * volume(part) * density - mixed.pool.mass();
            mixed.pool.add(liquid.take(std::min(poolingShare * (liquid.mass() - drained), room)));
        }
        mixed.stream.add(liquid);
        return mixed;
    }

    Outflow foreseen(const Part &part, const Parcel &stream) const
    {
        const Mixed mixed = mixedUp(part, stream);
        return {mixed.stream,
                mixed.isLit ? mixed.fluid : part.fluids().state(mixed.stream, part.ownPressure(0))};
    }

    /// Weights each injector's flow by the gas that one more kilogram of it would make. The scarcer
    /// propellant makes far more. Without the weights, the solve of a starved engine would admit
    /// too much and too little by turns.
    void weigh(const Part &part, const Parcel &stream, const Outflow &all,
               std::span<Arrival> arrivals) const
    {
        constexpr double nudge = 0.05; // of all that it holds
        constexpr double leastWeight = 0.1;
        const double more = nudge * stream.mass();
        const double pressure = std::max(part.ownPressure(0), thinnestFlame);
        const auto roomFor = [&](const FluidState &fluid) { return bulkOf(fluid).at(pressure); };
        double weighed = 0; // kg
        for (Arrival &arrival : arrivals) {
            Parcel richer = stream;
            richer.add(arrival.kilogram.scaled(more));
            const Outflow result = foreseen(part, richer);
            const double gained =
                result.parcel.mass() * roomFor(result.fluid) / roomFor(all.fluid) -
                all.parcel.mass();
            arrival.weight = std::max(leastWeight, gained / more);
            weighed += arrival.weight * arrival.mass;
        }
        // Together they must make what was foreseen.
        const double gained = all.parcel.mass() - part.state().stores[0].mass();
        for (Arrival &arrival : arrivals)
            arrival.weight *=
                weighed > 0 ? std::clamp(gained / weighed, leastWeight, 1 / leastWeight) : 1;
    }

    /// J/kg: p·v, as it fills the chamber.
    static double springOf(const FluidState &fluid)
    {
        return std::max(fluid.gasShare * fluid.pressureVolume(), leastPressureVolume);
    }

    /// kg/Pa of what the solve expects in it.
    double capacitance(const Part &part) const
    {
        return volume(part) / springOf(part.outflow(m_outlet));
    }

    /// The share of its contents that leaves, when the solve draws `mass` kg and the rest stays to
    /// fill the chamber.
    double shareDrawn(const Part &part, double mass) const
    {
        return mass / (mass + capacitance(part) * part.ownPressure(0));
    }

    double feedPressure(const Part &part) const
    {
        double highest = 0;
        for (int port = 0; port < m_outlet; ++port)
            highest = std::max(highest, part.fluid(port).pressure);
        return highest;
    }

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
    bool kindles(const Part &, const Parcel &) const override { return true; }
    bool catches(const Part &, const Parcel &, bool) const override { return false; }
};

/// Lights any chamber that it touches.
class Igniter : public PartBehaviour
{
public:
    explicit Igniter(const PartType &type)
        : PartBehaviour({}), m_on(tunableOf(type, "on")), m_spark(readingOf(type, "spark"))
    {
    }

    void declarePower(Part &part) const override { part.bus().ask(wanted(part)); }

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
