#include "core/calculator/diagnostics.h"
#include "core/storage/ship_file.h"
#include "tests/support/plausibility.h"
#include "tests/support/registry.h"
#include "tests/support/soak.h"

#include <QCommandLineParser>

#include <cstdio>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr qint64 ticksPerUnconverged = 10'000;
constexpr int shipsPerFlip = 100;
constexpr double warpBound = 0.02;
/// Tanks of 20 to 1,000 litres. Smaller ones can empty within one tick.
constexpr double roomySize = 20;

void saveShrunk(const Ordeal &ordeal, const Ordeal::Result &result, const QString &path)
{
    const Ordeal least = ordeal.shrunk([&](const Ordeal::Result &each) {
        return result.fault.isEmpty() ? each.unconverged > 0 : !each.fault.isEmpty();
    });
    saveShip(path, least.start);
    std::printf("  shrunk to %s, with a command every quarter of a second:\n", qPrintable(path));
    for (const Command &command : least.commands)
        std::printf("    %s\n", qPrintable(describe(command).text));
}

bool soakWild(int first, int count, const QString &folder, bool isVerbose)
{
    qint64 ticks = 0;
    qint64 unconverged = 0;
    int faults = 0;
    int flowing = 0;
    for (int seed = first; seed < first + count; ++seed) {
        if (isVerbose)
            std::printf("seed %d\n", seed);
        std::fflush(stdout);
        const auto [ordeal, result] = Ordeal::ofSeed(seed);
        ticks += result.ticks;
        unconverged += result.unconverged;
        faults += result.fault.isEmpty() ? 0 : 1;
        flowing += result.flowed ? 1 : 0;
        if (result.fault.isEmpty() && result.unconverged == 0)
            continue;
        std::printf("seed %d: %lld unconverged; %s\n", seed, result.unconverged,
                    result.fault.isEmpty() ? "no fault" : qPrintable(result.fault));
        if (!folder.isEmpty())
            saveShrunk(ordeal, result, QString("%1/%2.json").arg(folder).arg(seed));
    }
    std::printf(
        "%d ships, of which %d expelled fluid and %d had a fault; %lld of %lld ticks unconverged\n",
        count, flowing, faults, unconverged, ticks);
    return faults == 0 && unconverged * ticksPerUnconverged < ticks && 2 * flowing > count;
}

/// Runs ships until their tanks are dry.
bool soakSensible(int first, int count, const QString &folder, SensibleShip (*make)(int))
{
    qint64 ticks = 0;
    qint64 unconverged = 0;
    int faults = 0;
    int flipping = 0;
    int dry = 0;
    double peak = 0;
    for (int seed = first; seed < first + count; ++seed) {
        const SensibleShip ship = make(seed);
        const Trial trial = Trial::of(ship);
        ticks += trial.ticks;
        unconverged += trial.unconverged;
        faults += trial.fault.isEmpty() ? 0 : 1;
        flipping += trial.flip.isEmpty() ? 0 : 1;
        dry += trial.ranDry ? 1 : 0;
        peak = std::max(peak, trial.peakShare);
        if (trial.fault.isEmpty() && trial.flip.isEmpty())
            continue;
        std::printf("seed %d: %s\n", seed,
                    qPrintable(trial.fault.isEmpty() ? trial.flip : trial.fault));
        if (!folder.isEmpty())
            saveShip(QString("%1/%2.json").arg(folder).arg(seed), ship.start);
    }
    std::printf(
        "%d ships, of which %d ran a tank dry, %d had a fault and %d flipped; %lld of %lld ticks "
        "unconverged\n",
        count, dry, faults, flipping, unconverged, ticks);
    if (peak > 0)
        std::printf("the highest pressure was %.4f of its source's\n", peak);
    return faults == 0 && flipping * shipsPerFlip <= count &&
           unconverged * ticksPerUnconverged < ticks && 4 * dry > count;
}

/// Gives the share of the errors that are within the bound.
double shareWithin(std::vector<double> errors, double bound, const char *what)
{
    std::ranges::sort(errors);
    const double share =
        static_cast<double>(std::ranges::upper_bound(errors, bound) - errors.begin()) /
        static_cast<double>(errors.size());
    std::printf(
        "%s: %.1f%% of ships within %g%%; median %.2f%%, nine in ten within %.2f%%, worst %.2f%%\n",
        what, 100 * share, 100 * bound, 100 * errors[errors.size() / 2],
        100 * errors[errors.size() * 9 / 10], 100 * errors.back());
    return share;
}

bool compareWithFinerSteps(int first, int count)
{
    std::vector<double> errors;
    constexpr double bound = 0.01;
    for (int seed = first; seed < first + count; ++seed) {
        errors.push_back(errorAgainstFinerSteps(SensibleShip::passive(seed, roomySize).start, 5));
        if (errors.back() > bound)
            std::printf("seed %d: a tank's pressure is %.1f%% off\n", seed, 100 * errors.back());
    }
    return shareWithin(errors, bound, "tank pressure against finer steps") >= 0.9;
}

bool compareWarpWithTicks(int first, int count)
{
    std::vector<double> readings;
    std::vector<double> times;
    for (int seed = first; seed < first + count; ++seed) {
        const WarpError error = errorOfWarp(SensibleShip::passive(seed, roomySize).start, 120);
        readings.push_back(error.reading);
        times.push_back(error.eventTime);
        if (error.reading > warpBound)
            std::printf("seed %d: %s is %.1f%% off\n", seed, qPrintable(error.where),
                        100 * error.reading);
    }
    const bool timesAgree = shareWithin(times, warpBound, "event times under warp") >= 0.95;
    return shareWithin(readings, warpBound, "readings under warp") >= 0.8 && timesAgree;
}

bool soak(const QCommandLineParser &parser)
{
    const int first = parser.value("first").toInt();
    const int count = std::max(1, parser.value("ships").toInt());
    const QString folder = parser.value("shrink");
    const QString kind = parser.value("kind");
    if (kind == "wild")
        return soakWild(first, count, folder, parser.isSet("verbose"));
    if (kind == "passive")
        return soakSensible(first, count, folder,
                            [](int seed) { return SensibleShip::passive(seed); });
    if (kind == "engines")
        return soakSensible(first, count, folder, SensibleShip::engine);
    if (kind == "finer")
        return compareWithFinerSteps(first, count);
    if (kind == "warp")
        return compareWarpWithTicks(first, count);
    throw std::invalid_argument("no such kind; see --help");
}

} // namespace

int main(int argc, char **argv)
{
    isolateFromUser();
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Runs seeded random ships, and checks what they do.");
    parser.addHelpOption();
    parser.addOptions(
        {{"kind", "wild, passive, engines, finer or warp.", "KIND", "wild"},
         {"ships", "How many.", "N", "10000"},
         {"first", "The first seed.", "SEED", "0"},
         {"shrink", "Save each troubled ship here; a wild one is cut down to what matters.",
          "FOLDER"},
         {"verbose", "Name each seed as it begins, to find a crash or a hang."}});
    parser.process(application);
    try {
        return soak(parser) ? 0 : 1;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
