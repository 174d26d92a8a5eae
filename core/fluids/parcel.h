#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace hardstart {

/// Index into the FluidTable.
using FluidId = int;
inline constexpr FluidId noFluid = -1;

/// Burnt gas is kept as the propellants that it came from, with a mark.
struct Species {
    FluidId fluid = noFluid;
    bool burnt = false;

    auto operator<=>(const Species &) const = default;
};

/// An amount of fluid. Its temperature and phase follow from these and a pressure.
class Parcel
{
public:
    struct Component {
        Species species;
        double mass = 0; // kg

        bool operator==(const Component &) const = default;
    };

    Parcel() = default;
    Parcel(Species species, double mass, double initialEnergy) : energy(initialEnergy)
    {
        add(species, mass);
    }

    /// In order of species, each with a mass above zero.
    std::span<const Component> components() const
    {
        return m_many.empty() ? std::span(m_few).first(m_fewCount) : m_many;
    }
    bool isEmpty() const { return m_fewCount == 0 && m_many.empty(); }
    double mass() const
    {
        double sum = 0;
        for (const Component &component : components())
            sum += component.mass;
        return sum;
    }
    double massOf(Species species) const
    {
        for (const Component &component : components()) {
            if (component.species == species)
                return component.mass;
        }
        return 0;
    }
    /// The species with the most mass.
    Species dominant() const;

    void add(Species species, double mass);
    void add(const Parcel &other);
    /// Removes up to `mass` of one species, but no energy, and says how much it removed.
    double remove(Species species, double mass);
    /// Splits off up to `mass`, in the parcel's own proportions.
    Parcel take(double mass);
    Parcel takeAll() { return std::exchange(*this, {}); }
    Parcel scaled(double factor) const;

    bool operator==(const Parcel &other) const
    {
        return energy == other.energy && std::ranges::equal(components(), other.components());
    }

    /// J: enthalpy, but internal energy in a tank. Zero for a liquid at its reference temperature.
    double energy = 0;

private:
    std::span<Component> held()
    {
        return m_many.empty() ? std::span(m_few).first(m_fewCount) : m_many;
    }
    void insert(size_t index, const Component &component);
    void dropEmpty();

    // A tick copies hundreds of parcels. Nearly all fit the array, which copies as plain bytes; the
    // others are wholly in the vector.
    std::array<Component, 4> m_few{};
    size_t m_fewCount = 0;
    std::vector<Component> m_many;
};

} // namespace hardstart
