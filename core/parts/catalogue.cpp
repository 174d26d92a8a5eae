#include "core/parts/catalogue.h"

#include "core/parts/part_reader.h"
#include "core/units/data_file.h"
#include "core/units/names.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

Material readMaterial(const QJsonObject &data)
{
    return {data["material"].toString(),
            dataText(data["name"]),
            dataNumber(data, "density_kg_m3"),
            dataNumber(data, "strength_pa"),
            dataNumber(data, "heat_capacity_j_kg_k"),
            dataNumber(data, "melting_point_k")};
}

PipeKind readPipeKind(const QJsonObject &data, const std::vector<Material> &materials)
{
    return {data["kind"].toString(),
            dataText(data["name"]),
            dataText(data["help"]),
            dataNumber(data, "bore_m"),
            dataNumber(data, "roughness_m"),
            findNamed(materials, data["material"].toString(), Text::tr("material")),
            dataColour(data["colour"]),
            data["merges"].toBool(true)};
}

} // namespace

std::shared_ptr<const Catalogue> Catalogue::load()
{
    auto catalogue = std::make_shared<Catalogue>();
    catalogue->fluids = FluidTable::load(":/fluids");
    for (const auto &entry : readDataFile(":/materials.json"))
        catalogue->materials.push_back(readMaterial(entry.toObject()));
    for (const auto &entry : readDataFile(":/pipes.json"))
        catalogue->pipeKinds.push_back(readPipeKind(entry.toObject(), catalogue->materials));
    catalogue->planets = Planet::loadAll(":/planets.json");

    const PartReader reader(*catalogue, readDataFile(":/parts/fragments.json"));
    for (const auto &entry : readDataFile(":/parts/categories.json")) {
        const QJsonObject category = entry.toObject();
        for (const auto &part : readDataFile(":/parts/" + category["file"].toString()))
            catalogue->partTypes.push_back(
                reader.read(part.toObject(), dataText(category["name"])));
    }
    return catalogue;
}

const PartType &Catalogue::partType(const QString &name) const
{
    return partTypes[findNamed(partTypes, name, Text::tr("part type"))];
}

const PipeKind &Catalogue::pipeKind(const QString &name) const
{
    return pipeKinds[findNamed(pipeKinds, name, Text::tr("kind of pipe"))];
}

const Planet &Catalogue::planet(const QString &name) const
{
    static const Planet deepSpace;
    return name.isEmpty() ? deepSpace : planets[findNamed(planets, name, Text::tr("planet"))];
}

} // namespace hardstart
