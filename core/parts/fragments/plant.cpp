#include "core/parts/fragments/plant.h"

#include "core/base/names.h"
#include "core/parts/fragments/flow_part.h"

namespace hardstart {
namespace {

/// s in which a store is filled or emptied.
double turnoverTime(const Part &part)
{
    return std::max(0.25, part.dt());
}

Wiring plantWiring(const PartType &type, bool hasIntake)
{
    Wiring wiring{.stores = namesOf(type.ports)};
    for (int port = 0; port < wiring.stores.size(); ++port) {
        wiring.elements.push_back(hasIntake && port == 0
                                      ? Wiring::Element{Wiring::port(port), Wiring::ground()}
                                      : Wiring::Element{Wiring::ground(), Wiring::port(port)});
    }
    return wiring;
}

double energyInStores(const Part &part)
{
    double energy = 0;
    for (const Parcel &store : part.state().stores)
        energy += store.energy;
    return energy;
}

} // namespace

PlantPower::PlantPower(const PartType &type)
    : m_rated(tunableOf(type, "rated_power_w")), m_throttle(tunableOf(type, "throttle")),
      m_power(readingOf(type, "power_w")), m_powerShare(readingOf(type, "power_share"))
{
}

double PlantPower::allowance(const Part &part) const
{
    return part[m_rated] * part[m_throttle] * part.dt();
}

double PlantPower::use(Part &part, double asked) const
{
    const double granted = part.bus().granted();
    part.shedHeat(asked * granted);
    part[m_power] = asked * granted / part.dt();
    part[m_powerShare] = part[m_power] / part[m_rated];
    if (part[m_throttle] == 0)
        part.state().status = PartStatus::Shut;
    else if (asked == 0)
        part.state().status = PartStatus::Idle;
    else
        part.state().status = granted < 1 ? PartStatus::NoPower : PartStatus::Working;
    return granted;
}

Plant::Plant(const PartType &type, bool hasIntake, double usualEnergy)
    : PartBehaviour(plantWiring(type, hasIntake)), m_power(type),
      m_pressure(tunableOf(type, "set_pressure_pa")), m_flow(readingOf(type, "mass_flow_kg_s")),
      m_firstOutlet(hasIntake ? 1 : 0), m_usualEnergy(usualEnergy)
{
}

Duty Plant::duty(const std::vector<double> &tuning, const Catalogue &) const
{
    return {tuning[m_pressure.index]};
}

Build Plant::build(const Part &part) const
{
    constexpr double wattsPerKilogram = 800;
    return {m_power.rated(part) / wattsPerKilogram};
}

Parcel Plant::made(const Part &part, const QString &fluid, double mass) const
{
    return part.fluids().parcel(part.fluids().find(fluid), mass, roomTemperature,
                                deliveryPressure(part));
}

double Plant::storeSize(const Part &part) const
{
    return 6 * turnoverTime(part) * m_power.rated(part) / m_usualEnergy;
}

void Plant::setElements(Part &part) const
{
    const std::vector<Parcel> &stores = part.state().stores;
    const double time = turnoverTime(part);
    if (m_firstOutlet > 0) {
        // It shuts when nearly full, so that a plant at rest draws nothing.
        const double lacking = storeSize(part) - stores[0].mass();
        circuit::Restriction intake =
            meteredIntake(part.fluid(0), lacking > storeSize(part) / 5 ? lacking / time / 2 : 0);
        intake.backPressure = leastIntakePressure(part);
        part.set(0, intake);
    }
    const double pressure = deliveryPressure(part);
    for (int outlet = m_firstOutlet; outlet < wiring.stores.size(); ++outlet) {
        part.setOutflow(outlet, part.fluids().state(stores[outlet], pressure));
        circuit::Restriction drain =
            meteredIntake(part.outflow(outlet), stores[outlet].mass() / time);
        drain.boost = pressure;
        part.set(outlet, drain);
    }
}

void Plant::deliver(Part &part, int element, const Parcel &parcel) const
{
    part.state().stores[element].add(parcel);
}

void Plant::declarePower(Part &part) const
{
    const double energy = specificEnergy(part);
    double mass = std::min(m_power.allowance(part) / energy, feedstock(part));
    for (int outlet = m_firstOutlet; outlet < wiring.stores.size(); ++outlet)
        mass = std::min(mass, storeSize(part) - part.state().stores[outlet].mass());
    part.cache<double>() = mass > stillFlow * part.dt() ? mass : 0;
    part.bus().ask(part.cache<double>() * energy);
}

void Plant::advance(Part &part) const
{
    const double wanted = part.cache<double>();
    const double mass = wanted * m_power.use(part, wanted * specificEnergy(part));
    part[m_flow] = mass / part.dt();
    if (mass > 0) {
        const double before = energyInStores(part);
        work(part, mass);
        part.shedHeat(before - energyInStores(part));
    } else if (part.state().status == PartStatus::Idle) {
        part.state().status = feedstock(part) > stillFlow ? PartStatus::Blocked : PartStatus::Idle;
    }
}

} // namespace hardstart
