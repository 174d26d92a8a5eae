#include "core/parts/part_reader.h"

#include "core/base/data_file.h"
#include "core/base/names.h"

#include <QCoreApplication>

#include <algorithm>

namespace hardstart {
namespace {

struct PartReaderText {
    Q_DECLARE_TR_FUNCTIONS(PartReader)
};

Quantity quantityOf(const QJsonObject &data, const QString &name)
{
    return data["share"].toBool() ? Quantity::Share : quantityOfName(name);
}

Role roleNamed(const QString &name)
{
    static const QStringList names{"none", "engine", "air-engine", "thruster",     "gyro",
                                   "fin",  "gear",   "shield",     "docking-port", "decoupler"};
    const int index = indexOfName(name, names);
    if (index < 0)
        throw unknownName(PartReaderText::tr("role"), name, names);
    return static_cast<Role>(index);
}

std::vector<Tile> tilesWithin(int radius)
{
    std::vector<Tile> tiles;
    for (int q = -radius; q <= radius; ++q) {
        for (int r = -radius; r <= radius; ++r) {
            if (distance({q, r}, {}) <= radius)
                tiles.push_back({q, r});
        }
    }
    std::ranges::sort(tiles, {}, [](Tile tile) { return std::pair(distance(tile, {}), tile); });
    return tiles;
}

} // namespace

PartReader::PartReader(const Catalogue &catalogue, Behaviours behaviours,
                       const QJsonArray &fragments)
    : m_catalogue(catalogue), m_behaviours(std::move(behaviours))
{
    for (const auto &entry : fragments)
        m_fragments.insert(entry.toObject()["fragment"].toString(), entry.toObject());
}

std::vector<QJsonObject> PartReader::merged(const QJsonObject &data, const QString &key,
                                            const QString &idKey) const
{
    std::vector<QJsonObject> entries;
    for (const auto &entry : data[key].toArray())
        entries.push_back(entry.toObject());
    for (const auto &included : data["include"].toArray()) {
        if (!m_fragments.contains(included.toString()))
            throw unknownName(PartReaderText::tr("fragment"), included.toString(),
                              m_fragments.keys());
        for (const QJsonObject &shared : merged(m_fragments[included.toString()], key, idKey)) {
            const auto own = std::ranges::find_if(
                entries, [&](const QJsonObject &entry) { return entry[idKey] == shared[idKey]; });
            if (own == entries.end()) {
                entries.push_back(shared);
                continue;
            }
            for (auto field = shared.begin(); field != shared.end(); ++field) {
                if (!own->contains(field.key()))
                    own->insert(field.key(), field.value());
            }
        }
    }
    return entries;
}

TunableSpec PartReader::readTunable(const QJsonObject &data) const
{
    TunableSpec spec{.name = data["tunable"].toString(),
                     .label = dataText(data["name"]),
                     .help = dataText(data["help"]),
                     .automatic = data["automatic"].toBool(),
                     .contents = data["contents"].toBool(),
                     .isDifference = data["difference"].toBool(),
                     .isCount = data["count"].toBool()};
    spec.refills = spec.contents || data["refills"].toBool();
    spec.quantity = quantityOf(data, spec.name);

    const QString choices = data["choices"].toString();
    if (choices == "fluids") {
        spec.choices.push_back({"none", PartReaderText::tr("None")});
        for (FluidId fluid = 0; fluid < m_catalogue.fluids.count(); ++fluid)
            spec.choices.push_back({m_catalogue.fluids[fluid].name, m_catalogue.fluids[fluid].label,
                                    m_catalogue.fluids[fluid].aliases});
    } else if (choices == "materials") {
        spec.choosesMaterial = true;
        for (const Material &material : m_catalogue.materials)
            spec.choices.push_back({material.name, material.label});
    }
    for (const auto &word : data["choices"].toArray())
        spec.choices.push_back({word.toString(), dataText(word)});

    if (!spec.choices.empty()) {
        spec.kind = TunableSpec::Kind::Choice;
        spec.maximum = static_cast<double>(spec.choices.size()) - 1;
    } else if (data["initial"].isBool()) {
        spec.kind = TunableSpec::Kind::Switch;
    } else if (const QJsonArray range = data["range"].toArray(); !range.isEmpty()) {
        spec.minimum = range[0].toDouble();
        spec.maximum = range[1].toDouble();
    }
    const auto valueOf = [&](const QJsonValue &value) {
        return value.isString() ? spec.parse(value.toString()) : value.toVariant().toDouble();
    };
    spec.initial = valueOf(data["initial"]);
    spec.placed = data.contains("placed") ? valueOf(data["placed"]) : spec.initial;
    spec.check(spec.initial);
    spec.check(spec.placed);
    return spec;
}

PartType PartReader::declare(const QJsonObject &data, const QString &category) const
{
    PartType type{.name = data["type"].toString(),
                  .label = dataText(data["name"]),
                  .category = category,
                  .help = dataText(data["help"]),
                  .footprint = tilesWithin(data["radius"].toInt()),
                  .onShaft = data["on_shaft"].toBool()};
    for (const QJsonObject &port : merged(data, "ports", "port")) {
        const QJsonArray at = port["at"].toArray();
        type.ports.push_back({port["port"].toString(), dataText(port["name"]),
                              Corner({at[0].toInt(), at[1].toInt()}, at[2].toInt()),
                              port["storing"].toBool()});
    }
    for (const QJsonObject &tunable : merged(data, "tunables", "tunable")) {
        try {
            type.tunables.push_back(readTunable(tunable));
        } catch (const InputError &error) {
            throw error.within(tunable["tunable"].toString());
        }
    }
    for (const QJsonObject &reading : merged(data, "readings", "reading")) {
        const QString name = reading["reading"].toString();
        const bool hidden = !reading.contains("name");
        type.readings.push_back({name, hidden ? name : dataText(reading["name"]),
                                 quantityOf(reading, name), hidden, reading["initial"].toDouble(),
                                 reading["outlasts_wreck"].toBool()});
    }
    for (const QJsonObject &link : merged(data, "links", "link")) {
        type.links.push_back({link["link"].toString(), dataText(link["name"]),
                              link["writes"].toBool(), link["compared_with"].toString()});
    }
    if (data.contains("operated"))
        type.operated = tunableOf(type, data["operated"].toString()).index;
    type.baseMass = dataNumber(data, "mass_kg");
    type.role = roleNamed(data["role"].toString("none"));
    type.foot = {data["foot_m"][0].toDouble(), data["foot_m"][1].toDouble()};
    type.scripted = type.programmable = data["programmable"].toBool();
    return type;
}

PartType PartReader::read(const QJsonObject &data, const QString &category) const
{
    try {
        PartType type = declare(data, category);
        type.capabilities = Capabilities::of(type);
        const QString behaviour = data["behaviour"].toString(type.name);
        if (!m_behaviours.contains(behaviour))
            throw unknownName(PartReaderText::tr("behaviour"), behaviour, m_behaviours.keys());
        type.behaviour = m_behaviours[behaviour](type);
        return type;
    } catch (const InputError &error) {
        throw error.within(data["type"].toString());
    }
}

} // namespace hardstart
