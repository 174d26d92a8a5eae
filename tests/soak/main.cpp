#include "core/calculator/diagnostics.h"
#include "core/storage/ship_file.h"
#include "tests/support/registry.h"
#include "tests/support/soak.h"

#include <QCommandLineParser>

#include <cstdio>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr qint64 ticksPerUnconverged = 10'000;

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

bool soak(int first, int count, const QString &folder, bool isVerbose)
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

} // namespace

int main(int argc, char **argv)
{
    isolateFromUser();
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Runs seeded random ships under random commands and edits.");
    parser.addHelpOption();
    parser.addOptions(
        {{"ships", "How many.", "N", "10000"},
         {"first", "The first seed.", "SEED", "0"},
         {"shrink", "Save each troubled ship here, cut down to what matters.", "FOLDER"},
         {"verbose", "Name each seed as it begins, to find a crash or a hang."}});
    parser.process(application);
    try {
        return soak(parser.value("first").toInt(), parser.value("ships").toInt(),
                    parser.value("shrink"), parser.isSet("verbose"))
                   ? 0
                   : 1;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
