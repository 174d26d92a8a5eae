#include "app/cli/progress.h"
#include "app/cli/subcommand.h"
#include "core/base/files.h"
#include "core/base/json_node.h"
#include "core/base/names.h"
#include "core/motion/launch.h"
#include "core/sizing/sizer.h"
#include "core/storage/ship_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hardstart::cli {
namespace {

struct SizeCommand {
    Q_DECLARE_TR_FUNCTIONS(SizeCommand)
};

constexpr int exitOutOfReach = 1;

std::optional<double> measured(const QCommandLineParser &parser, const QString &option,
                               Quantity quantity, Range range)
{
    if (!parser.isSet(option))
        return {};
    return JsonNode(parser.value(option), "--" + option).measure(quantity, range.least, range.most);
}

SizingResult scaledWhole(const QCommandLineParser &parser, const GameState &game, double factor)
{
    const ShipPlan &plan = *game.player().plan;
    QStringList goals{"ambient", "engine"};
    for (const GoalSpec &goal : goalSpecs)
        goals << goal.option;
    for (const QString &option : goals) {
        if (parser.isSet(option))
            throw InputError(SizeCommand::tr("--scale cannot go with --%1").arg(option));
    }
    std::set<int> parts;
    std::set<int> pipes;
    for (int part = 0; part < std::ssize(plan.design.parts); ++part)
        parts.insert(part);
    for (const PipeDesign &pipe : plan.design.pipes)
        pipes.insert(pipe.id);
    const Progress progress(SizeCommand::tr("scaling, and firing a copy"));
    return scaleEngine(plan, game.catalogue, factor, parts, pipes, parser.values("keep"));
}

SizingResult sizedToGoals(const QCommandLineParser &parser, const GameState &game)
{
    EngineGoals goals{.ambientPressure = measured(parser, "ambient", Quantity::Pressure,
                                                  goal_ranges::ambientPressure)
                                             .value_or(0),
                      .nozzle = parser.value("engine"),
                      .kept = parser.values("keep")};
    for (const GoalSpec &goal : goalSpecs)
        goals.*goal.member = measured(parser, goal.option, goal.quantity, goal.range);
    Progress progress(SizeCommand::tr("finding the flows and pressures"));
    return sizeEngine(*game.player().plan, game.catalogue, goals, {}, [&](int done) {
        progress.say(SizeCommand::tr("test firing %1").arg(done + 1));
    });
}

QJsonObject sizingToJson(const SizingResult &result)
{
    QJsonObject goals{{"ambient_pa", result.goals.ambientPressure}};
    for (const GoalSpec &goal : goalSpecs) {
        if (const std::optional<double> &value = result.goals.*goal.member)
            goals.insert(goal.key, *value);
    }
    QJsonArray changes;
    for (const SizingResult::Change &change : result.changes) {
        QJsonObject object{{"from", change.from}, {"to", change.to}, {"working", change.working}};
        if (change.pipe >= 0) {
            object.insert("pipe", result.design.pipeIndex(change.pipe));
            object.insert("setting", "bore_m");
        } else if (const PartType &type =
                       *result.design.parts[result.design.partIndex(change.part)].type;
                   change.oldType) {
            object = {{"part", change.part},
                      {"setting", "type"},
                      {"from", change.oldType->name},
                      {"to", type.name},
                      {"working", change.working}};
        } else {
            const TunableSpec &spec = type.tunables[change.tunable];
            object.insert("part", change.part);
            object.insert("setting", spec.name);
            if (spec.kind == TunableSpec::Kind::Choice) {
                object.insert("from", spec.choices[static_cast<size_t>(change.from)].name);
                object.insert("to", spec.choices[static_cast<size_t>(change.to)].name);
            }
        }
        changes.append(object);
    }
    const SizingResult::Reached &reached = result.reached;
    const QJsonObject figures{{"thrust_n", reached.thrust},
                              {"chamber_pressure_pa", reached.chamberPressure},
                              {"mixture_ratio", reached.mixtureRatio},
                              {"isp_s", reached.specificImpulse},
                              {"burn_time_s", reached.burnTime},
                              {"turbine_temperature_k", reached.turbineTemperature}};
    return {{"goals", goals},
            {"reached", result.firings > 0 && result.isMet() ? QJsonValue(figures) : QJsonValue()},
            {"refusal", result.isMet() ? QJsonValue() : QJsonValue(result.refusal)},
            {"changes", changes},
            {"warnings", QJsonArray::fromStringList(result.warnings)},
            {"firings", result.firings}};
}

void printSizing(QTextStream &out, const SizingResult &result)
{
    if (!result.isMet()) {
        out << oneLine(result.refusal) << '\n';
        return;
    }
    for (const SizingResult::Change &change : result.changes) {
        const auto [label, from, to] = result.describe(change);
        out << SizeCommand::tr("%1, %2: %3 → %4")
                   .arg(oneLine(result.nameOf(change)), label, from, to)
            << '\n';
        if (!change.working.isEmpty())
            out << "    " << change.working << '\n';
    }
    if (!result.budget.empty())
        out << '\n' << SizeCommand::tr("Pressure budget") << '\n';
    for (const SizingResult::Pressure &line : result.budget) {
        out << "    "
            << SizeCommand::tr("%1: %2 of %3, from %4 to %5")
                   .arg(oneLine((line.part + ' ' + line.port).trimmed()),
                        formatValue(line.flow, Quantity::MassFlow), line.fluid,
                        formatValue(line.inlet, Quantity::Pressure),
                        formatValue(line.outlet, Quantity::Pressure))
            << '\n';
    }
    if (result.firings > 0)
        out << '\n' << result.summary() << '\n';
    for (const QString &warning : result.warnings)
        out << oneLine(warning) << '\n';
}

int sizeShip(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    if (parser.value("output").isEmpty())
        throw InputError(SizeCommand::tr("size needs -o OUT; see hardstart --help"));
    const GameState game = loadShip(findShip(parser.positionalArguments().front(), *mods.catalogue),
                                    mods.catalogue, Surroundings::TestStand, SavedState::Ignore);
    AtomicFile file(parser.value("output"));
    const std::optional<double> factor =
        measured(parser, "scale", Quantity::Number, goal_ranges::scale);
    const SizingResult result =
        factor ? scaledWhole(parser, game, *factor) : sizedToGoals(parser, game);
    if (result.isMet()) {
        GameState sized = GameState::withShip(game.catalogue, result.design, game.surroundings);
        sized.planet = game.planet;
        placeShip(sized, sized.player(), game.player().flight.launch);
        file.write(provenShip(sized));
        file.commit();
    }
    if (parser.isSet("json"))
        out << QJsonDocument(sizingToJson(result)).toJson();
    else
        printSizing(out, result);
    return result.isMet() ? 0 : exitOutOfReach;
}

} // namespace

Subcommand sizeCommand()
{
    return {
        .name = "size",
        .operands = {"FILE"},
        .summary =
            SizeCommand::tr("Sizes a ship's engines for some goals, and writes their sequences."),
        .options = {{QStringList{"output", "o"},
                     SizeCommand::tr("the file to write, also as -o; required"), "OUT"},
                    {"thrust", SizeCommand::tr("of all the engines together"), "F"},
                    {"chamber-pressure", SizeCommand::tr("at each main nozzle"), "P"},
                    {"mixture-ratio", SizeCommand::tr("oxidiser over fuel, by mass"), "R"},
                    {"area-ratio", SizeCommand::tr("of each main nozzle"), "E"},
                    {"turbine-temperature", SizeCommand::tr("at each turbine's inlet"), "T"},
                    {"burn-time",
                     SizeCommand::tr("size the tanks and batteries too, for this long"), "S"},
                    {"ambient", SizeCommand::tr("the air's pressure; vacuum by default"), "P"},
                    {"engine", SizeCommand::tr("only the engine of this nozzle"), "ID"},
                    {"keep", SizeCommand::tr("leave a part or a setting alone; may be repeated"),
                     "ID[.NAME]"},
                    {"scale", SizeCommand::tr("in place of goals: this many times the thrust"),
                     "K"},
                    {"json", SizeCommand::tr("print the result as JSON")}},
        .outputs = {"output"},
        .run = sizeShip};
}

} // namespace hardstart::cli
