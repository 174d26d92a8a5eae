#include "core/parts/part.h"

#include "core/parts/part_behaviour.h"

#include <algorithm>

namespace hardstart {

Part::Part(const PartType &type, PartState &state, ShipServices &services)
    : m_type(&type), m_state(&state), m_services(&services),
      m_outflows(type.behaviour->wiring.elements.size())
{
    rebuild();
}

PartState Part::blankState(const PartType &type, std::vector<double> tuning)
{
    const Wiring &wiring = type.behaviour->wiring;
    PartState state{.tuning = std::move(tuning)};
    for (const ReadingSpec &reading : type.readings)
        state.readings.push_back(reading.initial);
    state.stores.resize(wiring.stores);
    state.pressures.resize(wiring.nodes.size());
    state.flows.resize(wiring.elements.size());
    if (type.scripted)
        state.script.emplace();
    return state;
}

void Part::rebuild()
{
    m_built = behaviour().build(*this);
    m_state->dryMass = m_type->baseMass + m_built.mass;
}

double Part::rating() const
{
    const Tunable stated = behaviour().rating;
    return stated.index >= 0 && (*this)[stated] > 0 ? (*this)[stated] : m_services->defaultRating;
}

const Material &Part::material() const
{
    const Tunable chosen = behaviour().material;
    return m_services->catalogue
        ->materials[chosen.index < 0 ? 0 : static_cast<size_t>((*this)[chosen])];
}

double Part::rotorEnergy() const
{
    const Reading speed = behaviour().speed;
    return speed.index < 0 ? 0 : m_built.inertia * (*this)[speed] * (*this)[speed] / 2;
}

double Part::machineEnergy() const
{
    const Reading wall = behaviour().wallTemperature;
    return rotorEnergy() + (wall.index < 0 ? 0 : m_built.wallCapacity * (*this)[wall]);
}

void Part::setSluggishness(double factor)
{
    if (m_sluggishness != 1) {
        rebuild();
        shedHeat((m_sluggishness - 1) * (machineEnergy() - m_energyWhenSlowed));
    }
    m_sluggishness = factor;
    if (factor != 1) {
        m_energyWhenSlowed = machineEnergy();
        m_built.wallCapacity *= factor;
        m_built.inertia *= factor;
    }
}

double Part::storedEnergy() const
{
    double energy = machineEnergy();
    for (const Parcel &store : m_state->stores)
        energy += store.energy;
    if (const Reading charge = behaviour().charge; charge.index >= 0)
        energy += (*this)[charge];
    return energy;
}

void Part::set(int element, const circuit::Law &law)
{
    hookup.flows->circuit.set(elementId(element), law);
}

double Part::ownPressure(int node) const
{
    return hookup.flows->circuit.pressure(hookup.firstNode + node);
}

double Part::heldPressure() const
{
    const std::vector<double> &held = hookup.flows->heldPressure;
    double highest = 0;
    for (const circuit::NodeId port : hookup.ports)
        highest = std::max(highest, held[port]);
    for (size_t node = 0; node < m_state->pressures.size(); ++node)
        highest = std::max(highest, held[hookup.firstNode + node]);
    return highest;
}

void Part::expel(const Parcel &parcel)
{
    effects.expelledMass += parcel.mass();
    effects.expelledEnergy += parcel.energy;
}

void Part::report(Effects::Alarm alarm, const QString &text)
{
    effects.messages.push_back({alarm, text});
}

void Part::fail(const QString &causeAndCure)
{
    if (!canBreak() || m_state->broken)
        return;
    m_state->broken = true;
    for (Parcel &store : m_state->stores)
        expel(store.takeAll());
    report(Effects::Alarm::Failure, causeAndCure);
}

} // namespace hardstart
