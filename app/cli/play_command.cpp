#include "app/cli/subcommand.h"

#include "app/cli/progress.h"
#include "app/cli/run_report.h"
#include "core/base/files.h"
#include "core/base/json_node.h"
#include "core/base/names.h"
#include "core/game/game.h"
#include "core/game/scenario_player.h"
#include "core/lessons/lesson_player.h"
#include "core/lessons/syllabus.h"
#include "core/missions/mission.h"
#include "core/missions/scenario.h"
#include "core/storage/scenario_reader.h"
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

/// How a scenario or a lesson ended.
struct Result {
    GameState game;
    Mission mission;           ///< a lesson's steps stand as its goals
    std::vector<Check> checks; ///< of a lesson's last step reached
    std::optional<double> score;
    QString scoreText;
};

Result playScenario(const QString &path, const QString &ship, const PlayRules &rules,
                    const ModLibrary &mods)
{
    Scenario scenario = loadScenario(path, mods.catalogue);
    if (!ship.isEmpty()) {
        Game own(scenario.game);
        own.apply(Substitute{loadShip(findShip(ship, *mods.catalogue), mods.catalogue,
                                      Surroundings::Space, SavedState::Ignore)
                                 .player()
                                 .design()});
        scenario.game = own.state();
    }
    if (rules.idle)
        scenario.solution.clear();
    if (std::isfinite(rules.seconds))
        scenario.timeLimit = rules.seconds;
    Progress progress(PlayCommand::tr("playing"));
    const GameState game =
        play(scenario, rules.warp, [&](const GameState &now) { progress.reach(now.time); });
    const Mission &mission = missionOf(game);
    Result result{game, mission};
    if (const Scoring *scoring = mission.scoring(); scoring && mission.score && mission.isWon()) {
        result.score = mission.score;
        result.scoreText = PlayCommand::tr("%1: %2").arg(
            scoring->label, formatValue(*mission.score, quantityOfName(scoring->reading)));
    }
    return result;
}

Result playLesson(const QString &path, const PlayRules &rules, const ModLibrary &mods)
{
    const Lesson lesson = loadLesson(path, mods.catalogue);
    const Progress progress(PlayCommand::tr("playing"));
    const auto [run, game] = play(lesson, rules);
    Result result{
        game, {.title = lesson.name, .met = run.stepsDone()}, run.step().when, run.score()};
    for (const Lesson::Step &step : lesson.steps)
        result.mission.goals.push_back({step.name});
    if (lesson.score && result.score) {
        const Check &figure = lesson.score->figure;
        result.scoreText = PlayCommand::tr("%1: %2").arg(
            figure.label, formatValue(*result.score, figure.quantity));
    }
    return result;
}

QJsonObject toJson(const Result &result)
{
    const GameState &game = result.game;
    QJsonArray goals;
    for (const Goal &goal : result.mission.goals)
        goals.append(QJsonObject{{"name", goal.text}, {"met", goals.size() < result.mission.met}});
    QJsonObject json{{"outcome", result.mission.isWon() ? "won" : "lost"},
                     {"time_s", game.time},
                     {"state_hash", stateHash(game)},
                     {"goals", goals},
                     {"events", eventsToJson(game)}};
    if (result.score)
        json["score"] = *result.score;
    return json;
}

void print(QTextStream &out, const Result &result)
{
    const Mission &mission = result.mission;
    out << oneLine(mission.title) << "\n\n";
    printEvents(out, result.game);
    out << '\n';
    for (int i = 0; i < std::ssize(mission.goals); ++i) {
        out << (i < mission.met ? "[x] " : "[ ] ") << oneLine(mission.goals[i].text) << '\n';
        if (i != mission.met)
            continue;
        for (const Check &check : result.checks) {
            out << (check.isMet(result.game) ? "    [x] " : "    [ ] ") << oneLine(check.label);
            if (const double value = check.read(result.game); !check.yesOrNo && !std::isnan(value))
                out << ": " << formatValue(value, check.quantity);
            out << '\n';
        }
    }
    out << '\n'
        << (mission.isWon() ? PlayCommand::tr("Won in %1.") : PlayCommand::tr("Not won after %1."))
               .arg(formatValue(result.game.time, Quantity::Time))
        << '\n';
    if (result.score)
        out << oneLine(result.scoreText) << '\n';
}

/// As findScenario(), but its error may suggest a lesson too.
QString scenarioNamed(const QString &name, const Catalogue &catalogue)
{
    try {
        return findScenario(name, catalogue);
    } catch (const InputError &) {
        QStringList known;
        for (const std::vector<Example> &list : {scenarios(), fromMods(catalogue, "scenarios")})
            std::ranges::transform(list, std::back_inserter(known), &Example::id);
        for (const Chapter &chapter : chapters(catalogue))
            std::ranges::transform(chapter.lessons, std::back_inserter(known), &Example::id);
        throw unknownName(PlayCommand::tr("file, scenario or lesson"), name, known);
    }
}

int playFile(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    PlayRules rules{.idle = parser.isSet("idle"), .warp = !parser.isSet("no-warp")};
    if (parser.isSet("seconds")) {
        rules.seconds =
            JsonNode(parser.value("seconds"), "--seconds").measure(Quantity::Time, 0, longestRun);
    }
    std::optional<AtomicFile> save;
    if (parser.isSet("save"))
        save.emplace(parser.value("save"));

    const QString name = parser.positionalArguments().front();
    const QString lesson = findLesson(name, *mods.catalogue);
    const Result result = lesson.isEmpty() ? playScenario(scenarioNamed(name, *mods.catalogue),
                                                          parser.value("ship"), rules, mods)
                                           : playLesson(lesson, rules, mods);
    if (save) {
        save->write(writeShip(result.game));
        save->commit();
    }
    if (parser.isSet("json"))
        out << QJsonDocument(toJson(result)).toJson();
    else
        print(out, result);
    return result.mission.isWon() ? 0 : exitLost;
}

} // namespace

Subcommand playCommand()
{
    return {
        .name = "play",
        .operands = {"FILE"},
        .summary = PlayCommand::tr(
            "Plays the recorded solution of a scenario or a lesson, and checks it."),
        .options = {{"idle", PlayCommand::tr("the player does nothing")},
                    {"seconds", PlayCommand::tr("stop then, and not at its time limit"), "S"},
                    {"ship", PlayCommand::tr("fly a scenario with this ship in place of its own"),
                     "FILE"},
                    {"no-warp", PlayCommand::tr("tick all the way, with no long steps")},
                    {"save", PlayCommand::tr("save the game as it is at the end"), "FILE"},
                    {"json", PlayCommand::tr("print the result as JSON")}},
        .outputs = {"save"},
        .run = playFile};
}

} // namespace hardstart::cli
