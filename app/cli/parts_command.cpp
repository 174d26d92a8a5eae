#include "app/cli/subcommand.h"

#include "core/base/names.h"
#include "core/storage/stored_names.h"
#include "core/storage/tunable_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hardstart::cli {
namespace {

struct PartsCommand {
    Q_DECLARE_TR_FUNCTIONS(PartsCommand)
};

QJsonObject describeTunable(const TunableSpec &spec)
{
    QJsonObject object{{"default", tunableToJson(spec, spec.initial)}, {"help", spec.help}};
    if (spec.kind == TunableSpec::Kind::Choice)
        object.insert("choices", QJsonArray::fromStringList(namesOf(spec.choices)));
    if (spec.kind == TunableSpec::Kind::Number) {
        object.insert("minimum", spec.minimum);
        object.insert("maximum", spec.maximum);
    }
    if (spec.automatic)
        object.insert("automatic", true);
    return object;
}

QJsonObject describeType(const PartType &type)
{
    QJsonObject tuning;
    QJsonObject contents;
    for (const TunableSpec &spec : type.tunables)
        (spec.contents ? contents : tuning).insert(spec.name, describeTunable(spec));
    QJsonArray readings;
    for (const ReadingSpec &spec : type.readings) {
        if (!spec.hidden)
            readings.append(spec.name);
    }
    QJsonObject corners;
    for (const PortSpec &port : type.ports) {
        // Spelt by the part's own tile, which is how a player would write it.
        for (const Tile tile : type.footprint) {
            if (const std::optional<int> index = port.corner.indexIn(tile))
                corners.insert(port.name, QJsonArray{tile.q, tile.r, *index});
        }
    }
    QJsonArray tiles;
    for (const Tile tile : type.footprint)
        tiles.append(QJsonArray{tile.q, tile.r});
    return {{"type", type.name},
            {"name", type.label},
            {"category", type.category},
            {"help", type.help},
            {"tiles", tiles},
            {"ports", QJsonArray::fromStringList(namesOf(type.ports))},
            {"port_corners", corners},
            {"tuning", tuning},
            {"contents", contents},
            {"readings", readings},
            {"links", QJsonArray::fromStringList(namesOf(type.links))}};
}

QString rangeOf(const TunableSpec &spec)
{
    if (spec.kind == TunableSpec::Kind::Choice)
        return namesOf(spec.choices).join(' ');
    if (spec.kind == TunableSpec::Kind::Switch)
        return "true false";
    return PartsCommand::tr("%1 to %2").arg(spec.format(spec.minimum), spec.format(spec.maximum));
}

void printType(QTextStream &out, const PartType &type)
{
    const auto printRow = [&out](const QString &name, const QString &text) {
        out << "    " << name.leftJustified(27) << ' ' << oneLine(text) << '\n';
    };
    out << "  " << type.name << ": " << oneLine(type.help) << '\n';
    if (!type.ports.empty())
        printRow(PartsCommand::tr("ports"), namesOf(type.ports).join(' '));
    if (!type.links.empty())
        printRow(PartsCommand::tr("links"), namesOf(type.links).join(' '));
    for (const TunableSpec &spec : type.tunables) {
        printRow((spec.contents ? "contents." : "") + spec.name,
                 QString("%1 (%2)").arg(spec.format(spec.initial), rangeOf(spec)));
    }
    out << '\n';
}

int listParts(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    const std::shared_ptr<const Catalogue> &catalogue = mods.catalogue;
    if (parser.isSet("json")) {
        QJsonArray types;
        for (const PartType &type : catalogue->partTypes)
            types.append(describeType(type));
        out << QJsonDocument(types).toJson();
        return 0;
    }
    QString category;
    for (const PartType &type : catalogue->partTypes) {
        if (category != type.category) {
            category = type.category;
            out << oneLine(category) << '\n';
        }
        printType(out, type);
    }
    return 0;
}

} // namespace

Subcommand partsCommand()
{
    return {.name = "parts",
            .summary = PartsCommand::tr("Lists every type of part, with its ports and tuning."),
            .options = {{"json", PartsCommand::tr("print the list as JSON")}},
            .run = listParts};
}

} // namespace hardstart::cli
