#include "app/cli/subcommand.h"

#include "core/analysis/netlist.h"
#include "core/base/files.h"
#include "core/base/json_node.h"
#include "core/base/names.h"
#include "core/game/game.h"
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

int exportShip(const QCommandLineParser &parser, const ModLibrary &mods, QTextStream & /*out*/)
{
    Game game(loadShip(findShip(parser.positionalArguments().front(), *mods.catalogue),
                       mods.catalogue, Surroundings::TestStand));
    const QStringList formats{"svg", "png", "spice"};
    const QString asked = required(parser, "to", "--to svg|png|spice");
    const QString format = formats.value(indexOfName(asked, formats));
    if (format.isEmpty())
        throw unknownName(ExportCommand::tr("format"), asked, formats);
    const double seconds =
        parser.isSet("seconds")
            ? JsonNode(parser.value("seconds"), "--seconds").measure(Quantity::Time, 0, longestRun)
            : 0;
    AtomicFile file(required(parser, "output", "-o OUT"));

    // Only a step solves the circuit, so a netlist needs at least one.
    const qint64 ticks =
        std::max<qint64>(std::llround(seconds / tickLength), format == "spice" ? 1 : 0);
    for (qint64 tick = 0; tick < ticks; ++tick)
        game.step();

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
            .summary = ExportCommand::tr("Writes a ship's schematic, or its circuit as a netlist."),
            .options = {{"to", ExportCommand::tr("svg, png or spice; required"), "FORMAT"},
                        {QStringList{"output", "o"},
                         ExportCommand::tr("the file to write, also as -o; required"), "OUT"},
                        {"seconds",
                         ExportCommand::tr("fire it on a test stand for this long first"), "S"}},
            .outputs = {"output"},
            .run = exportShip,
            .needsFonts = true};
}

} // namespace hardstart::cli
