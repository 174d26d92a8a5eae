#include "app/cli/subcommand.h"

#include "app/cli/run_report.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/reference_pilot.h"
#include "core/explorer/sector.h"
#include "core/storage/files.h"
#include "core/storage/json_node.h"
#include "core/storage/ship_file.h"
#include "core/storage/stored_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hardstart::cli {
namespace {

using namespace explorer;

struct ExploreCommand {
    Q_DECLARE_TR_FUNCTIONS(ExploreCommand)
};

bool isWon(const WorldState &world)
{
    return campaignOf(world).outcome == Outcome::Escaped;
}

QJsonObject toJson(const WorldState &world)
{
    const Campaign &campaign = campaignOf(world);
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
    return {{"seed", campaign.seed},
            {"difficulty", campaign.difficulty},
            {"outcome", isWon(world) ? "won" : "lost"},
            {"cause", storedName(campaign.outcome)},
            {"time_s", world.time},
            {"steps", world.ticks},
            {"credits", campaign.credits},
            {"state_hash", stateHash(world)},
            {"route", route},
            {"events", eventsToJson(world)}};
}

QString summary(const WorldState &world)
{
    const Campaign &campaign = campaignOf(world);
    const auto stops = static_cast<int>(std::ranges::count_if(
        campaign.route, [](const Stop &stop) { return !stop.place.isEmpty(); }));
    QString text = ExploreCommand::tr("Seed %1: lost after %2 and %n stop(s).", nullptr, stops);
    if (isWon(world))
        text = ExploreCommand::tr("Seed %1: won after %2 and %n stop(s).", nullptr, stops);
    else if (campaign.outcome == Outcome::Open)
        text = ExploreCommand::tr("Seed %1: left off after %2 and %n stop(s).", nullptr, stops);
    return text.arg(campaign.seed).arg(formatSpan(world.time));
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
    const auto pilot =
        static_cast<PilotKind>(JsonNode(parser.value("pilot"), "--pilot")
                                   .choice(ExploreCommand::tr("pilot"),
                                           {"reference", "idle", "no-refit", "no-thrusters"}));
    const int runs = wholeNumber(parser, "runs", 100'000);
    const int stops = wholeNumber(parser, "stops", 1000);
    std::optional<AtomicFile> game;
    std::optional<AtomicFile> ship;
    if (parser.isSet("save"))
        game.emplace(parser.value("save"));
    if (parser.isSet("save-ship"))
        ship.emplace(parser.value("save-ship"));

    WorldState world;
    QJsonArray results;
    int wins = 0;
    for (int run = 0; run < runs; ++run) {
        world = playRun(
            newRun(catalogue, seedFrom(parser.value("seed")) + run, parser.value("difficulty")),
            pilot, stops);
        wins += isWon(world) ? 1 : 0;
        if (parser.isSet("json")) {
            results.append(toJson(world));
            continue;
        }
        if (runs == 1)
            printEvents(out, world);
        out << summary(world) << Qt::endl;
    }
    if (game) {
        game->write(writeShip(world));
        game->commit();
    }
    if (ship) {
        ship->write(writeShip(
            WorldState::withShip(catalogue, world.ships.front().design(), Surroundings::Space)));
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
    return {
        .name = "explore",
        .summary = ExploreCommand::tr("Has a scripted pilot play Explorer."),
        .options = {{"seed", ExploreCommand::tr("a number or a word"), "N", "1"},
                    {"pilot", ExploreCommand::tr("reference, idle, no-refit or no-thrusters"),
                     "NAME", "reference"},
                    {"difficulty", ExploreCommand::tr("easy, normal or hard"), "NAME", "normal"},
                    {"runs", ExploreCommand::tr("play this many seeds, counting up"), "COUNT", "1"},
                    {"stops", ExploreCommand::tr("give up after this many crossings"), "COUNT",
                     "40"},
                    {"save", ExploreCommand::tr("save the game as it is at the end"), "FILE"},
                    {"save-ship", ExploreCommand::tr("write the last ship as a ship file"), "FILE"},
                    {"json", ExploreCommand::tr("print the result as JSON")}},
        .outputs = {"save", "save-ship"},
        .run = explore};
}

} // namespace hardstart::cli
