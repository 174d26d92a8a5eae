#include "core/scripting/mod_part.h"

#include "core/base/data_file.h"
#include "core/base/names.h"
#include "core/scripting/scripted_part.h"
#include "core/scripting/ship_scope.h"

#include <QCoreApplication>

#include <map>

namespace hardstart::scripting {
namespace {

/// Starts from a built-in type, or from nothing, and only ever appends to its lists, so that the
/// built-in behaviour still finds all that it needs in its place.
class ModPartReader
{
    Q_DECLARE_TR_FUNCTIONS(ModPartReader)

public:
    ModPartReader(const QJsonObject &data, const Mod &mod, const PartReader &reader)
        : m_data(data), m_mod(mod), m_reader(reader)
    {
    }

    PartType read(const Catalogue &catalogue)
    {
        if (m_data.contains("like"))
            extend(catalogue.partType(m_data["like"].toString()));
        const bool hadInlet = m_type.capabilities.inlet >= 0;
        addFragments();
        m_type.capabilities = Capabilities::of(m_type);
        describe();
        addPorts();
        addTunables();
        addReadings();
        m_type.capabilities.addDeclared(m_type);
        checkDrawing();
        if (m_data.contains("operated"))
            m_type.operated = tunableOf(m_type, m_data["operated"].toString()).index;
        if (m_type.operated >= 0 && m_type.tunables[m_type.operated].refills)
            throw InputError(tr("a click cannot work a setting that refills the part"));
        if (includes("flow") && !hadInlet) {
            m_recipe.flowElement = static_cast<int>(m_recipe.wiring.elements.size());
            addElement(m_recipe.access.elements.empty() ? "main" : "flow", "inlet", "outlet");
        }
        for (const QJsonObject &element : entries("elements"))
            addElement(element["element"].toString(), element["from"].toString(),
                       element["to"].toString());
        m_type.behaviour = makeScriptedPart(m_type, std::move(m_recipe));
        return std::move(m_type);
    }

private:
    bool includes(const QString &fragment) const
    {
        return m_data["include"].toArray().contains(fragment);
    }

    std::vector<QJsonObject> entries(const QString &key) const
    {
        std::vector<QJsonObject> all;
        for (const auto &entry : m_data[key].toArray())
            all.push_back(entry.toObject());
        return all;
    }

    /// What one of the part's own entries declares.
    PartType declared(const QString &key, const QJsonValue &entries) const
    {
        return m_reader.declare({{"mass_kg", 0}, {key, entries}}, {});
    }

    void extend(const PartType &builtIn)
    {
        if (!modOf(builtIn.name).isEmpty() || builtIn.programmable)
            throw InputError(tr("a part cannot be like %1").arg(inQuotes(builtIn.name)));
        m_type = builtIn;
        m_type.like = builtIn.name;
        m_recipe.base = builtIn.behaviour;
        m_recipe.wiring = builtIn.behaviour->wiring;
        const Wiring &wiring = m_recipe.wiring;
        if (wiring.elements.size() == 1 &&
            wiring.elements[0].from.kind == Wiring::End::Kind::Port && wiring.nodes.empty())
            m_recipe.access.elements.push_back({"main", 0});
    }

    template <typename Spec>
    static void appendNew(std::vector<Spec> &specs, const std::vector<Spec> &more)
    {
        for (const Spec &spec : more) {
            if (std::ranges::count(specs, spec.name, &Spec::name) == 0)
                specs.push_back(spec);
        }
    }

    void addFragments()
    {
        const PartType shared = declared("include", m_data["include"]);
        appendNew(m_type.ports, shared.ports);
        appendNew(m_type.tunables, shared.tunables);
        appendNew(m_type.readings, shared.readings);
        appendNew(m_type.links, declared("links", m_data["links"]).links);
        m_type.onShaft |= includes("shafted");
    }

    void describe()
    {
        m_type.name = m_data["type"].toString();
        m_type.label = dataText(m_data["name"]);
        m_type.category = m_mod.name;
        m_type.isPlaceholder = m_mod.isPlaceholder();
        m_type.help = m_type.isPlaceholder
                          ? tr("A placeholder: the mod %1 is missing. Its script does not run, and "
                               "its settings are kept.")
                                .arg(inQuotes(m_mod.id))
                          : dataText(m_data["help"]);
        m_type.baseMass = m_data["mass_kg"].toDouble(m_recipe.base ? m_type.baseMass : 1);
        if (m_data.contains("radius") || !m_recipe.base)
            m_type.footprint = declared("radius", m_data["radius"]).footprint;
        m_type.drawing = m_mod.drawings.value(shortName(m_type.name));
        m_type.scripted = m_data.contains("script") || m_data.contains("build_script");
        m_type.hearsClicks = m_data["clickable"].toBool();
        m_recipe.script = m_mod.scripts.value(m_data["script"].toString());
        m_recipe.buildScript = m_mod.scripts.value(m_data["build_script"].toString());
    }

    void addPorts()
    {
        for (const QJsonObject &entry : entries("ports")) {
            PortSpec port = declared("ports", QJsonArray{entry}).ports.front();
            const int known = m_type.portIndex(port.name);
            if (port.storing && (known < 0 || !m_type.ports[known].storing)) {
                throw InputError(tr(R"(%1 has nothing to store in; a part that is "like" a tank )"
                                    R"(has the storing ports "liquid" and "gas")")
                                     .arg(inQuotes(port.name)));
            }
            if (known < 0) {
                m_type.ports.push_back(port);
                continue;
            }
            m_type.ports[known].corner = port.corner;
            m_type.ports[known].label = port.label;
        }
        std::map<Corner, int> tilesAt;
        for (const Tile tile : m_type.footprint) {
            for (int corner = 0; corner < 6; ++corner)
                ++tilesAt[Corner(tile, corner)];
        }
        for (const PortSpec &port : m_type.ports) {
            const int tiles = tilesAt[port.corner];
            tilesAt[port.corner] = 0; // so that no other port can have it
            if (tiles == 0 || tiles == 3)
                throw InputError(tr(R"(the port %1 needs a corner of its own, on the part's rim; )"
                                    R"(give it one under "ports")")
                                     .arg(inQuotes(port.name)));
        }
    }

    /// Scripts and reports would not know which of two values with one name is meant.
    static void refuseTaken(const QString &name, bool isDeclared)
    {
        if (isDeclared || std::ranges::count(ShipScope::partFields, name.toStdString()) > 0)
            throw InputError(tr("it has a value called %1 already").arg(inQuotes(name)));
    }

    void addTunables()
    {
        for (const QJsonObject &entry : entries("tunables")) {
            const QString name = entry["tunable"].toString();
            if (const int known = m_type.tunableIndex(name); known >= 0) {
                try {
                    change(m_type.tunables[known], entry);
                } catch (const InputError &error) {
                    throw error.within(name);
                }
                continue;
            }
            refuseTaken(name, false);
            TunableSpec &spec = m_type.tunables.emplace_back(
                declared("tunables", QJsonArray{entry}).tunables.front());
            if (spec.label.isEmpty())
                spec.label = name;
        }
    }

    /// A built-in behaviour is sound only within its own ranges, so they may only be narrowed.
    static void change(TunableSpec &spec, const QJsonObject &entry)
    {
        if (entry.contains("name"))
            spec.label = dataText(entry["name"]);
        if (entry.contains("help"))
            spec.help = dataText(entry["help"]);
        if (const QJsonValue range = entry["range"];
            spec.kind == TunableSpec::Kind::Number && range.isArray()) {
            spec.check(range[0].toDouble());
            spec.check(range[1].toDouble());
            spec.minimum = std::max(spec.minimum, range[0].toDouble());
            spec.maximum = range[1].toDouble();
        }
        const auto valueOf = [&](const QJsonValue &value) {
            return value.isString() ? spec.parse(value.toString()) : value.toVariant().toDouble();
        };
        if (entry.contains("initial"))
            spec.placed = spec.initial = valueOf(entry["initial"]);
        if (entry.contains("placed"))
            spec.placed = valueOf(entry["placed"]);
        spec.check(spec.initial);
        spec.check(spec.placed);
    }

    void addReadings()
    {
        for (const ReadingSpec &reading : declared("readings", m_data["readings"]).readings) {
            refuseTaken(reading.name, m_type.readingIndex(reading.name) >= 0 ||
                                          m_type.tunableIndex(reading.name) >= 0);
            m_recipe.access.readings.push_back(static_cast<int>(m_type.readings.size()));
            m_type.readings.push_back(reading);
        }
    }

    void checkDrawing() const
    {
        if (!m_type.drawing)
            return;
        const QStringList values = namesOf(m_type.readings) + namesOf(m_type.tunables);
        for (const auto &layer : m_type.drawing->layers["layers"].toArray()) {
            const QString by = layer.toObject()["by"].toString();
            if (!by.isEmpty() && !values.contains(by))
                throw unknownName(tr("reading or tunable"), by, values)
                    .within("art/" + shortName(m_type.name) + ".json");
        }
    }

    void addElement(const QString &name, const QString &from, const QString &to)
    {
        if (namesOf(m_recipe.access.elements).contains(name))
            throw InputError(tr("it has an element called %1 already").arg(inQuotes(name)));
        if (from == to)
            throw InputError(tr("the element %1 ends where it begins").arg(inQuotes(name)));
        const auto port = [this](const QString &word) {
            return Wiring::port(findNamed(m_type.ports, word, tr("port")));
        };
        std::vector<Wiring::Element> &elements = m_recipe.wiring.elements;
        m_recipe.access.elements.push_back({name, static_cast<int>(elements.size())});
        elements.push_back({port(from), to == "outside" ? Wiring::ground() : port(to)});
    }

    const QJsonObject &m_data;
    const Mod &m_mod;
    const PartReader &m_reader;
    PartType m_type;
    Recipe m_recipe;
};

} // namespace

PartType readModPart(const QJsonObject &data, const Mod &mod, const PartReader &reader,
                     const Catalogue &catalogue)
{
    PartType type = ModPartReader(data, mod, reader).read(catalogue);
    type.behaviour->duty(type.initialTuning(), catalogue);
    type.behaviour->duty(type.placedTuning(), catalogue);
    return type;
}

} // namespace hardstart::scripting
