#pragma once

#include "core/fluids/convection.h"
#include "core/fluids/fluid_state.h"
#include "core/fluids/reaction.h"
#include "core/fluids/substance.h"

#include <vector>

namespace hardstart {

/// Every substance, and the properties of any mixture of them.
class FluidTable
{
public:
    /// Reads the fluid data in a folder. Throws InputError.
    static FluidTable load(const QString &folder);
    // These take an entry as in those files, and throw InputError.
    void addFluid(const QJsonObject &data);
    /// It takes the place of any for the same propellants.
    void addReaction(const QJsonObject &data);

    int count() const { return static_cast<int>(m_substances.size()); }
    const Substance &operator[](FluidId fluid) const { return m_substances[fluid]; }
    /// Ignores case and stray spaces. Throws InputError with the nearest name.
    FluidId find(const QString &name) const;

    /// Translated; "nothing" for no fluid.
    QString label(Species species) const;
    /// 0xAARRGGBB, in a pipe or a tank. Transparent for no fluid.
    quint32 colour(Species species) const;
    quint32 plumeColour(Species species) const;

    /// `mass` kg of a pure fluid, liquid or gas as the temperature and pressure make it.
    Parcel parcel(FluidId fluid, double mass, double temperature, double pressure) const;
    /// Liquid boils as it would at `boilPressure`.
    FluidState state(const Parcel &parcel, double pressure, double boilPressure) const;
    FluidState state(const Parcel &parcel, double pressure) const
    {
        return state(parcel, pressure, pressure);
    }
    /// For forced flow, and not for a vacuum.
    Convector convector(const FluidState &fluid) const;
    /// J that the parcel would hold at this temperature.
    double enthalpy(const Parcel &parcel, double temperature, double pressure) const;

    bool isOxidiser(FluidId fluid) const { return m_roles[fluid] == Role::Oxidiser; }
    bool isFuel(FluidId fluid) const { return m_roles[fluid] == Role::Fuel; }
    /// Null if the two do not react. With `noFluid` for one, the other decomposes alone.
    const Reaction *reaction(FluidId oxidiser, FluidId fuel) const;

private:
    enum class Role { Inert, Oxidiser, Fuel };

    std::vector<Substance> m_substances;
    std::vector<Role> m_roles;
    std::vector<Reaction> m_reactions;
};

} // namespace hardstart
