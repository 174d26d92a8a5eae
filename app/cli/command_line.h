#pragma once

#include <QStringList>
#include <QTextStream>

/// `arguments` start with the program's name, as QCoreApplication gives them.
namespace hardstart {

inline constexpr int exitBadInput = 2;

/// Whether the arguments ask for something that needs no display: a command such as `run`,
/// `--help` or `--version`. Otherwise they are for the window.
bool isHeadlessCommand(const QStringList &given);

/// Whether such a command draws text, and so needs a QGuiApplication.
bool needsFonts(const QStringList &arguments);

/// Carries out such a command and gives the exit status. Needs a QCoreApplication.
int runHeadlessCommand(const QStringList &arguments);
int runHeadlessCommand(const QStringList &arguments, QTextStream &out, QTextStream &errors);

} // namespace hardstart
