#include "app/cli/subcommand.h"
#include "core/base/names.h"
#include "core/lessons/syllabus.h"

#include <QJsonDocument>

namespace hardstart::cli {
namespace {

struct ExamplesCommand {
    Q_DECLARE_TR_FUNCTIONS(ExamplesCommand)
};

int listExamples(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    QJsonArray list;
    const auto add = [&](const QString &kind, const QString &heading,
                         const std::vector<Example> &group) {
        if (!parser.isSet("json") && !group.empty())
            out << heading << '\n';
        for (const Example &each : group) {
            list.append(QJsonObject{{"kind", kind},
                                    {"id", each.id},
                                    {"name", each.name},
                                    {"description", each.description}});
            if (!parser.isSet("json"))
                out << "  " << oneLine(each.id).leftJustified(26) << ' ' << oneLine(each.name)
                    << '\n';
        }
    };
    const Catalogue &catalogue = *mods.catalogue;
    add("ship", ExamplesCommand::tr("Engines"), examples());
    add("ship", ExamplesCommand::tr("Real engines"), realEngines());
    add("ship", ExamplesCommand::tr("Craft"), exampleCraft());
    add("ship", ExamplesCommand::tr("Ships from mods"), fromMods(catalogue, "ships"));
    add("scenario", ExamplesCommand::tr("Scenarios"), scenarios());
    add("scenario", ExamplesCommand::tr("Scenarios from mods"), fromMods(catalogue, "scenarios"));
    for (const Chapter &chapter : chapters(catalogue))
        add("lesson", chapter.name, chapter.lessons);
    if (parser.isSet("json"))
        out << QJsonDocument(list).toJson();
    return 0;
}

} // namespace

Subcommand examplesCommand()
{
    return {.name = "examples",
            .summary = ExamplesCommand::tr(
                "Lists the ships, scenarios and lessons that can be given by name."),
            .options = {{"json", ExamplesCommand::tr("print the list as JSON")}},
            .run = listExamples};
}

} // namespace hardstart::cli
