#include "tests/support/spice_solver.h"

#include "core/base/files.h"

#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace hardstart::testing {

QMap<QString, double> solveWithNgspice(const QString &netlist)
{
    // A raw file has all the digits that the listing drops.
    const QTemporaryDir folder;
    writeFile(folder.filePath("ship.cir"), netlist.toUtf8());

    QProcess ngspice;
    ngspice.setWorkingDirectory(folder.path());
    ngspice.setEnvironment(QProcess::systemEnvironment() << "SPICE_ASCIIRAWFILE=1");
    ngspice.start("ngspice", {"-n", "-b", "-r", "ship.raw", "ship.cir"});
    if (!ngspice.waitForFinished() || ngspice.exitCode() != 0)
        throw std::runtime_error("ngspice is missing, or failed: " +
                                 ngspice.readAllStandardError().toStdString());

    const QString raw = QString::fromUtf8(readFile(folder.filePath("ship.raw")));
    const auto words = [](const QString &text) { return text.simplified().split(' '); };
    // A variable is "index v(name) voltage", and the values follow the point's number.
    const QStringList variables = words(raw.section("\nVariables:", 1).section("Values:", 0, 0));
    const QStringList values = words(raw.section("Values:", 1));
    QMap<QString, double> volts;
    for (qsizetype index = 0; 3 * index + 2 < variables.size(); ++index) {
        if (const QString &name = variables[3 * index + 1]; name.startsWith("v("))
            volts.insert(name.mid(2).chopped(1), values.value(index + 1).toDouble());
    }
    return volts;
}

double disagreement(const QMap<QString, double> &ours, const QMap<QString, double> &theirs)
{
    if (ours.isEmpty() || theirs.keys() != ours.keys())
        throw std::runtime_error("ngspice solved other nodes than ours");
    double worst = 0;
    for (const auto &[name, pressure] : ours.asKeyValueRange()) {
        const double difference = std::abs(theirs[name] - pressure);
        worst = std::max(worst, std::isnan(difference) ? qInf() : difference);
    }
    return worst / std::ranges::max(ours.values());
}

} // namespace hardstart::testing
