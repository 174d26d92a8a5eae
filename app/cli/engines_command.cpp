#include "app/cli/subcommand.h"

#include "core/base/data_file.h"
#include "core/base/names.h"
#include "core/game/game.h"
#include "core/storage/ship_file.h"

namespace hardstart::cli {
namespace {

struct EnginesCommand {
    Q_DECLARE_TR_FUNCTIONS(EnginesCommand)
};

constexpr int settlingTicks = 25 * 60;

double figureOf(const Ship &ship, const QString &path)
{
    if (path == "isp_s")
        return ship.specificImpulse();
    const std::optional<ValueRef> value = ship.plan->findValue(path);
    if (!value)
        throw InputError(EnginesCommand::tr("there is no reading %1").arg(inQuotes(path)));
    return ship.value(*value);
}

int compareEngines(const QCommandLineParser &, const ModLibrary &mods, QTextStream &out)
{
    const auto printRow = [&out](const QStringList &cells) {
        out << "| " << cells.join(" | ") << " |\n";
    };
    printRow({EnginesCommand::tr("example"), EnginesCommand::tr("figure"), "Hardstart",
              EnginesCommand::tr("published"), EnginesCommand::tr("difference")});
    printRow(QStringList(5, "---"));

    const std::shared_ptr<const Catalogue> &catalogue = mods.catalogue;
    for (const auto &entry : readDataFile(":/engines.json")) {
        const QJsonObject engine = entry.toObject();
        const QString example = engine["example"].toString();
        Game game(loadShip(builtInShip(example), catalogue, Surroundings::TestStand));
        for (int tick = 0; tick < settlingTicks; ++tick)
            game.step();

        QString heading = QString("%1 (%2)").arg(example, engine["engine"].toString());
        for (const auto &item : engine["figures"].toArray()) {
            const QJsonObject figure = item.toObject();
            const QString path = figure["of"].toString();
            const double ours = figureOf(game.state().player(), path);
            const double published = dataNumber(figure, "published");
            printRow({std::exchange(heading, {}), dataText(figure["name"]),
                      formatValue(ours, quantityOfName(path)),
                      formatValue(published, quantityOfName(path)),
                      QString::asprintf("%+.1f%%", 100 * (ours / published - 1))});
        }
    }
    return 0;
}

} // namespace

Subcommand enginesCommand()
{
    return {.name = "engines",
            .summary = EnginesCommand::tr(
                "Fires the example engines, and sets their figures beside the real ones'."),
            .run = compareEngines};
}

} // namespace hardstart::cli
