#include "core/fluids/fluid_table.h"

#include "core/fluids/mixture.h"
#include "core/units/data_file.h"
#include "core/units/names.h"

#include <QCoreApplication>

#include <algorithm>

namespace hardstart {
namespace {

/// A fuel that is liquid at room temperature burns as droplets, which never quite finish.
/// This is the one combustion loss, for every such engine.
constexpr double dropletCompleteness = 0.965;
constexpr double coldestDropletFuel = 273; // K, normal boiling point

constexpr quint32 burntColour = 0xffff8a3c;

} // namespace

FluidTable FluidTable::load(const QString &folder)
{
    FluidTable table;
    for (const auto &entry : readDataFile(folder + "/fluids.json"))
        table.m_substances.emplace_back(entry.toObject());
    table.m_roles.resize(table.m_substances.size());
    for (const auto &entry : readDataFile(folder + "/reactions.json"))
        table.addReaction(entry.toObject());
    return table;
}

void FluidTable::addReaction(const QJsonObject &data)
{
    const auto take = [&](const QString &key, Role role) {
        if (!data.contains(key))
            return noFluid;
        const FluidId fluid = find(data[key].toString());
        m_roles[fluid] = role;
        return fluid;
    };
    const FluidId oxidiser = take("oxidiser", Role::Oxidiser);
    const FluidId fuel = take("fuel", Role::Fuel);
    const bool droplets =
        m_substances[fuel == noFluid ? oxidiser : fuel].normalBoilingPoint > coldestDropletFuel;
    Reaction &added =
        m_reactions.emplace_back(data["tables"].toArray(), droplets ? dropletCompleteness : 1);
    added.oxidiser = oxidiser;
    added.fuel = fuel;
    added.hypergolic = data["hypergolic"].toBool();
}

FluidId FluidTable::find(const QString &name) const
{
    return findNamed(m_substances, name, QCoreApplication::translate("FluidTable", "fluid"));
}

const Reaction *FluidTable::reaction(FluidId oxidiser, FluidId fuel) const
{
    const auto found = std::ranges::find_if(m_reactions, [&](const Reaction &candidate) {
        return candidate.oxidiser == oxidiser && candidate.fuel == fuel;
    });
    return found == m_reactions.end() ? nullptr : &*found;
}

QString FluidTable::label(Species species) const
{
    if (species.fluid == noFluid)
        return QCoreApplication::translate("FluidTable", "nothing");
    if (species.burnt)
        return QCoreApplication::translate("FluidTable", "Burnt gas");
    return m_substances[species.fluid].label;
}

quint32 FluidTable::colour(Species species) const
{
    if (species.fluid == noFluid)
        return 0;
    return species.burnt ? burntColour : m_substances[species.fluid].colour;
}

quint32 FluidTable::plumeColour(Species species) const
{
    if (species.fluid == noFluid)
        return 0;
    const Substance &substance = m_substances[species.fluid];
    const bool flames = isFuel(species.fluid) || isOxidiser(species.fluid);
    return species.burnt || !flames ? substance.plumeColour : substance.colour;
}

Parcel FluidTable::parcel(FluidId fluid, double mass, double temperature, double pressure) const
{
    Parcel result({fluid}, mass, 0);
    result.energy = enthalpy(result, temperature, pressure);
    return result;
}

FluidState FluidTable::state(const Parcel &parcel, double pressure, double boilPressure) const
{
    if (parcel.isEmpty())
        return {};
    return Mixture(*this, parcel, pressure, boilPressure).state(parcel.energy / parcel.mass());
}

double FluidTable::enthalpy(const Parcel &parcel, double temperature, double pressure) const
{
    if (parcel.isEmpty())
        return 0;
    return parcel.mass() * Mixture(*this, parcel, pressure, pressure).enthalpy(temperature);
}

} // namespace hardstart
