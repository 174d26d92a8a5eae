#include "app/cli/subcommand.h"

#include "app/cli/progress.h"
#include "core/analysis/netlist.h"
#include "core/analysis/thrust_curve.h"
#include "core/base/files.h"
#include "core/base/json_node.h"
#include "core/base/names.h"
#include "core/game/game.h"
#include "core/sizing/goals.h"
#include "core/storage/ship_file.h"
#include "views/schematic/export.h"

namespace hardstart::cli {
namespace {

struct ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)
};

QString required(const QCommandLineParser &parser, const QString &option, const QString &form)
{
    if (parser.value(option).isEmpty())
        throw InputError(ExportCommand::tr("export needs %1; see hardstart --help").arg(form));
    return parser.value(option);
}

/// In the order of ThrustCurve::Format.
QStringList curveFormats()
{
    return {"eng", "rse", "csv"};
}

int exportCurve(const QCommandLineParser &parser, const GameState &game, ThrustCurve::Format format,
                QTextStream &out)
{
    constexpr Range ambient = goal_ranges::ambientPressure;
    const double pressure = parser.isSet("ambient")
                                ? JsonNode(parser.value("ambient"), "--ambient")
                                      .measure(Quantity::Pressure, ambient.least, ambient.most)
                                : atmosphere;
    AtomicFile file(required(parser, "output", "-o OUT"));
    const ThrustCurve curve = [&] {
        const Progress progress(ExportCommand::tr("firing a copy"));
        return ThrustCurve::of(game.catalogue, game.player(), pressure);
    }();
    file.write(curve.exported(format));
    file.commit();
    if (!curve.failure.isEmpty())
        out << ExportCommand::tr("The curve includes a failure. %1").arg(oneLine(curve.failure))
            << '\n';
    return 0;
}

int exportShip(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream &out)
{
    Game game(loadShip(findShip(parser.positionalArguments().front(), *mods.catalogue),
                       mods.catalogue, Surroundings::TestStand));
    const QStringList formats = QStringList{"svg", "png", "spice"} + curveFormats();
    const QString asked = required(parser, "to", "--to " + formats.join('|'));
    const QString format = formats.value(indexOfName(asked, formats));
    if (format.isEmpty())
        throw unknownName(ExportCommand::tr("format"), asked, formats);
    const qsizetype curveFormat = curveFormats().indexOf(format);
    if (const QString unused = curveFormat < 0 ? "ambient" : "seconds"; parser.isSet(unused))
        throw InputError(ExportCommand::tr("--%1 cannot go with --to %2").arg(unused, format));
    if (curveFormat >= 0)
        return exportCurve(parser, game.state(), static_cast<ThrustCurve::Format>(curveFormat),
                           out);
    const double seconds =
        parser.isSet("seconds")
            ? JsonNode(parser.value("seconds"), "--seconds").measure(Quantity::Time, 0, longestRun)
            : 0;
    AtomicFile file(required(parser, "output", "-o OUT"));

    // Only a step solves the circuit, so a netlist needs at least one.
    const qint64 ticks =
        std::max<qint64>(std::llround(seconds / tickLength), format == "spice" ? 1 : 0);
    Progress progress(ExportCommand::tr("running"));
    for (qint64 tick = 1; tick <= ticks; ++tick) {
        game.step();
        progress.reach(static_cast<double>(tick) * tickLength, seconds);
    }
    progress.say(ExportCommand::tr("drawing"));

    if (format == "spice")
        file.write(spiceNetlist(game).toUtf8());
    else
        file.write(schematic::exported(game.state(), format == "svg" ? schematic::Format::Svg
                                                                     : schematic::Format::Png));
    file.commit();
    return 0;
}

} // namespace

Subcommand exportCommand()
{
    return {.name = "export",
            .operands = {"FILE"},
            .summary = ExportCommand::tr(
                "Writes a ship's schematic, its circuit as a netlist, or its thrust curve."),
            .options =
                {{"to", ExportCommand::tr("svg, png, spice, eng, rse or csv; required"), "FORMAT"},
                 {QStringList{"output", "o"},
                  ExportCommand::tr("the file to write, also as -o; required"), "OUT"},
                 {"seconds", ExportCommand::tr("fire it on a test stand for this long first"), "S"},
                 {"ambient",
                  ExportCommand::tr("the air's pressure, for a thrust curve; sea level by default"),
                  "P"}},
            .outputs = {"output"},
            .run = exportShip,
            .needsFonts = true};
}

} // namespace hardstart::cli
