#include "app/cli/subcommand.h"

#include "core/base/names.h"

#include <QJsonDocument>

namespace hardstart::cli {
namespace {

struct ModsCommand {
    Q_DECLARE_TR_FUNCTIONS(ModsCommand)
};

int listMods(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    QJsonArray list;
    bool anyFailed = false;
    for (const auto &[mod, source, enabled, loaded, error] : mods.entries) {
        anyFailed |= enabled && !loaded;
        list.append(QJsonObject{{"id", mod.id},
                                {"version", mod.version},
                                {"name", mod.name},
                                {"folder", mod.folder},
                                {"enabled", enabled},
                                {"loaded", loaded},
                                {"error", error}});
        if (parser.isSet("json"))
            continue;
        const QString state = loaded    ? ModsCommand::tr("loaded")
                              : enabled ? ModsCommand::tr("failed")
                                        : ModsCommand::tr("off");
        out << oneLine(mod.id.isEmpty() ? mod.name : mod.id + ' ' + mod.version) << ": " << state
            << " (" << mod.folder << ")\n";
        if (!error.isEmpty())
            out << "  " << oneLine(error) << '\n';
    }
    if (parser.isSet("json"))
        out << QJsonDocument(list).toJson();
    else
        out << ModsCommand::tr("Your mods go in %1").arg(ModLibrary::usualFolder()) << '\n';
    return anyFailed ? 1 : 0;
}

} // namespace

Subcommand modsCommand()
{
    return {.name = "mods",
            .summary = ModsCommand::tr("Lists the mods, and says why any of them fails to load."),
            .options = {{"json", ModsCommand::tr("print the list as JSON")}},
            .run = listMods,
            .reportsOnMods = true};
}

} // namespace hardstart::cli
