#include "tests/bench/scaling.h"

#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "tests/bench/median.h"
#include "tests/bench/solver_run.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace hardstart::bench {
namespace {

using namespace testing;

constexpr int repeats = 5;

/// Rows of valves whose pipes name only their ends, so that the router finds every corner.
QByteArray unroutedShip(int corners)
{
    constexpr int cornersPerPipe = 10; // about
    const int side = static_cast<int>(std::sqrt(corners / cornersPerPipe));
    QJsonArray parts;
    QJsonArray pipes;
    for (int index = 0; index < corners / cornersPerPipe; ++index) {
        const QString id = QString::number(index);
        const int column = index / side;
        parts.append(QJsonObject{{"id", id},
                                 {"type", "valve"},
                                 {"at", QJsonArray{4 * column, 5 * (index % side) - 2 * column}}});
        if (index % side > 0)
            pipes.append(QJsonObject{
                {"path", QJsonArray{id + ".outlet", QString::number(index - 1) + ".inlet"}}});
    }
    return QJsonDocument(QJsonObject{{"format", "hardstart-ship"},
                                     {"version", 1},
                                     {"parts", parts},
                                     {"pipes", pipes}})
        .toJson();
}

} // namespace

/// GNU time gives the peak of a process's memory, which a process cannot portably ask of another.
Cost costOf(const QString &path, int ticks)
{
    std::vector<double> seconds;
    std::vector<double> tickSeconds;
    double megabytes = 0;
    for (int round = 0; round < repeats; ++round) {
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start("time",
                      {"-f", "%M", QCoreApplication::applicationDirPath() + "/hardstart", "run",
                       path, "--seconds", QString::number(ticks * tickLength), "--json"});
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw std::runtime_error("the game did not run under GNU time: " +
                                     process.readAllStandardError().toStdString());
        seconds.push_back(timer.nsecsElapsed() * 1e-9);
        tickSeconds.push_back(
            QJsonDocument::fromJson(process.readAllStandardOutput())["solver"]["tick_s"]
                .toDouble() /
            ticks);
        // The game's reports of its progress come first.
        megabytes =
            process.readAllStandardError().trimmed().split('\n').last().toDouble() * 1024e-6;
    }
    return {median(seconds), megabytes, median(tickSeconds)};
}

void measureScaling()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("ship.json");
    const auto catalogue = loadCatalogue();
    std::printf("| corners | load and 1 tick, s | growth | load and 300 ticks, s | growth | tick, "
                "ms | growth | peak, MB | growth | routing, ms | growth |\n%s|\n",
                QByteArray("| --- ").repeated(11).constData());
    std::array<double, 5> before{};
    for (const int corners : {1000, 10'000, 100'000}) {
        saveShip(path, WaterNetwork(Shape::ShipLike, corners, corners / 100, 1).game(catalogue));
        const Cost whole = costOf(path, 300);
        const QByteArray unrouted = unroutedShip(corners);
        std::vector<double> routing;
        for (int round = 0; round < repeats; ++round) {
            QElapsedTimer timer;
            timer.start();
            parseShip(unrouted, catalogue, Surroundings::TestStand);
            routing.push_back(timer.nsecsElapsed() * 1e-6);
        }
        const std::array now{costOf(path, 1).seconds, whole.seconds, whole.tickSeconds * 1e3,
                             whole.megabytes, median(routing)};
        std::printf("| %d |", corners);
        for (size_t i = 0; i < now.size(); ++i)
            std::printf(before[i] > 0 ? " %.3g | %.1f× |" : " %.3g | |", now[i],
                        now[i] / before[i]);
        std::printf("\n");
        std::fflush(stdout);
        before = now;
    }
}

void measureEngine()
{
    constexpr double burn = 30; // s, from the start
    std::vector<double> speeds;
    speeds.reserve(repeats);
    for (int round = 0; round < repeats; ++round)
        speeds.push_back(
            burn /
            Firing::ofExample("staged-fuel-rich").run(burn).game.world().profile().tickSeconds());
    std::printf("staged-fuel-rich: %.0f× real time\n", median(speeds));
}

void compareEngine(const QString &other)
{
    constexpr int turns = 41;
    const auto secondsOf = [](const QString &program) {
        QProcess process;
        process.start(program, {"run", "staged-fuel-rich", "--seconds", "30", "--json"});
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw std::runtime_error(program.toStdString() + " did not run");
        return QJsonDocument::fromJson(process.readAllStandardOutput())["solver"]["tick_s"]
            .toDouble();
    };
    std::vector<double> ratios;
    for (int turn = 0; turn < turns; ++turn) {
        const double theirs = secondsOf(other);
        ratios.push_back(theirs / secondsOf(QCoreApplication::applicationDirPath() + "/hardstart"));
    }
    std::printf("staged-fuel-rich: %.2f× the speed of %s\n", median(ratios), qPrintable(other));
}

} // namespace hardstart::bench
