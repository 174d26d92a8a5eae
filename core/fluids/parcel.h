#pragma once

#include <QVarLengthArray>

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
    static constexpr int usualComponents = 3;
    using Components = QVarLengthArray<Component, usualComponents>;

    Parcel() = default;
    Parcel(Species species, double mass, double initialEnergy);
    Parcel(const Parcel &) = default;
    Parcel(Parcel &&) noexcept = default;
    ~Parcel() = default;
    Parcel &operator=(const Parcel &) = default;
    /// Qt 6.4 leaks an array's heap block when another is moved over it, so that is freed first.
    Parcel &operator=(Parcel &&other) noexcept
    {
        if (m_components.capacity() > usualComponents) [[unlikely]] {
            m_components.clear();
            m_components.squeeze();
        }
        m_components = std::move(other.m_components);
        energy = other.energy;
        return *this;
    }

    /// In order of species, each with a mass above zero.
    const Components &components() const { return m_components; }
    bool isEmpty() const { return m_components.isEmpty(); }
    double mass() const
    {
        double sum = 0;
        for (const Component &component : m_components)
            sum += component.mass;
        return sum;
    }
    double massOf(Species species) const;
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

    bool operator==(const Parcel &) const = default;

    /// J: enthalpy, but internal energy in a tank. Zero for a liquid at its reference temperature.
    double energy = 0;

private:
    Components m_components;
};

} // namespace hardstart
