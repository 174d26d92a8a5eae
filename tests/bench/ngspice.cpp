#include "tests/bench/ngspice.h"

#include "core/storage/files.h"
#include "core/storage/ship_file.h"
#include "core/world/netlist.h"
#include "core/world/world.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace hardstart::bench {
namespace {

constexpr double tolerance = 1e-5; // of the highest pressure

/// Volts by node. They come from a raw file, which has all the digits that the listing drops.
QMap<QString, double> solveWithNgspice(const QString &netlist)
{
    const QTemporaryDir folder;
    AtomicFile file(folder.filePath("ship.cir"));
    file.write(netlist.toUtf8());
    file.commit();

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

/// The largest difference, as a share of the highest pressure.
double disagreement(const World &world)
{
    const QMap<QString, double> ours = world.solvedNodes();
    if (ours.isEmpty())
        return 0;
    const QMap<QString, double> theirs = solveWithNgspice(spiceNetlist(world));
    if (theirs.keys() != ours.keys())
        throw std::runtime_error("ngspice solved other nodes than ours");
    double worst = 0;
    for (const auto &[name, pressure] : ours.asKeyValueRange())
        worst = std::max(worst, std::abs(theirs[name] - pressure));
    return worst / std::ranges::max(ours.values());
}

} // namespace

bool compareWithNgspice()
{
    const std::shared_ptr<const Catalogue> catalogue = Catalogue::load();
    bool agrees = true;
    std::printf("%-20s %5s %6s %s\n", "ship", "s", "nodes", "difference / highest pressure");
    for (const Example &example : examples()) {
        World world(loadShip(example.path, catalogue, Surroundings::TestStand));
        for (const int seconds : {1, 5, 25}) {
            while (world.state().ticks < qRound(seconds / tickLength))
                world.step();
            const double share = disagreement(world);
            agrees &= share <= tolerance;
            std::printf("%-20s %5d %6d %.1e%s\n", qPrintable(QFileInfo(example.path).baseName()),
                        seconds, static_cast<int>(world.solvedNodes().size()), share,
                        share <= tolerance ? "" : "  TOO FAR");
        }
    }
    return agrees;
}

} // namespace hardstart::bench
