#include "core/parts/catalogue.h"

#include "core/base/data_file.h"
#include "core/base/names.h"
#include "core/parts/part_reader.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct CatalogueText {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

Material readMaterial(const QJsonObject &data)
{
    constexpr double usualConductivity = 20; // W/m/K
    return {data["material"].toString(),
            dataText(data["name"]),
            dataNumber(data, "density_kg_m3"),
            dataNumber(data, "strength_pa"),
            dataNumber(data, "heat_capacity_j_kg_k"),
            dataNumber(data, "melting_point_k"),
            data["conductivity_w_m_k"].toDouble(usualConductivity)};
}

PipeKind readPipeKind(const QJsonObject &data, const std::vector<Material> &materials)
{
    return {data["kind"].toString(),
            dataText(data["name"]),
            dataText(data["help"]),
            dataNumber(data, "bore_m"),
            dataNumber(data, "roughness_m"),
            findNamed(materials, data["material"].toString(), CatalogueText::tr("material")),
            dataColour(data["colour"]),
            data["merges"].toBool(!data.contains("script") && !data.contains("junction_script"))};
}

/// Calls add(entry, mod) for one list of every mod. The name under `nameKey` becomes the full one.
template <typename Add>
void addFromMods(const std::vector<Mod> &mods, const QString &list, const QString &nameKey,
                 const Add &add)
{
    for (const Mod &mod : mods) {
        const QJsonArray entries = mod.content[list].toArray();
        for (int index = 0; index < entries.size(); ++index) {
            QJsonObject entry = entries[index].toObject();
            QString place =
                QString("%1/%2.json: [%3]")
                    .arg(mod.isPlaceholder() ? mod.id : mod.folder, list, QString::number(index));
            if (entry.contains(nameKey)) {
                place += " (" + inQuotes(entry[nameKey].toString()) + ')';
                entry[nameKey] = mod.fullName(entry[nameKey].toString());
            }
            try {
                add(entry, mod);
            } catch (const InputError &error) {
                throw error.within(place);
            }
        }
    }
}

} // namespace

std::shared_ptr<const Catalogue>
Catalogue::load(std::vector<Mod> added, const Behaviours &behaviours, ReadModPart readModPart)
{
    using Entry = const QJsonObject &;
    auto catalogue = std::make_shared<Catalogue>();
    catalogue->mods = std::move(added);
    const std::vector<Mod> &mods = catalogue->mods;
    catalogue->fluids = FluidTable::load(":/fluids");
    FluidTable &fluids = catalogue->fluids;
    addFromMods(mods, "fluids", "fluid", [&](Entry entry, const Mod &) { fluids.addFluid(entry); });
    addFromMods(mods, "reactions", {},
                [&](Entry entry, const Mod &) { fluids.addReaction(entry); });

    std::vector<Material> &materials = catalogue->materials;
    for (const auto &entry : readDataFile(":/materials.json"))
        materials.push_back(readMaterial(entry.toObject()));
    addFromMods(mods, "materials", "material",
                [&](Entry entry, const Mod &) { materials.push_back(readMaterial(entry)); });

    for (const auto &entry : readDataFile(":/pipes.json"))
        catalogue->pipeKinds.push_back(readPipeKind(entry.toObject(), materials));
    addFromMods(mods, "pipes", "kind", [&](Entry entry, const Mod &mod) {
        PipeKind &kind = catalogue->pipeKinds.emplace_back(readPipeKind(entry, materials));
        kind.script = mod.scripts.value(entry["script"].toString());
        kind.junctionScript = mod.scripts.value(entry["junction_script"].toString());
    });
    catalogue->planets = Planet::loadAll(":/planets.json");

    const PartReader reader(*catalogue, behaviours, readDataFile(":/parts/fragments.json"));
    for (const auto &entry : readDataFile(":/parts/categories.json")) {
        const QJsonObject category = entry.toObject();
        for (const auto &part : readDataFile(":/parts/" + category["file"].toString()))
            catalogue->partTypes.push_back(
                reader.read(part.toObject(), dataText(category["name"])));
    }
    addFromMods(mods, "parts", "type", [&](Entry entry, const Mod &mod) {
        catalogue->partTypes.push_back(readModPart(entry, mod, reader, *catalogue));
    });
    return catalogue;
}

const Mod *Catalogue::mod(const QString &id) const
{
    const auto found = std::ranges::find(mods, id, &Mod::id);
    return found == mods.end() ? nullptr : &*found;
}

const PartType &Catalogue::partType(const QString &name) const
{
    return partTypes[findNamed(partTypes, name, CatalogueText::tr("part type"))];
}

const PipeKind &Catalogue::pipeKind(const QString &name) const
{
    return pipeKinds[findNamed(pipeKinds, name, CatalogueText::tr("kind of pipe"))];
}

const Planet &Catalogue::planet(const QString &name) const
{
    static const Planet deepSpace;
    return name.isEmpty() ? deepSpace
                          : planets[findNamed(planets, name, CatalogueText::tr("planet"))];
}

} // namespace hardstart
