#include "tests/bench/ngspice.h"

#include "core/analysis/netlist.h"
#include "core/game/game.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "tests/support/spice_solver.h"

#include <QFileInfo>

#include <cstdio>

namespace hardstart::bench {
namespace {

constexpr double tolerance = 1e-5; // of the highest pressure

double disagreement(const Game &game)
{
    const QMap<QString, double> ours = game.world().solvedNodes();
    return ours.isEmpty()
               ? 0
               : testing::disagreement(ours, testing::solveWithNgspice(spiceNetlist(game)));
}

} // namespace

bool compareWithNgspice()
{
    const std::shared_ptr<const Catalogue> catalogue = loadCatalogue();
    bool agrees = true;
    std::printf("%-20s %5s %6s %s\n", "ship", "s", "nodes", "difference / highest pressure");
    for (const Example &example : examples()) {
        Game game(loadShip(example.path, catalogue, Surroundings::TestStand));
        for (const int seconds : {1, 5, 25}) {
            while (game.state().ticks < qRound(seconds / tickLength))
                game.step();
            const double share = disagreement(game);
            agrees &= share <= tolerance;
            std::printf("%-20s %5d %6d %.1e%s\n", qPrintable(QFileInfo(example.path).baseName()),
                        seconds, static_cast<int>(game.world().solvedNodes().size()), share,
                        share <= tolerance ? "" : "  TOO FAR");
        }
    }
    return agrees;
}

} // namespace hardstart::bench
