#include "core/fluids/fluid_table.h"

#include "core/base/data_file.h"
#include "core/base/names.h"
#include "core/base/units.h"
#include "core/fluids/mixture.h"

#include <QCoreApplication>

#include <algorithm>

namespace hardstart {
namespace {

constexpr quint32 burntColour = 0xffff8a3c;

struct FluidTableText {
    Q_DECLARE_TR_FUNCTIONS(FluidTable)
};

} // namespace

FluidTable FluidTable::load(const QString &folder)
{
    FluidTable table;
    for (const auto &entry : readDataFile(folder + "/fluids.json"))
        table.m_substances.emplace_back(entry.toObject());
    table.m_roles.resize(table.m_substances.size(), Role::Inert);
    for (const auto &entry : readDataFile(folder + "/reactions.json"))
        table.addReaction(entry.toObject());
    return table;
}

void FluidTable::addFluid(const QJsonObject &data)
{
    const Substance &added = m_substances.emplace_back(data);
    m_roles.push_back(Role::Inert);
    for (const double share : {0.6, 0.9, 1.1, 3.0}) {
        for (const double pressure : {1e3, 1e5, 1e7}) {
            const double temperature = share * added.criticalTemperature;
            const FluidState found = state(parcel(count() - 1, 1, temperature, pressure), pressure);
            if (found.density <= 0 || found.heatCapacity <= 0 || found.viscosity <= 0 ||
                !std::isfinite(found.density + found.heatCapacity + found.viscosity +
                               found.temperature + found.gamma + found.chokedFlux)) {
                throw InputError(FluidTableText::tr("its figures do not fit together at %1 and %2")
                                     .arg(formatValue(temperature, Quantity::Temperature),
                                          formatValue(pressure, Quantity::Pressure)));
            }
        }
    }
}

void FluidTable::addReaction(const QJsonObject &data)
{
    const auto take = [&](const QString &key, Role role) {
        if (!data.contains(key))
            return noFluid;
        const FluidId fluid = find(data[key].toString());
        if (m_roles[fluid] != Role::Inert && m_roles[fluid] != role)
            throw InputError(FluidTableText::tr("%1 cannot be both a fuel and an oxidiser")
                                 .arg(m_substances[fluid].name));
        m_roles[fluid] = role;
        return fluid;
    };
    const FluidId oxidiser = take("oxidiser", Role::Oxidiser);
    const FluidId fuel = take("fuel", Role::Fuel);
    if (oxidiser == fuel)
        throw InputError(FluidTableText::tr("a reaction needs a fuel, an oxidiser or both"));
    std::erase_if(m_reactions, [&](const Reaction &known) {
        return known.oxidiser == oxidiser && known.fuel == fuel;
    });
    Reaction &added = m_reactions.emplace_back(data["tables"].toArray());
    added.oxidiser = oxidiser;
    added.fuel = fuel;
    added.hypergolic = data["hypergolic"].toBool();
}

FluidId FluidTable::find(const QString &name) const
{
    return findNamed(m_substances, name, FluidTableText::tr("fluid"));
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
        return FluidTableText::tr("nothing");
    if (species.burnt)
        return FluidTableText::tr("Burnt gas");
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
    const double specificEnthalpy = parcel.energy / parcel.mass();
    const Species first = parcel.components().front().species;
    if (parcel.components().size() == 1 && !first.burnt) {
        const Substance &substance = m_substances[first.fluid];
        FluidState liquid{.species = first,
                          .gasShare = 0,
                          .compressibility = 0,
                          .liquidDensity = substance.liquidDensity,
                          .heatCapacity = substance.liquidHeatCapacity};
        if (substance.stillLiquid(specificEnthalpy, pressure, boilPressure, liquid))
            return liquid;
    }
    return Mixture(*this, parcel, pressure, boilPressure).state(specificEnthalpy);
}

Convector FluidTable::convector(const FluidState &fluid) const
{
    const double asGas = gasConductivity(fluid.viscosity, fluid.heatCapacity,
                                         fluid.heatCapacity * (1 - 1 / fluid.gamma));
    return {.density = fluid.density,
            .heatCapacity = fluid.heatCapacity,
            .viscosity = fluid.viscosity,
            .conductivity = std::lerp(m_substances[fluid.species.fluid].liquidConductivity, asGas,
                                      fluid.gasShare)};
}

double FluidTable::enthalpy(const Parcel &parcel, double temperature, double pressure) const
{
    if (parcel.isEmpty())
        return 0;
    return parcel.mass() * Mixture(*this, parcel, pressure, pressure).enthalpy(temperature);
}

} // namespace hardstart
