#include "app/cli/subcommand.h"

#include "app/cli/progress.h"
#include "app/cli/run_report.h"
#include "core/base/files.h"
#include "core/base/json_node.h"
#include "core/base/parallel.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/score.h"
#include "core/game/scripted_run.h"
#include "core/storage/campaign_names.h"
#include "core/storage/explorer_runs.h"
#include "core/storage/ship_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hardstart::cli {
namespace {

using namespace explorer;

struct ExploreCommand {
    Q_DECLARE_TR_FUNCTIONS(ExploreCommand)
};

bool isWon(const GameState &game)
{
    return campaignOf(game).outcome == Outcome::Escaped;
}

QJsonObject toJson(const GameState &game)
{
    const Campaign &campaign = campaignOf(game);
    QJsonArray route;
    for (const Stop &stop : campaign.route) {
        route.append(QJsonObject{{"time_s", stop.time},
                                 {"position_m", QJsonArray{stop.position.x, stop.position.y}},
                                 {"place", stop.place},
                                 {"kind", stop.place.isEmpty() ? QString() : storedName(stop.kind)},
                                 {"mass_kg", stop.mass},
                                 {"thrust_n", stop.thrust},
                                 {"isp_s", stop.impulse},
                                 {"parts", stop.parts}});
    }
    const Work &work = campaign.work;
    QJsonArray engines;
    for (const Dossier *engine : fittedEngines(game))
        engines.append(QJsonObject{{"cycle", engine->drive}, {"propellants", engine->propellants}});
    return {{"seed", campaign.seed},
            {"region", furthestRegion(game)},
            {"work", QJsonObject{{"pipes_laid", work.pipesLaid},
                                 {"parts_fitted", work.partsFitted},
                                 {"faults_cured", work.faultsCured},
                                 {"emergencies", work.emergencies}}},
            {"engines", engines},
            {"score", scoreOf(game)},
            {"difficulty", campaign.difficulty},
            {"outcome", isWon(game) ? "won" : "lost"},
            {"cause", storedName(campaign.outcome)},
            {"time_s", game.time},
            {"steps", game.ticks},
            {"credits", campaign.credits},
            {"state_hash", stateHash(game)},
            {"route", route},
            {"events", eventsToJson(game)}};
}

QString summary(const GameState &game)
{
    const Campaign &campaign = campaignOf(game);
    const auto stops = static_cast<int>(std::ranges::count_if(
        campaign.route, [](const Stop &stop) { return !stop.place.isEmpty(); }));
    QString text = ExploreCommand::tr("Seed %1: lost after %2 and %n stop(s).", nullptr, stops);
    if (isWon(game))
        text = ExploreCommand::tr("Seed %1: won after %2 and %n stop(s).", nullptr, stops);
    else if (campaign.outcome == Outcome::Open)
        text = ExploreCommand::tr("Seed %1: left off after %2 and %n stop(s).", nullptr, stops);
    return text.arg(campaign.seed).arg(formatSpan(game.time));
}

int wholeNumber(const QCommandLineParser &parser, const QString &option, int most)
{
    const QString place = "--" + option;
    const double typed = JsonNode(parser.value(option), place).measure(Quantity::Number);
    return static_cast<int>(JsonNode(typed, place).integer(1, most));
}

int explore(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    const std::shared_ptr<const Catalogue> &catalogue = mods.catalogue;
    const auto pilot = static_cast<PilotKind>(
        JsonNode(parser.value("pilot"), "--pilot")
            .choice(ExploreCommand::tr("pilot"),
                    {"reference", "idle", "no-refit", "no-thrusters", "whole-drives"}));
    const int runs = wholeNumber(parser, "runs", 100'000);
    const int stops = wholeNumber(parser, "stops", 1000);
    std::optional<AtomicFile> save;
    std::optional<AtomicFile> ship;
    if (parser.isSet("save"))
        save.emplace(parser.value("save"));
    if (parser.isSet("save-ship"))
        ship.emplace(parser.value("save-ship"));

    GameState game;
    QJsonArray results;
    int wins = 0;
    {
        Progress progress(ExploreCommand::tr("playing"));
        const quint32 firstSeed = seedFrom(parser.value("seed"));
        const QString difficulty = parser.value("difficulty");
        const QString start = parser.value("start");
        int played = 0;
        const auto play = [&](size_t run, const std::stop_token &) {
            return playRun(
                startRun(catalogue, firstSeed + static_cast<quint32>(run), difficulty, start),
                pilot, stops);
        };
        takeInOrder(runs, {}, play, [&](GameState end) {
            game = std::move(end);
            wins += isWon(game) ? 1 : 0;
            progress.say(ExploreCommand::tr("%1 of %2 runs played").arg(++played).arg(runs));
            if (parser.isSet("json")) {
                results.append(toJson(game));
                return true;
            }
            progress.clear();
            if (runs == 1)
                printEvents(out, game);
            out << summary(game) << Qt::endl;
            return true;
        });
    }
    if (save) {
        save->write(writeShip(game));
        save->commit();
    }
    if (ship) {
        ship->write(
            writeShip(GameState::withShip(catalogue, game.player().design(), Surroundings::Space)));
        ship->commit();
    }
    if (parser.isSet("json"))
        out << QJsonDocument(runs == 1 ? results[0].toObject()
                                       : QJsonObject{{"won", wins}, {"runs", results}})
                   .toJson();
    else if (runs > 1)
        out << ExploreCommand::tr("Won %1 of %2.").arg(wins).arg(runs) << '\n';
    return 0;
}

} // namespace

Subcommand exploreCommand()
{
    return {.name = "explore",
            .summary = ExploreCommand::tr("Has a scripted pilot play Explorer."),
            .options =
                {{"seed", ExploreCommand::tr("a number or a word"), "N", "1"},
                 {"pilot",
                  ExploreCommand::tr("reference, whole-drives, idle, no-refit or no-thrusters"),
                  "NAME", "reference"},
                 {"difficulty", ExploreCommand::tr("easy, normal or hard"), "NAME", "normal"},
                 {"start", ExploreCommand::tr("tub, prospector, hauler or courier"), "NAME", "tub"},
                 {"runs", ExploreCommand::tr("play this many seeds, counting up"), "COUNT", "1"},
                 {"stops", ExploreCommand::tr("give up after this many crossings"), "COUNT", "40"},
                 {"save", ExploreCommand::tr("save the game as it is at the end"), "FILE"},
                 {"save-ship", ExploreCommand::tr("write the last ship as a ship file"), "FILE"},
                 {"json", ExploreCommand::tr("print the result as JSON")}},
            .outputs = {"save", "save-ship"},
            .run = explore};
}

} // namespace hardstart::cli
