#include "app/cli/subcommand.h"

#include "app/cli/progress.h"
#include "core/analysis/datasheet.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/sizing/review.h"
#include "core/storage/ship_file.h"
#include "core/storage/tunable_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hardstart::cli {
namespace {

struct CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

constexpr int exitProblems = 1;

QJsonObject problemToJson(const Problem &problem, const ShipDesign &design)
{
    QJsonObject object{{"part", problem.part}, {"message", problem.message}};
    if (!problem.cure)
        return object;
    const Cure &cure = *problem.cure;
    if (cure.pipe >= 0) {
        object.insert("cure",
                      QJsonObject{{"pipe", design.pipeIndex(cure.pipe)}, {"bore_m", cure.value}});
    } else {
        const PartType &type = *design.parts[design.partIndex(cure.part)].type;
        object.insert(
            "cure", QJsonObject{{"set", cure.part + '.' + cure.setting},
                                {"to", tunableToJson(type.tunables[type.tunableIndex(cure.setting)],
                                                     cure.value)}});
    }
    return object;
}

QJsonArray enginesToJson(const std::vector<Datasheet> &sheets)
{
    QJsonArray engines;
    for (const Datasheet &sheet : sheets) {
        for (const Datasheet::Nozzle &nozzle : sheet.nozzles) {
            engines.append(QJsonObject{{"nozzle", nozzle.id},
                                       {"engine", sheet.engine},
                                       {"thrust_n", nozzle.thrust},
                                       {"isp_s", sheet.specificImpulse},
                                       {"sea_level_isp_s", sheet.seaLevelImpulse},
                                       {"chamber_pressure_pa", nozzle.chamberPressure},
                                       {"mixture_ratio", nozzle.mixtureRatio},
                                       {"lowest_throttle", sheet.lowestThrottle}});
        }
    }
    return engines;
}

void printDatasheet(QTextStream &out, const Datasheet &sheet)
{
    constexpr int labelWidth = 62;
    out << CheckCommand::tr("Engine %1").arg(inQuotes(sheet.engine)) << '\n';
    std::optional<Figure::Section> section;
    for (const Figure &figure : sheet.figures) {
        if (std::exchange(section, figure.section) != figure.section)
            out << "  " << titleOf(figure.section) << '\n';
        const QString label =
            figure.part.isEmpty() ? figure.label : oneLine(figure.part) + ": " + figure.label;
        out << "    " << label.leftJustified(labelWidth) << ' ' << figure.text()
            << (figure.isUnusual() ? "  ! " + figure.usualText() : "") << '\n';
    }
    out << '\n';
}

QJsonObject toJson(const DesignReport &report, const Ship &ship)
{
    QJsonArray problems;
    for (const Problem &problem : report.problems)
        problems.append(problemToJson(problem, ship.design()));
    QJsonObject masses;
    for (size_t part = 0; part < ship.parts.size(); ++part)
        masses.insert(ship.design().parts[part].id, ship.parts[part].dryMass);
    const bool endless = report.ending == DesignReport::Ending::Endless;
    QJsonArray stages;
    for (const StageFigures &stage : report.stages) {
        stages.append(QJsonObject{{"delta_v_m_s", endless ? QJsonValue() : stage.deltaV},
                                  {"burn_time_s", endless ? QJsonValue() : stage.burnTime},
                                  {"thrust_n", stage.thrust},
                                  {"thrust_to_weight", stage.thrustToWeight},
                                  {"mass_kg", stage.mass},
                                  {"final_mass_kg", stage.finalMass}});
    }
    QJsonArray prospects;
    for (const Prospect &prospect : report.prospects)
        prospects.append(QJsonObject{{"good", prospect.isGood}, {"message", prospect.text}});
    const std::optional<Vec2> &centre = report.centreOfPressure;
    const QStringList endings{"spent", "endless", "unknown"};
    return {{"delta_v_m_s", endless ? QJsonValue() : report.deltaV},
            {"burn_time_s", endless ? QJsonValue() : report.burnTime},
            {"ending", endings[static_cast<int>(report.ending)]},
            {"thrust_n", report.thrust()},
            {"force_n", QJsonArray{report.force.x, report.force.y}},
            {"torque_n_m", report.torque},
            {"isp_s", report.specificImpulse},
            {"mass_kg", report.mass},
            {"final_mass_kg", report.finalMass},
            {"centre_of_mass_m", QJsonArray{report.centreOfMass.x, report.centreOfMass.y}},
            {"first_out", report.firstOut.isEmpty() ? QJsonValue() : report.firstOut},
            {"centre_of_pressure_m", centre ? QJsonArray{centre->x, centre->y} : QJsonValue()},
            {"stages", stages},
            {"prospects", prospects},
            {"part_mass_kg", masses},
            {"cautions", QJsonArray::fromStringList(report.cautions)},
            {"problems", problems}};
}

void printStages(QTextStream &out, const DesignReport &report)
{
    for (const StageFigures &stage :
         report.stages.size() > 1 ? report.stages : std::vector<StageFigures>()) {
        out << CheckCommand::tr(
                   "Stage %1: %2 in %3, from %4 to %5, with a thrust of %6 times its weight")
                   .arg(QString::number(stage.number + 1),
                        formatValue(stage.deltaV, Quantity::Speed),
                        formatValue(stage.burnTime, Quantity::Time),
                        formatValue(stage.mass, Quantity::Mass),
                        formatValue(stage.finalMass, Quantity::Mass),
                        QLocale().toString(stage.thrustToWeight, 'f', 2))
            << '\n';
    }
    for (const Prospect &prospect : report.prospects)
        out << prospect.text << '\n';
}

int check(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    const GameState game = loadShip(findShip(parser.positionalArguments().front(), *mods.catalogue),
                                    mods.catalogue, Surroundings::Space);
    DesignReport report;
    std::vector<Datasheet> sheets;
    {
        Progress progress(CheckCommand::tr("firing a copy"));
        runTogether(
            [&] {
                report = reviewOf(game, game.playerId, {},
                                  [&](double seconds) { progress.reach(seconds); });
                progress.say(CheckCommand::tr("firing each engine for its datasheet"));
            },
            [&] {
                if (parser.isSet("json") || parser.isSet("datasheet"))
                    sheets = datasheetsOf(game, game.player());
            });
    }
    if (parser.isSet("json")) {
        QJsonObject object = toJson(report, game.player());
        object.insert("engines", enginesToJson(sheets));
        out << QJsonDocument(object).toJson();
    } else {
        for (const Datasheet &sheet : sheets)
            printDatasheet(out, sheet);
        for (const auto &[label, value] : report.lines())
            out << label.leftJustified(26) << ' ' << oneLine(value) << '\n';
        out << '\n';
        printStages(out, report);
        if (report.problems.empty())
            out << report.verdict() << '\n';
        for (const Problem &problem : report.problems)
            out << oneLine(problem.part) << (problem.part.isEmpty() ? "" : ": ")
                << oneLine(problem.message) << '\n';
        for (const QString &caution : report.cautions)
            out << caution << '\n';
    }
    return report.problems.empty() ? 0 : exitProblems;
}

} // namespace

Subcommand checkCommand()
{
    return {.name = "check",
            .operands = {"FILE"},
            .summary = CheckCommand::tr("Predicts a ship's burn, and says what is wrong with it."),
            .options = {{"datasheet", CheckCommand::tr("print each engine's datasheet first")},
                        {"json", CheckCommand::tr("print the report as JSON")}},
            .run = check};
}

} // namespace hardstart::cli
