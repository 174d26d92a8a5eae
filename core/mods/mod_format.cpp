#include "core/mods/mod_format.h"

#include "core/base/data_file.h"
#include "core/base/names.h"
#include "core/parts/pipe_kind.h"

#include <QDir>
#include <QVersionNumber>

#include <algorithm>
#include <array>

namespace hardstart::modformat {
namespace {

using namespace shape;

struct ModFormatText {
    Q_DECLARE_TR_FUNCTIONS(ModFormat)
};

constexpr double largest = 1e15;

Shape temperature()
{
    return number(1, 10'000, Quantity::Temperature);
}

Shape pressure()
{
    return number(1e-6, 1e9, Quantity::Pressure);
}

QJsonValue scriptPath(const JsonNode &node)
{
    const QString path = QDir::cleanPath(node.text().trimmed().replace('\\', '/'));
    if (QDir::isAbsolutePath(path) || path.startsWith("..") ||
        !path.endsWith(".lua", Qt::CaseInsensitive))
        node.fail(ModFormatText::tr("should be a .lua file within the mod's folder"));
    return path;
}

/// The built-in fluid that it is like gives whatever it leaves out.
QJsonValue fluid(const JsonNode &node)
{
    QJsonObject whole;
    static const QJsonArray builtIn = readDataFile(":/fluids/fluids.json");
    if (const JsonNode like = node.peek("like")) {
        QStringList names;
        for (const auto &each : builtIn)
            names << each.toObject()["fluid"].toString();
        whole = builtIn[like.choice(ModFormatText::tr("fluid"), names)].toObject();
        whole.remove("aliases");
    }
    const Need need = whole.isEmpty() ? Required : Optional;
    const Shape heatCapacity = number(10, 1e5);
    const Shape viscosity = number(1e-7, 100);
    const Shape density = number(1, 3e4);
    const Shape form = object(
        {{"fluid", name, Required},
         {"name", text, Required},
         {"help", text},
         {"like", text},
         {"table", text},
         {"colour", colour, need},
         {"plume_colour", colour, need},
         {"molar_mass_kg_mol", number(0.001, 1), need},
         {"storage_temperature_k", temperature(), need},
         {"boiling_temperature_k", temperature(), need},
         {"critical_temperature_k", temperature(), need},
         {"critical_pressure_pa", pressure(), need},
         {"heating_value_j_kg", number(0, 1e9)},
         {"coking_temperature_k", temperature()},
         {"wall_shielding", number(0, 0.9)},
         {"liquid",
          object({{"temperature_k", temperature(), Required},
                  {"density_kg_m3", density, Required},
                  {"viscosity_pa_s", viscosity, Required},
                  {"heat_capacity_j_kg_k", heatCapacity, Required},
                  {"conductivity_w_m_k", number(1e-3, 1e3)},
                  {"bulk_modulus_pa", number(1e6, 1e12, Quantity::Pressure)}}),
          need},
         {"gas_viscosity_pa_s", viscosity, need},
         {"gas_heat_capacity", rising(listOf(row({temperature(), heatCapacity}), 2)), need},
         {"saturation",
          rising(listOf(row({temperature(), pressure(), density, number(1, 1e8)}), 2)), need}});
    const QJsonObject own = form(node).toObject();
    for (auto entry = own.begin(); entry != own.end(); ++entry)
        whole.insert(entry.key(), entry.value());
    whole.remove("like");
    // A table holds only for the figures that it was made with.
    const auto fitsTable = [&](const QJsonValue &fluid) {
        constexpr std::array keys{
            "table",  "molar_mass_kg_mol",  "critical_temperature_k", "critical_pressure_pa",
            "liquid", "gas_viscosity_pa_s", "gas_heat_capacity",      "saturation"};
        return std::ranges::all_of(keys,
                                   [&](const char *key) { return fluid[key] == whole.value(key); });
    };
    if (std::ranges::none_of(builtIn.toVariantList(), fitsTable, &QVariant::toJsonValue))
        whole.remove("table");

    const double critical = whole["critical_temperature_k"].toDouble();
    if (whole["saturation"].toArray().last().toArray()[0].toDouble() >= critical ||
        whole["liquid"].toObject()["temperature_k"].toDouble() >= critical)
        node.fail(ModFormatText::tr(
            "its liquid and its saturation rows must be below its critical temperature"));
    return whole;
}

QJsonValue reaction(const JsonNode &node)
{
    const Shape impulse = orNull(number(1, 1e4));
    const Shape rows =
        rising(listOf(row({number(1e-3, 1e4), temperature(), number(0.001, 1), number(1.01, 1.67),
                           number(10, 1e5), number(10, 1e5), impulse, impulse, impulse}),
                      1));
    const QJsonValue clean = object(
        {{"oxidiser", text},
         {"fuel", text},
         {"hypergolic", flag},
         {"tables",
          rising(
              listOf(object({{"pressure_pa", pressure(), Required}, {"rows", rows, Required}}), 1),
              "pressure_pa"),
          Required}})(node);

    const auto ratiosOf = [](const QJsonValue &table) {
        QList<double> ratios;
        for (const auto &each : table["rows"].toArray())
            ratios << each.toArray()[0].toDouble();
        return ratios;
    };
    const QJsonArray tables = clean["tables"].toArray();
    const QList<double> ratios = ratiosOf(tables[0]);
    const bool isPair = clean["fuel"].isString() && clean["oxidiser"].isString();
    const bool agree = std::ranges::all_of(
        tables, [&](const QJsonValue &each) { return ratiosOf(each) == ratios; });
    if (isPair ? !agree || tables.size() < 2 || ratios.size() < 2
               : tables.size() > 1 || ratios.size() > 1) {
        node.peek("tables").fail(
            ModFormatText::tr("a pair needs two or more tables with the same two or more "
                              "ratios, and a single propellant one table of one row"));
    }
    return clean;
}

Shape material()
{
    return object({{"material", name, Required},
                   {"name", text, Required},
                   {"density_kg_m3", number(1, 3e4), Required},
                   {"strength_pa", number(1e5, 1e12, Quantity::Pressure), Required},
                   {"heat_capacity_j_kg_k", number(10, 1e5), Required},
                   {"conductivity_w_m_k", number(0.01, 1e4)},
                   {"melting_point_k", temperature(), Required}});
}

Shape pipeKind()
{
    return object({{"kind", name, Required},
                   {"name", text, Required},
                   {"help", text},
                   {"bore_m", number(smallestBore, largestBore, Quantity::Length), Required},
                   {"roughness_m", number(0, 0.01, Quantity::Length), Required},
                   {"material", text, Required},
                   {"colour", colour, Required},
                   {"script", scriptPath},
                   {"junction_script", scriptPath}});
}

/// [least, most]
Shape range(Quantity quantity, double least)
{
    return [=](const JsonNode &node) {
        const QJsonValue ends =
            row({number(least, largest, quantity), number(least, largest, quantity)})(node);
        if (ends[0].toDouble() > ends[1].toDouble())
            node.fail(ModFormatText::tr("should be [least, most]"));
        return ends;
    };
}

QJsonValue tunable(const JsonNode &node)
{
    const Shape choices = [](const JsonNode &given) {
        return given.value().isArray() ? listOf(name, 2)(given)
                                       : oneOf({"fluids", "materials"})(given);
    };
    const Quantity quantity = quantityOfName(name(node.peek("tunable")).toString());
    const QJsonValue clean = object({{"tunable", name, Required},
                                     {"name", text},
                                     {"help", text},
                                     {"initial", scalar},
                                     {"placed", scalar},
                                     {"range", range(quantity, -largest)},
                                     {"choices", choices},
                                     {"share", flag},
                                     {"automatic", flag},
                                     {"refills", flag}})(node);
    if (clean["range"].isArray() && clean["range"][0] == clean["range"][1])
        node.peek("range").fail(ModFormatText::tr("should be [least, most]"));
    return clean;
}

Shape part()
{
    constexpr int widest = 2;
    const Shape axis = whole(-widest - 1, widest + 1);
    const Shape port = object({{"port", name, Required},
                               {"name", text, Required},
                               {"at", row({axis, axis, whole(0, 5)}), Required},
                               {"storing", flag}});
    const Shape reading = object({{"reading", name, Required},
                                  {"name", text},
                                  {"initial", number(-largest, largest)},
                                  {"share", flag}});
    const Shape link = object({{"link", name, Required},
                               {"name", text, Required},
                               {"writes", flag},
                               {"compared_with", name}});
    const Shape element =
        object({{"element", name, Required}, {"from", name, Required}, {"to", name, Required}});
    return object({{"type", name, Required},
                   {"name", text, Required},
                   {"help", text},
                   {"like", text},
                   {"include", listOf(oneOf({"flow", "rated", "wall", "shafted"}))},
                   {"mass_kg", number(0.001, 1e6, Quantity::Mass)},
                   {"radius", whole(0, widest)},
                   {"ports", namedList("port", port)},
                   {"tunables", namedList("tunable", tunable)},
                   {"readings", namedList("reading", reading)},
                   {"links", namedList("link", link)},
                   {"elements", namedList("element", element)},
                   {"operated", name},
                   {"clickable", flag},
                   {"script", scriptPath},
                   {"build_script", scriptPath}});
}

Shape find()
{
    const Shape setting = [](const JsonNode &node) { return scalar(node).toVariant().toString(); };
    return object({{"type", text, Required},
                   {"tag", name},
                   {"sizes", mapOf(range(Quantity::Number, 1e-12))},
                   {"settings", mapOf(setting)},
                   {"on_wrecks", number(0, 1), Required},
                   {"in_stores", number(0, 1), Required}});
}

Shape hail()
{
    constexpr double day = 86400; // s
    const std::vector<Key> lot{{"credits", whole(0, 100'000)},
                               {"reputation", whole(0, 10)},
                               {"kits", whole(0, 100)},
                               {"lead_s", number(0, day, Quantity::Time)}};
    const auto lotWith = [&](std::vector<Key> keys) {
        keys.insert(keys.begin(), lot.begin(), lot.end());
        return object(std::move(keys));
    };
    const Shape choice = object({{"name", text, Required},
                                 {"needs", object({{"part", text},
                                                   {"thrust_n", number(0, 1e8, Quantity::Force)},
                                                   {"reputation", whole(0, 10)}})},
                                 {"pays", lotWith({{"fluid", text},
                                                   {"mass_kg", number(0, 1e6, Quantity::Mass)},
                                                   {"charge_j", number(0, 1e12, Quantity::Energy)},
                                                   {"risk", number(0, 1)}})},
                                 {"gets", lotWith({{"part", name}, {"survey", flag}})}});
    return object({{"hail", name, Required},
                   {"at", oneOf({"derelict", "store", "working-ship", "asteroid"}), Required},
                   {"name", text, Required},
                   {"description", text, Required},
                   {"choices", listOf(choice, 1, 4), Required}});
}

} // namespace

QJsonValue version(const JsonNode &node)
{
    const QString given = scalar(node).toVariant().toString();
    if (QVersionNumber::fromString(given).isNull())
        node.fail(ModFormatText::tr(R"(should be a version such as "1.0.2", not %1)")
                      .arg(inQuotes(given)));
    return given;
}

Shape manifest()
{
    const Shape dependency = [](const JsonNode &node) -> QJsonValue {
        if (node.value().isString())
            return QJsonObject{{"id", name(node)}};
        return object({{"id", name, Required}, {"version", version}})(node);
    };
    return object({{"id", name, Required},
                   {"version", version, Required},
                   {"interface", whole(1, interfaceVersion), Required},
                   {"name", text},
                   {"description", text},
                   {"dependencies", listOf(dependency)}});
}

const std::vector<Key> &lists()
{
    static const std::vector<Key> all{{"fluids", namedList("fluid", fluid)},
                                      {"reactions", listOf(reaction)},
                                      {"materials", namedList("material", material())},
                                      {"pipes", namedList("kind", pipeKind())},
                                      {"parts", namedList("type", part())},
                                      {"finds", listOf(find())},
                                      {"hails", namedList("hail", hail())}};
    return all;
}

Shape drawing()
{
    const Shape length = number(-1000, 1000);
    const Shape point = row({length, length});
    const Shape layer = [=](const JsonNode &node) {
        const QJsonValue clean = object({{"sprite", name, Required},
                                         {"effect", oneOf({"turn", "spin", "slide", "fade", "glow",
                                                           "level", "charge", "tint", "swing"})},
                                         {"by", name},
                                         {"from", number(-largest, largest)},
                                         {"to", number(-largest, largest)},
                                         {"degrees", number(-3600, 3600)},
                                         {"pivot", point},
                                         {"offset", point}})(node);
        if (clean["from"].toDouble(0) == clean["to"].toDouble(1))
            node.fail(ModFormatText::tr(R"("from" and "to" must differ)"));
        return clean;
    };
    return object({{"layers", listOf(layer, 1, 8), Required},
                   {"plume", object({{"at", point, Required},
                                     {"width", number(1, 1000), Required},
                                     {"length", number(0.01, 10)}})}});
}

} // namespace hardstart::modformat
