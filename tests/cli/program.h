#pragma once

#include "app/cli/command_line.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace hardstart::testing {

struct Outcome {
    int status = 0;
    QString out;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the command line within this process.
inline Outcome program(const QStringList &arguments)
{
    Outcome outcome;
    QTextStream out(&outcome.out);
    QTextStream errors(&outcome.errors);
    const int status = runHeadlessCommand(QStringList{"hardstart"} + arguments, out, errors);
    return {status, outcome.out, outcome.errors};
}

} // namespace hardstart::testing
