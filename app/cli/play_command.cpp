#include "app/cli/subcommand.h"

#include "app/cli/run_report.h"
#include "core/missions/scenario.h"
#include "core/storage/files.h"
#include "core/storage/json_node.h"
#include "core/storage/ship_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hardstart::cli {
namespace {

struct PlayCommand {
    Q_DECLARE_TR_FUNCTIONS(PlayCommand)
};

constexpr int exitLost = 1;

QJsonObject toJson(const WorldState &world)
{
    QJsonArray goals;
    for (const Goal &goal : world.mission.goals)
        goals.append(QJsonObject{{"name", goal.text}, {"met", goals.size() < world.mission.met}});
    return {{"outcome", world.mission.isWon() ? "won" : "lost"},
            {"time_s", world.time},
            {"state_hash", stateHash(world)},
            {"goals", goals},
            {"events", eventsToJson(world)}};
}

void print(QTextStream &out, const WorldState &world)
{
    const Mission &mission = world.mission;
    out << mission.title << "\n\n";
    printEvents(out, world);
    out << '\n';
    for (int i = 0; i < std::ssize(mission.goals); ++i)
        out << (i < mission.met ? "[x] " : "[ ] ") << mission.goals[i].text << '\n';
    out << '\n'
        << (mission.isWon() ? PlayCommand::tr("Won in %1.") : PlayCommand::tr("Not won after %1."))
               .arg(formatValue(world.time, Quantity::Time))
        << '\n';
}

int playFile(const QCommandLineParser &parser, QTextStream &out)
{
    Scenario scenario =
        loadScenario(findScenario(parser.positionalArguments().front()), Catalogue::load());
    if (parser.isSet("idle"))
        scenario.solution.clear();
    if (parser.isSet("seconds")) {
        scenario.timeLimit =
            JsonNode(parser.value("seconds"), "--seconds").measure(Quantity::Time, 0, longestRun);
    }
    std::optional<AtomicFile> save;
    if (parser.isSet("save"))
        save.emplace(parser.value("save"));

    const WorldState world = play(scenario, !parser.isSet("no-warp"));
    if (save) {
        save->write(writeShip(world));
        save->commit();
    }
    if (parser.isSet("json"))
        out << QJsonDocument(toJson(world)).toJson();
    else
        print(out, world);
    return world.mission.isWon() ? 0 : exitLost;
}

} // namespace

Subcommand playCommand()
{
    return {.name = "play",
            .operands = {"FILE"},
            .summary =
                PlayCommand::tr("Plays a scenario's recorded solution, and checks its goals."),
            .options = {{"idle", PlayCommand::tr("the player does nothing")},
                        {"seconds", PlayCommand::tr("stop then, and not at its time limit"), "S"},
                        {"no-warp", PlayCommand::tr("tick all the way, with no long steps")},
                        {"save", PlayCommand::tr("save the game as it is at the end"), "FILE"},
                        {"json", PlayCommand::tr("print the result as JSON")}},
            .run = playFile};
}

} // namespace hardstart::cli
