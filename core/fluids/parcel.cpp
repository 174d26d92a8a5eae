#include "core/fluids/parcel.h"

#include <algorithm>

namespace hardstart {
namespace {

// A fluid that is being flushed out would otherwise dwindle for ever. Below this share of a parcel,
// all of it leaves at once.
constexpr double traceShare = 1e-9;

} // namespace

Parcel::Parcel(Species species, double mass, double initialEnergy) : energy(initialEnergy)
{
    add(species, mass);
}

double Parcel::massOf(Species species) const
{
    const auto *found = std::ranges::find(m_components, species, &Component::species);
    return found == m_components.end() ? 0 : found->mass;
}

Species Parcel::dominant() const
{
    return isEmpty() ? Species{}
                     : std::ranges::max_element(m_components, {}, &Component::mass)->species;
}

void Parcel::add(Species species, double mass)
{
    if (mass <= 0)
        return;
    auto *place = m_components.begin();
    while (place != m_components.end() && place->species < species)
        ++place;
    if (place == m_components.end())
        m_components.append({species, mass});
    else if (place->species == species)
        place->mass += mass;
    else
        m_components.insert(place, {species, mass});
}

void Parcel::add(const Parcel &other)
{
    if (m_components.isEmpty()) {
        m_components = other.m_components;
    } else {
        for (const Component &component : other.m_components)
            add(component.species, component.mass);
    }
    energy += other.energy;
}

double Parcel::remove(Species species, double mass)
{
    auto *found = std::ranges::find(m_components, species, &Component::species);
    if (found == m_components.end() || mass <= 0)
        return 0;
    if (mass < found->mass) {
        found->mass -= mass;
        return mass;
    }
    const double all = found->mass;
    m_components.erase(found);
    return all;
}

Parcel Parcel::take(double mass)
{
    if (mass <= 0)
        return {};
    const double total = this->mass();
    if (mass >= total)
        return takeAll();

    const double share = mass / total;
    Parcel taken;
    taken.energy = energy * share;
    energy -= taken.energy;
    bool emptiedOne = false;
    for (Component &component : m_components) {
        const bool isTrace = component.mass < traceShare * mass;
        const double moved = isTrace ? component.mass : component.mass * share;
        taken.add(component.species, moved);
        component.mass -= moved;
        emptiedOne |= component.mass <= 0;
    }
    if (emptiedOne)
        m_components.removeIf([](const Component &component) { return component.mass <= 0; });
    return taken;
}

Parcel Parcel::scaled(double factor) const
{
    Parcel result;
    for (const Component &component : m_components)
        result.add(component.species, component.mass * factor);
    result.energy = energy * factor;
    return result;
}

} // namespace hardstart
