#pragma once

#include "core/mods/mod_library.h"

#include <QCommandLineParser>
#include <QTextStream>

namespace hardstart::cli {

/// One command of the command line, such as `run`. Its help is made from these.
struct Subcommand {
    QString name;
    QStringList operands; ///< all required, such as "FILE"
    QString summary;      ///< translated
    QList<QCommandLineOption> options;
    QStringList outputs;  ///< the options that name a file to write
    QString updatesInput; ///< the one of those, if any, that may name the file that is read
    /// Gives the exit status, or throws InputError.
    int (*run)(const QCommandLineParser &parser, const ModLibrary &mods,
               QTextStream &out) = nullptr;
    bool needsFonts = false;
    bool reportsOnMods = false; ///< so that their errors do not stop it
};

inline constexpr double longestRun = 1e7; // s

Subcommand runCommand();
Subcommand checkCommand();
Subcommand sizeCommand();
Subcommand exportCommand();
Subcommand partsCommand();
Subcommand playCommand();
Subcommand exploreCommand();
Subcommand enginesCommand();
Subcommand examplesCommand();
Subcommand modsCommand();

} // namespace hardstart::cli
