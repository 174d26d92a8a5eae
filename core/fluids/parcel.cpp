#include "core/fluids/parcel.h"

#include <algorithm>

namespace hardstart {
namespace {

// A fluid that is being flushed out would otherwise dwindle for ever. Below this share of a parcel,
// all of it leaves at once.
constexpr double traceShare = 1e-9;

} // namespace

Species Parcel::dominant() const
{
    return isEmpty() ? Species{} : std::ranges::max(components(), {}, &Component::mass).species;
}

void Parcel::insert(size_t index, const Component &component)
{
    if (m_fewCount == m_few.size()) {
        m_many.assign(m_few.begin(), m_few.end());
        m_fewCount = 0;
    }
    if (m_many.empty())
        ++m_fewCount;
    else
        m_many.emplace_back();
    const std::span<Component> all = held();
    for (size_t later = all.size() - 1; later > index; --later)
        all[later] = all[later - 1];
    all[index] = component;
}

void Parcel::dropEmpty()
{
    const size_t dropped =
        std::ranges::remove_if(held(), [](const Component &each) { return each.mass <= 0; }).size();
    if (m_many.empty())
        m_fewCount -= dropped;
    else
        m_many.resize(m_many.size() - dropped);
}

void Parcel::add(Species species, double mass)
{
    if (mass <= 0)
        return;
    size_t index = 0;
    for (Component &component : held()) {
        if (component.species == species) {
            component.mass += mass;
            return;
        }
        index += component.species < species ? 1 : 0;
    }
    insert(index, {species, mass});
}

void Parcel::add(const Parcel &other)
{
    const double sum = energy + other.energy;
    if (isEmpty()) {
        *this = other;
    } else if (std::ranges::equal(components(), other.components(), {}, &Component::species,
                                  &Component::species)) {
        auto added = other.components().begin();
        for (Component &component : held())
            component.mass += added++->mass;
    } else {
        for (const Component &component : other.components())
            add(component.species, component.mass);
    }
    energy = sum;
}

double Parcel::remove(Species species, double mass)
{
    const std::span<Component> all = held();
    const auto found = std::ranges::find(all, species, &Component::species);
    if (found == all.end() || mass <= 0)
        return 0;
    const double removed = std::min(found->mass, mass);
    found->mass -= removed;
    if (found->mass == 0)
        dropEmpty();
    return removed;
}

Parcel Parcel::take(double mass)
{
    if (mass <= 0)
        return {};
    const double total = this->mass();
    if (mass >= total)
        return takeAll();

    const double share = mass / total;
    Parcel taken = *this;
    taken.energy *= share;
    energy -= taken.energy;
    bool emptiedOne = false;
    auto kept = held().begin();
    for (Component &moved : taken.held()) {
        moved.mass *= moved.mass < traceShare * mass ? 1 : share;
        kept->mass -= moved.mass;
        emptiedOne |= kept++->mass <= 0 || moved.mass <= 0;
    }
    if (emptiedOne) {
        dropEmpty();
        taken.dropEmpty();
    }
    return taken;
}

Parcel Parcel::scaled(double factor) const
{
    Parcel result = *this;
    result.energy *= factor;
    bool emptiedOne = false;
    for (Component &component : result.held()) {
        component.mass *= factor;
        emptiedOne |= component.mass <= 0;
    }
    if (emptiedOne)
        result.dropEmpty();
    return result;
}

} // namespace hardstart
