#include "app/cli/subcommand.h"

#include "app/cli/progress.h"
#include "core/base/data_file.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/game/game.h"
#include "core/sizing/sizer.h"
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
    if (path == "thrust_n")
        return ship.thrust();
    const std::optional<ValueRef> value = ship.plan->findValue(path);
    if (!value)
        throw InputError(EnginesCommand::tr("there is no reading %1").arg(inQuotes(path)));
    return ship.value(*value);
}

/// A ship once it has run steadily on the test stand.
Ship fired(GameState start)
{
    Game game(std::move(start));
    for (int tick = 0; tick < settlingTicks; ++tick)
        game.step();
    return game.state().player();
}

/// The same plumbing on the same supplies, with everything else left to the sizer.
Ship sizedAfresh(const Ship &example, const QJsonObject &stated,
                 const std::shared_ptr<const Catalogue> &catalogue)
{
    EngineGoals goals;
    for (const GoalSpec &spec : goalSpecs) {
        if (const QJsonValue goal = stated[QLatin1String(spec.key)]; goal.isDouble())
            goals.*spec.member = goal.toDouble();
    }
    for (const PartDesign &part : example.design().parts) {
        if (part.type->capabilities.supply)
            goals.kept << part.id;
    }
    const SizingResult result = sizeEngine(*example.plan, catalogue, goals);
    if (!result.refusal.isEmpty())
        throw InputError(result.refusal);
    return fired(
        GameState(WorldState::withShip(catalogue, result.design, Surroundings::TestStand)));
}

int compareEngines(const QCommandLineParser &, const ModLibrary &mods, QTextStream &out)
{
    const auto printRow = [&out](const QStringList &cells) {
        out << "| " << cells.join(" | ") << " |\n";
    };
    const QString difference = EnginesCommand::tr("difference");
    const QString kind = EnginesCommand::tr("is");
    const QStringList titles{EnginesCommand::tr("example"),
                             EnginesCommand::tr("figure"),
                             "Hardstart",
                             EnginesCommand::tr("published"),
                             difference,
                             kind,
                             EnginesCommand::tr("sized from its goals"),
                             difference,
                             kind};
    printRow(titles);
    printRow(QStringList(titles.size(), "---"));

    const std::shared_ptr<const Catalogue> &catalogue = mods.catalogue;
    const QJsonArray engines = readDataFile(":/engines.json");
    std::vector<std::pair<Ship, Ship>> ships(engines.size());
    {
        Progress progress(EnginesCommand::tr("sizing and firing"));
        forEachIndex(ships.size(), [&](size_t index) {
            const QJsonObject engine = engines[static_cast<qsizetype>(index)].toObject();
            const QString name = engine["example"].toString();
            progress.say(EnginesCommand::tr("sizing and firing %1").arg(name));
            const Ship example =
                fired(loadShip(builtInShip(name), catalogue, Surroundings::TestStand));
            ships[index] = {example, sizedAfresh(example, engine["goals"].toObject(), catalogue)};
        });
    }
    for (qsizetype index = 0; index < engines.size(); ++index) {
        const QJsonObject engine = engines[index].toObject();
        const QString name = engine["example"].toString();
        const auto &[example, sized] = ships[index];
        QString heading = QString("%1 (%2)").arg(name, engine["engine"].toString());
        for (const auto &item : engine["figures"].toArray()) {
            const QJsonObject figure = item.toObject();
            const QString path = figure["of"].toString();
            const double published = dataNumber(figure, "published");
            const auto valueIn = [&](const Ship &ship) {
                return formatValue(figureOf(ship, path), quantityOfName(path));
            };
            const auto errorIn = [&](const Ship &ship) {
                return QString::asprintf("%+.1f%%", 100 * (figureOf(ship, path) / published - 1));
            };
            const auto kindOf = [](bool isInput) {
                return isInput ? EnginesCommand::tr("input") : EnginesCommand::tr("prediction");
            };
            const bool isGoal = figure["is"] == "goal";
            printRow({std::exchange(heading, {}), dataText(figure["name"]), valueIn(example),
                      formatValue(published, quantityOfName(path)), errorIn(example),
                      kindOf(isGoal || figure["is"] == "matched"), valueIn(sized), errorIn(sized),
                      kindOf(isGoal)});
        }
    }
    return 0;
}

} // namespace

Subcommand enginesCommand()
{
    return {.name = "engines",
            .summary = EnginesCommand::tr(
                "Fires the real engines, and sets their figures beside the published ones."),
            .run = compareEngines};
}

} // namespace hardstart::cli
