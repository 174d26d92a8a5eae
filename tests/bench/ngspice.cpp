#include "tests/bench/ngspice.h"

#include "core/storage/ship_file.h"
#include "core/world/netlist.h"
#include "core/world/world.h"
#include "tests/support/spice_solver.h"

#include <QFileInfo>

#include <cstdio>

namespace hardstart::bench {
namespace {

constexpr double tolerance = 1e-5; // of the highest pressure

double disagreement(const World &world)
{
    const QMap<QString, double> ours = world.solvedNodes();
    return ours.isEmpty()
               ? 0
               : testing::disagreement(ours, testing::solveWithNgspice(spiceNetlist(world)));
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
