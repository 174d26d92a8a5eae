#include "app/cli/command_line.h"

#include "app/cli/subcommand.h"
#include "core/base/names.h"
#include "core/storage/stored_names.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hardstart {
namespace {

using cli::Subcommand;

struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

QCommandLineOption modsOption()
{
    return {"mods", CommandLine::tr("also load this mod, or folder of mods; may be repeated"),
            "DIR"};
}

std::vector<Subcommand> subcommands()
{
    std::vector all{cli::runCommand(),     cli::checkCommand(),   cli::sizeCommand(),
                    cli::exportCommand(),  cli::partsCommand(),   cli::playCommand(),
                    cli::exploreCommand(), cli::enginesCommand(), cli::examplesCommand(),
                    cli::modsCommand()};
    for (Subcommand &command : all)
        command.options << modsOption();
    return all;
}

/// `--mods` is for every command, so it may stand before the command's name too.
QStringList withModsLast(QStringList arguments)
{
    QStringList leading;
    while (arguments.value(1).startsWith("--mods") && arguments.size() > 2) {
        leading << arguments.takeAt(1);
        if (!leading.last().contains('='))
            leading << arguments.takeAt(1);
    }
    return arguments + leading;
}

bool asksForHelp(const QStringList &arguments)
{
    return arguments.contains("--help") || arguments.contains("-h") || arguments.value(1) == "help";
}

bool asksForVersion(const QStringList &arguments)
{
    return arguments.contains("--version") || arguments.contains("-v");
}

void printOption(QTextStream &out, const QCommandLineOption &option)
{
    const QString form = "--" + option.names().front() + ' ' + option.valueName();
    out << "    " << form.leftJustified(21) << ' ' << option.description() << '\n';
}

void printUsage(QTextStream &out, const Subcommand &command)
{
    out << "hardstart " << (QStringList{command.name} + command.operands).join(' ') << " ["
        << CommandLine::tr("options") << "]\n  " << command.summary << '\n';
    for (const QCommandLineOption &option : command.options)
        printOption(out, option);
}

void printHelp(QTextStream &out)
{
    out << CommandLine::tr("Hardstart: plumb a spaceship, fire it and fly it.") << "\n\n"
        << "hardstart [FILE] [" << CommandLine::tr("options") << "]\n  "
        << CommandLine::tr("Opens the window. Only this needs a display.") << '\n';
    printOption(out,
                {"screenshot", CommandLine::tr("run 3 seconds, save the window and exit"), "PNG"});
    printOption(
        out, {"film", CommandLine::tr("before a screenshot, save 4 seconds of frames"), "FOLDER"});
    printOption(
        out,
        {"poster", CommandLine::tr("save a poster of the ship, as PNG or PDF, and exit"), "FILE"});
    printOption(out,
                {"contact-sheet", CommandLine::tr("save a picture of many ships and exit"), "PNG"});
    printOption(out, {"layout", CommandLine::tr("begin in design, fly or debug"), "NAME"});
    printOption(out,
                {"show", CommandLine::tr("bring up a pane, such as schematic or report"), "PANE"});
    printOption(out, modsOption());
    for (const Subcommand &command : subcommands()) {
        out << '\n';
        printUsage(out, command);
    }
    out << "\nhardstart --help\nhardstart --version\n\n"
        << CommandLine::tr(
               "FILE is a ship file, or the name of an example such as cold-gas.\n"
               "Exit status: 0 when done, 1 when a check finds problems, 2 for bad input.")
        << '\n';
}

/// Refuses an output that would write over the input or over another output.
void checkOutputs(const Subcommand &command, const QCommandLineParser &parser)
{
    const auto placeOf = [](const QFileInfo &file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    const QFileInfo input(parser.positionalArguments().value(0));
    QStringList taken;
    for (const QString &option : command.outputs) {
        if (!parser.isSet(option))
            continue;
        const QFileInfo output(parser.value(option));
        if (output.filePath().isEmpty())
            throw InputError(CommandLine::tr("--%1 needs the name of a file").arg(option));
        const bool isInput = input.isFile() && placeOf(input) == placeOf(output);
        if ((isInput && option != command.updatesInput) || taken.contains(placeOf(output))) {
            throw InputError(CommandLine::tr("--%1 would write over %2; name another file")
                                 .arg(option, output.filePath()));
        }
        taken << placeOf(output);
    }
}

int runSubcommand(const Subcommand &command, const QStringList &arguments, QTextStream &out,
                  QTextStream &errors)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    if (!parser.parse(arguments.mid(1))) { // the command's name stands in for the program's
        if (parser.unknownOptionNames().isEmpty())
            throw InputError(parser.errorText());
        QStringList known;
        for (const QCommandLineOption &option : command.options)
            known << "--" + option.names().front();
        const QString name = parser.unknownOptionNames().front();
        throw unknownName(CommandLine::tr("option"), (name.size() > 1 ? "--" : "-") + name, known);
    }
    const QStringList operands = parser.positionalArguments();
    if (operands.size() < command.operands.size()) {
        throw InputError(CommandLine::tr("%1 needs %2; see hardstart --help")
                             .arg(command.name, command.operands[operands.size()]));
    }
    if (operands.size() > command.operands.size()) {
        throw InputError(CommandLine::tr("%1 is one argument too many; see hardstart --help")
                             .arg(inQuotes(operands[command.operands.size()])));
    }
    checkOutputs(command, parser);
    const ModLibrary mods = ModLibrary::load(parser.values("mods"));
    for (const QString &error : command.reportsOnMods ? QStringList() : mods.requireNamed())
        errors << "hardstart: " << CommandLine::tr("a mod is left out: %1").arg(error) << Qt::endl;
    return command.run(parser, mods, out);
}

int dispatch(const QStringList &arguments, QTextStream &out, QTextStream &errors)
{
    const std::vector<Subcommand> commands = subcommands();
    const int index = indexOfName(arguments.value(1), namesOf(commands));
    if (asksForHelp(arguments)) {
        if (index < 0)
            printHelp(out);
        else
            printUsage(out, commands[index]);
        return 0;
    }
    if (asksForVersion(arguments)) {
        out << "hardstart " HARDSTART_VERSION "\n";
        return 0;
    }
    if (index < 0)
        throw unknownName(CommandLine::tr("command"), arguments.value(1), namesOf(commands));
    return runSubcommand(commands[index], arguments, out, errors);
}

} // namespace

bool isHeadlessCommand(const QStringList &given)
{
    const QStringList arguments = withModsLast(given);
    // The window takes one file, so two words in a row are a command, if only a misspelt one.
    const bool twoWords =
        arguments.size() > 2 && !arguments[1].startsWith('-') && !arguments[2].startsWith('-');
    return twoWords || asksForHelp(arguments) || asksForVersion(arguments) ||
           indexOfName(arguments.value(1), namesOf(subcommands())) >= 0;
}

bool needsFonts(const QStringList &arguments)
{
    const std::vector<Subcommand> commands = subcommands();
    const int index = indexOfName(withModsLast(arguments).value(1), namesOf(commands));
    return index >= 0 && commands[index].needsFonts;
}

int runHeadlessCommand(const QStringList &arguments)
{
    QTextStream out(stdout);
    QTextStream errors(stderr);
    return runHeadlessCommand(arguments, out, errors);
}

int runHeadlessCommand(const QStringList &arguments, QTextStream &out, QTextStream &errors)
{
    try {
        const int status = dispatch(withModsLast(arguments), out, errors);
        out.flush();
        if (out.status() != QTextStream::Ok)
            throw InputError(CommandLine::tr("the output cannot be written"));
        return status;
    } catch (const InputError &error) {
        errors << "hardstart: " << error.message() << Qt::endl;
        return exitBadInput;
    }
}

} // namespace hardstart
