#include "core/fluids/mixture.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/injection.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/media.h"
#include "core/parts/types/behaviours.h"

#include <QCoreApplication>
#include <QVarLengthArray>

namespace hardstart {
namespace {

constexpr double coolestFlame = 450;        // K
constexpr double selfIgnition = 800;        // K
constexpr double thinnestFlame = 5e3;       // Pa, below which a flame needs a spark to go on
constexpr double poolingShare = 0.3;        // of unlit spray, which wets the walls
constexpr double coldestPool = 50;          // K: what boils below this flashes off any wall
constexpr double driestWall = 400;          // K: nothing pools on a wall that is still this hot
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
          m_flame(readingOf(type, "flame")), m_ratio(type.capabilities.mixtureRatio),
          m_burner(type.capabilities.burner), m_chugTime(readingOf(type, "chugging")),
          m_wasteTime(readingOf(type, "wasting"))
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
        constexpr double thickness = 0.006; // m
        const Material &metal = part.material();
        const double linerMass = liner(part.state().tuning).area * thickness * metal.density;
        return {linerMass + part.casing().tubeMass(volume(part), part.rating()),
                linerMass * metal.heatCapacity};
    }

    bool takesJacket() const override { return true; }

    Liner liner(const std::vector<double> &tuning) const override
    {
        return {tuning[m_bore.index],
                std::numbers::pi * tuning[m_bore.index] * tuning[m_length.index]};
    }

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
        FluidState gas = part.fluids().state(parcel, part.ownPressure(0));
        if (m_burner.film)
            part[m_burner.filmInUse] = filmOf(part);
        if (part[m_flame] > 0)
            part.shedHeat(leaveUnburnt(part, parcel, gas));
        heatLiner(part, parcel, gas, part.state().valueOr(m_burner.filmInUse, 0));
    }

    void advance(Part &part) const override
    {
        radiate(part, liner(part.state().tuning).radiatingArea());
        const bool wasSteady = isSteady(part, part[m_pressure], part.ownPressure(0));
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
        if (part[m_flame] == 0)
            part[m_burner.efficiency] = part[m_burner.stayTime] = part[m_burner.roughness] = 0;
        warn(part, wasSteady && injecting && part[m_flame] > 0);
    }

    void observe(Part &part) const override { part[m_pooled] = part.state().stores[1].mass(); }

    FeedRole feedRole() const override { return FeedRole::Burner; }

    void size(Sizing &sizing) const override
    {
        Stream gas{{}, sizing.outletPressure};
        for (int port = 0; port < m_outlet; ++port)
            gas.second.add(sizing.inlets[port].second);
        gas.second = react(sizing.fluids(), gas.second);
        FluidState flame = sizing.fluids().state(gas.second, gas.pressure);
        sizeBore(sizing, boreOfArea(areaToPass(gas.flow(), flame, 0)));
        gas.pressure += std::pow(gas.flow() / areaOfBore(sizing[m_bore]), 2) / (2 * flame.density);
        flame = sizing.fluids().state(gas.second, gas.pressure);

        QVarLengthArray<FluidState, 2> feeds;
        for (int port = 0; port < m_outlet; ++port) {
            sizing.inlets[port].pressure =
                std::max(sizing.inlets[port].pressure, 1.01 * gas.pressure);
            sizing.setBore(m_injectors[port], port, gas.pressure);
            feeds.push_back(sizing.fluidAt(port));
        }
        const Spray spray = sprayOf(sizing.fluids(), feeds, gas.pressure);
        if (m_burner.film) {
            sizing.set(m_burner.film, sizing.isFilmAutomatic ? 0 : sizing.film,
                       tr("as much as keeps the walls from harm"));
            sizing.film = sizing[m_burner.film] > 0 ? sizing[m_burner.film] : sizing.film;
        }
        sizeLength(sizing, flame, gas.flow(), spray.burningTime(flame, gas.flow()));

        const double stay =
            flame.density * areaOfBore(sizing[m_bore]) * sizing[m_length] / gas.flow();
        const double efficiency =
            efficiencyOf(sizing.fluids(), spray, gas.second, flame,
                         stay / spray.burningTime(flame, gas.flow()), sizing.film);
        sizing.flameShare = efficiency * efficiency;
        gas.second.energy -=
            (1 - sizing.flameShare) * gas.flow() * flame.heatCapacity * flame.temperature;
        sizing.outflow = gas.second;
        sizing.outflow.energy -= sizeLiner(sizing, liner(sizing.tuning()), gas);
    }

protected:
    virtual Spray sprayOf(const FluidTable &fluids, std::span<const FluidState> feeds,
                          double pressure) const
    {
        return Spray::of(fluids, feeds, pressure);
    }

    virtual double mixingLoss(const FluidTable &fluids, const Spray &spray,
                              const FluidState &flame) const
    {
        return spray.mixingLoss(fluids, flame);
    }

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
    /// The share of the ideal c* that it reaches, after a stay of `stays` burning times.
    double efficiencyOf(const FluidTable &fluids, const Spray &spray, const Parcel &products,
                        const FluidState &flame, double stays, double film) const
    {
        const double filmFlow =
            film > 0 ? film * Propellants(fluids, products, Propellants::Among::All).fuelMass : 0;
        return combustionEfficiency(stays, mixingLoss(fluids, spray, flame), spray.roughness()) *
               (1 - filmLoss(filmFlow / products.mass()));
    }

    /// Takes out of a parcel that leaves, and out of its temperature, the J that it had no chance
    /// to release. c* goes with the root of that temperature.
    double leaveUnburnt(Part &part, Parcel &parcel, FluidState &gas) const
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
        part[m_burner.efficiency] =
            efficiencyOf(part.fluids(), spray, parcel, gas,
                         part[m_burner.stayTime] / spray.burningTime(gas, flow),
                         part.state().valueOr(m_burner.filmInUse, 0));
        const double cooling =
            std::min((1 - std::pow(part[m_burner.efficiency], 2)) * gas.temperature,
                     std::max(0.0, gas.temperature - coolestFlame));
        const double unreleased = burntShare(parcel) * parcel.mass() * gas.heatCapacity * cooling;
        gas.temperature -= cooling;
        parcel.energy -= unreleased;
        return unreleased;
    }

    void warn(Part &part, bool isRunning) const
    {
        constexpr double patience = 3; // s
        constexpr double harmfulRoughness = 0.05;
        constexpr double wasteful = 0.85;
        const bool chugs = part[m_burner.roughness] > harmfulRoughness;
        if (hasJustLasted(part, m_chugTime, isRunning && chugs, patience)) {
            part.report(
                Effects::Alarm::Warning,
                tr("Chugging: an injector drops too little to keep the flame from shaking its "
                   "feed, and the pressure swings by %1. Narrow the injectors, or throttle "
                   "less deeply.")
                    .arg(formatValue(part[m_burner.roughness], Quantity::Share)));
        }
        const bool wastes = !chugs && part[m_burner.efficiency] < wasteful;
        if (hasJustLasted(part, m_wasteTime, isRunning && wastes, patience)) {
            part.report(
                Effects::Alarm::Warning,
                tr("Its propellants leave before they have burnt, so it is only %1 efficient. "
                   "Make it longer or wider.")
                    .arg(formatValue(part[m_burner.efficiency], Quantity::Share)));
        }
    }

    /// Small chambers are wider for their throats, as in Huzel and Huang's survey.
    void sizeBore(Sizing &sizing, double throat) const
    {
        constexpr double leastPreburner = 0.05; // m
        constexpr Range contractions{2.5, 12};
        const double contraction = std::clamp(8 * std::pow(100 * throat, -0.6) + 1.25,
                                              contractions.least, contractions.most);
        const double width = std::sqrt(contraction) * throat;
        if (sizing.drivesTurbine && width < leastPreburner)
            sizing.set(m_bore, leastPreburner, tr("room for what pools in it before it lights"));
        else
            sizing.set(m_bore, width, "D = d·√εc",
                       {{"d", throat, Quantity::Length}, {"εc", contraction}});
    }

    /// Long enough to burn in, and then longer if a turbine needs more of its heat.
    void sizeLength(Sizing &sizing, const FluidState &flame, double flow, double burningTime) const
    {
        constexpr double stays = 8; // burning times, which leave 1% unburnt
        constexpr double mostSlenderness = 8;
        const double bore = sizing[m_bore];
        const double shortest = sizing.drivesTurbine ? 1.2 * bore : bore / 2;
        const double length = stays * burningTime * flow / (flame.density * areaOfBore(bore));
        if (length < shortest)
            sizing.set(m_length, shortest, sizing.drivesTurbine ? "L = 1.2·D" : "L = D/2",
                       {{"D", bore, Quantity::Length}});
        else
            sizing.set(m_length, length, "L = 8·t·ṁ/(ρ·A)",
                       {{"t", burningTime, Quantity::Time},
                        {"ṁ", flow, Quantity::MassFlow},
                        {"ρ", flame.density, Quantity::Number, "kg/m³"},
                        {"A", areaOfBore(bore), Quantity::Area}});
        const double wall = sizing.wall.temperature;
        if (sizing.wantedHeat <= 0 || wall == 0)
            return;
        const double perLength =
            GasHeating::of(sizing.fluids(), flame, flow, liner(sizing.tuning()), wall, sizing.film)
                .at(wall) /
            sizing[m_length];
        if (perLength > 0 && sizing.wantedHeat > perLength * sizing[m_length]) {
            sizing.set(m_length, std::min(sizing.wantedHeat / perLength, mostSlenderness * bore),
                       "L = Q/q",
                       {{"Q", sizing.wantedHeat, Quantity::Power},
                        {"q", perLength, Quantity::Power, "/m"}});
        }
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
        // Under a spark, spray that lands in a
        // pool of its partner burns there.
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
    Capabilities::Burner m_burner;
    Reading m_chugTime;
    Reading m_wasteTime;
};

class CatalystBed : public Chamber
{
public:
    using Chamber::Chamber;

protected:
    /// The grains of a bed spread and heat a liquid far sooner than a flame does.
    Spray sprayOf(const FluidTable &fluids, std::span<const FluidState> feeds,
                  double pressure) const override
    {
        constexpr double bedShare = 0.1;
        Spray spray = Spray::of(fluids, feeds, pressure);
        spray.slowness *= bedShare;
        return spray;
    }
    /// Some of the liquid finds a way past the grains.
    double mixingLoss(const FluidTable &, const Spray &, const FluidState &) const override
    {
        constexpr double channelling = 0.03;
        return channelling;
    }
    Parcel react(const FluidTable &fluids, const Parcel &stream) const override
    {
        return decomposed(fluids, stream);
    }
    bool kindles(const Part &, const Parcel &) const override { return true; }
    bool catches(const Part &, const Parcel &, bool) const override { return false; }
};

} // namespace

Behaviours chamberBehaviours()
{
    return {{"chamber", make<Chamber>}, {"catalyst-bed", make<CatalystBed>}};
}

} // namespace hardstart
