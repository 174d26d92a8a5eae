#include "app/cli/subcommand.h"

#include "app/cli/csv_log.h"
#include "app/cli/progress.h"
#include "app/cli/run_report.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/missions/mission.h"
#include "core/motion/launch.h"
#include "core/ship/rigging.h"
#include "core/storage/part_names.h"
#include "core/storage/ship_file.h"
#include "core/storage/tunable_json.h"

#include <QJsonDocument>

namespace hardstart::cli {
namespace {

struct RunCommand {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)
};

/// Changes a design as `--set ID.NAME=VALUE` asks, and gives the same change for a live part.
SetTunable applySetting(const QString &setting, ShipDesign &design)
{
    const qsizetype equals = setting.lastIndexOf('=');
    if (equals < 0)
        throw InputError(RunCommand::tr("should be ID.NAME=VALUE"));
    const PartNames::Member target = PartNames(design.parts).tunable(setting.left(equals));
    PartDesign &part = design.parts[target.part];
    const TunableSpec &spec = part.type->tunables[target.index];
    const double value = tunableFromJson(spec, JsonNode(setting.mid(equals + 1), {}));

    design.retune(target.part, target.index, value);
    return {.part = part.id, .tunable = spec.name, .value = value};
}

Game withSettings(GameState state, const QStringList &settings)
{
    if (settings.isEmpty())
        return Game(std::move(state));
    const Ship &ship = state.player();
    ShipDesign design = ship.design();
    std::vector<SetTunable> changes;
    for (const QString &setting : settings) {
        try {
            changes.push_back(applySetting(setting, design));
        } catch (const InputError &error) {
            throw error.within("--set " + inQuotes(setting));
        }
        changes.back().ship = ship.id;
    }
    if (state.ticks == 0 && state.ships.size() == 1) {
        GameState fresh = GameState::withShip(state.catalogue, design, state.surroundings);
        fresh.planet = state.planet;
        fresh.unbreakable = state.unbreakable;
        placeShip(fresh, fresh.player(), ship.flight.launch);
        if (const Mission &mission = missionOf(state); !mission.goals.empty())
            beginMission(fresh, mission);
        return Game(std::move(fresh));
    }

    Game game(state);
    game.apply(EditShip{.ship = ship.id, .edit = difference(ship.design(), design)});
    for (const SetTunable &change : changes) // the live value may have left the designed one
        game.apply(change);
    return game;
}

/// A craft that has no start sequence is lit as its pilot would light it.
void throttle(Game &game, double level)
{
    const Ship &ship = game.state().player();
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    if (main && (level == 0 || (main->throttles && main->group.sequenced))) {
        game.apply(SetGroup{ship.id, main->group.name, level});
        return;
    }
    const bool isRocket = !ship.plan->engines().empty();
    if (main && (main->group.sequenced || ship.design().startSequence.empty()))
        game.apply(SetGroup{ship.id, main->group.name, isRocket ? 1 : level});
    game.apply(SetThrottle{ship.id, level});
}

Game loadGame(const QCommandLineParser &parser, const ModLibrary &mods)
{
    const bool isFree = parser.isSet("free");
    const QString path = findShip(parser.positionalArguments().front(), *mods.catalogue);
    Game game = withSettings(
        loadShip(path, mods.catalogue, isFree ? Surroundings::Space : Surroundings::TestStand,
                 parser.isSet("restart") ? SavedState::Ignore : SavedState::Resume),
        parser.values("set"));
    if (isFree && game.state().surroundings != Surroundings::Space)
        game.apply(SetSurroundings{Surroundings::Space});
    if (parser.isSet("throttle"))
        throttle(game,
                 JsonNode(parser.value("throttle"), "--throttle").measure(Quantity::Share, 0, 1));
    return game;
}

int run(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    Game game = loadGame(parser, mods);
    if (!parser.isSet("seconds"))
        throw InputError(RunCommand::tr("run needs --seconds S; see hardstart --help"));
    const double seconds =
        JsonNode(parser.value("seconds"), "--seconds").measure(Quantity::Time, 0, longestRun);

    // Opened first, so that a bad path does not cost a long run.
    std::optional<CsvLog> csv;
    std::optional<AtomicFile> save;
    if (parser.isSet("csv"))
        csv.emplace(parser.value("csv"), game.state());
    if (parser.isSet("save"))
        save.emplace(parser.value("save"));

    {
        Progress progress(RunCommand::tr("running"));
        const qint64 ticks = std::llround(seconds / tickLength);
        for (qint64 tick = 1; tick <= ticks && !(csv && CsvLog::interruption()); ++tick) {
            game.step();
            progress.reach(static_cast<double>(tick) * tickLength, seconds);
            if (csv)
                csv->addRow(game.state());
        }
    }
    if (const int signal = CsvLog::interruption(); csv && signal != 0) {
        csv->finishEarly();
        return 128 + signal; // as a shell reports a program that the signal ended
    }

    if (csv)
        csv->finish();
    if (save) {
        save->write(
            JsonNode({}, parser.value("save")).blame([&] { return provenShip(game.state()); }));
        save->commit();
    }
    if (parser.isSet("json"))
        out << QJsonDocument(reportToJson(game)).toJson();
    else
        printSummary(out, game);
    return 0;
}

} // namespace

Subcommand runCommand()
{
    return {
        .name = "run",
        .operands = {"FILE"},
        .summary = RunCommand::tr("Fires a ship on a test stand and prints a summary."),
        .options = {{"seconds", RunCommand::tr("how long to run; required"), "S"},
                    {"free", RunCommand::tr("fly in free space instead")},
                    {"restart", RunCommand::tr("ignore any saved state, and start as designed")},
                    {"set", RunCommand::tr("change a part's tuning first; may be repeated"),
                     "ID.NAME=VALUE"},
                    {"throttle",
                     RunCommand::tr("run the main engines at this share of full thrust"), "SHARE"},
                    {"csv", RunCommand::tr("write every reading at every tick"), "FILE"},
                    {"save", RunCommand::tr("save the ship as it is at the end"), "FILE"},
                    {"json", RunCommand::tr("print the whole result as JSON")}},
        .outputs = {"csv", "save"},
        .updatesInput = "save",
        .run = run};
}

} // namespace hardstart::cli
