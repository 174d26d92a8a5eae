#include "core/parts/types/chamber.h"

#include "core/fluids/combustion.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/media.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

constexpr double leastPressureVolume = 5e4; // J/kg: spray never fills the chamber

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

Chamber::Chamber(const PartType &type)
    : PartBehaviour(chamberWiring(type)), m_outlet(static_cast<int>(type.ports.size()) - 1),
      m_bore(tunableOf(type, "bore_m")), m_length(tunableOf(type, "length_m")),
      m_pressure(readingOf(type, "pressure_pa")), m_temperature(readingOf(type, "temperature_k")),
      m_flow(readingOf(type, "mass_flow_kg_s")), m_pooled(readingOf(type, "pooled_kg")),
      m_flame(readingOf(type, "flame")), m_ratio(type.capabilities.mixtureRatio),
      m_burner(type.capabilities.burner), m_chugTime(readingOf(type, "chugging")),
      m_wasteTime(readingOf(type, "wasting"))
{
    for (int port = 0; port < m_outlet; ++port)
        m_injectors.push_back(tunableOf(type, type.ports[port].name + "_bore_m"));
}

Duty Chamber::duty(const std::vector<double> &, const Catalogue &) const
{
    return {.oneWayElements = m_outlet};
}

Build Chamber::build(const Part &part) const
{
    constexpr double thickness = 0.006; // m
    const Material &metal = part.material();
    const double linerMass = liner(part.state().tuning).area * thickness * metal.density;
    return {linerMass + part.casing().tubeMass(volume(part), part.rating()),
            linerMass * metal.heatCapacity};
}

Liner Chamber::liner(const std::vector<double> &tuning) const
{
    return {tuning[m_bore.index], std::numbers::pi * tuning[m_bore.index] * tuning[m_length.index]};
}

void Chamber::setElements(Part &part) const
{
    constexpr double typicalRT = 3e5; // J/kg: p/ρ of a hot gas
    for (int port = 0; port < m_outlet; ++port) {
        part.set(port,
                 circuit::Restriction{.area = areaOfBore(part[m_injectors[port]]), .oneWay = true});
    }
    part.set(m_outlet, circuit::Restriction{areaOfBore(part[m_bore])});

    FluidState gas = part.fluids().state(part.state().stores[0], part.ownPressure(0));
    part.cache<FluidState>() = gas;
    const double feed = feedPressure(part);
    if (gas.isVacuum() && feed > 0) // the lines beyond must expect gas, not liquid
        gas = {.species = {0, true}, .pressure = feed, .density = feed / typicalRT};
    expect(part, m_outlet, gas);
}

void Chamber::expect(Part &part, int element, const FluidState &fluid) const
{
    part.setOutflow(element, fluid);
    const double most =
        fluid.species.burnt ? crushingPressure : std::max(part.ownPressure(0), feedPressure(part));
    const double value = capacitance(part);
    part.set(m_outlet + 1,
             circuit::Capacitance{value, std::min(part.state().stores[0].mass() / value, most)});
}

Outflow Chamber::offer(const Part &part, int, double mass, std::span<Arrival> arrivals) const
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

void Chamber::deliver(Part &part, int, const Parcel &parcel) const
{
    part.state().stores[0].add(parcel);
}

Parcel Chamber::draw(Part &part, int, double mass) const
{
    Parcel &stream = part.state().stores[0];
    return stream.take(stream.mass() * shareDrawn(part, mass));
}

void Chamber::pass(Part &part, int element, Parcel &parcel) const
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

void Chamber::advance(Part &part) const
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

Outflow Chamber::foreseen(const Part &part, const Parcel &stream) const
{
    const Mixed mixed = mixedUp(part, stream);
    return {mixed.stream,
            mixed.isLit ? mixed.fluid : part.fluids().state(mixed.stream, part.ownPressure(0))};
}

void Chamber::weigh(const Part &part, const Parcel &stream, const Outflow &all,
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
            result.parcel.mass() * roomFor(result.fluid) / roomFor(all.fluid) - all.parcel.mass();
        arrival.weight = std::max(leastWeight, gained / more);
        weighed += arrival.weight * arrival.mass;
    }
    // Together they must make what was foreseen.
    const double gained = all.parcel.mass() - part.state().stores[0].mass();
    for (Arrival &arrival : arrivals)
        arrival.weight *=
            weighed > 0 ? std::clamp(gained / weighed, leastWeight, 1 / leastWeight) : 1;
}

double Chamber::springOf(const FluidState &fluid)
{
    return std::max(fluid.gasShare * fluid.pressureVolume(), leastPressureVolume);
}

double Chamber::capacitance(const Part &part) const
{
    return volume(part) / springOf(part.outflow(m_outlet));
}

double Chamber::shareDrawn(const Part &part, double mass) const
{
    return mass / (mass + capacitance(part) * part.ownPressure(0));
}

double Chamber::volume(const Part &part) const
{
    return areaOfBore(part[m_bore]) * part[m_length];
}

double Chamber::feedPressure(const Part &part) const
{
    double highest = 0;
    for (int port = 0; port < m_outlet; ++port)
        highest = std::max(highest, part.fluid(port).pressure);
    return highest;
}

Behaviours chamberBehaviours()
{
    return {{"chamber", make<Chamber>}, {"catalyst-bed", make<CatalystBed>}};
}

} // namespace hardstart
