#include "app/cli/subcommand.h"

#include "core/analysis/design_report.h"
#include "core/base/names.h"
#include "core/storage/ship_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hardstart::cli {
namespace {

struct CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

constexpr int exitProblems = 1;

QJsonObject toJson(const DesignReport &report)
{
    QJsonArray problems;
    for (const Problem &problem : report.problems)
        problems.append(QJsonObject{{"part", problem.part}, {"message", problem.message}});
    const bool endless = report.ending == DesignReport::Ending::Endless;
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
            {"problems", problems}};
}

int check(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    const GameState game = loadShip(findShip(parser.positionalArguments().front(), *mods.catalogue),
                                    mods.catalogue, Surroundings::Space);
    const DesignReport report = reportOn(game, game.playerId);
    if (parser.isSet("json")) {
        out << QJsonDocument(toJson(report)).toJson();
    } else {
        for (const auto &[label, value] : report.lines())
            out << label.leftJustified(26) << ' ' << oneLine(value) << '\n';
        out << '\n';
        if (report.problems.empty())
            out << report.verdict() << '\n';
        for (const Problem &problem : report.problems)
            out << oneLine(problem.part) << (problem.part.isEmpty() ? "" : ": ")
                << oneLine(problem.message) << '\n';
    }
    return report.problems.empty() ? 0 : exitProblems;
}

} // namespace

Subcommand checkCommand()
{
    return {.name = "check",
            .operands = {"FILE"},
            .summary = CheckCommand::tr("Predicts a ship's burn, and says what is wrong with it."),
            .options = {{"json", CheckCommand::tr("print the report as JSON")}},
            .run = check};
}

} // namespace hardstart::cli
