#include "tests/bench/real_ships.h"

#include "core/game/game.h"
#include "core/sizing/review.h"
#include "core/storage/ship_file.h"
#include "tests/bench/median.h"
#include "tests/bench/scaling.h"
#include "tests/support/engine_layouts.h"
#include "tests/support/water_network.h"
#include "views/schematic/folding.h"
#include "views/schematic/layout.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

namespace hardstart::bench {
namespace {

using namespace testing;

template <typename Work>
double secondsOf(const Work &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) * 1e-9;
}

/// The mean over `ticks`, after the first, which also wires the circuit.
double secondsPerTick(const GameState &start, int ticks)
{
    Game game(start);
    game.step();
    const double seconds = secondsOf([&] {
        for (int tick = 0; tick < ticks; ++tick)
            game.step();
    });
    if (game.state().unconvergedTicks > 0)
        std::printf("(%lld ticks did not converge)\n", game.state().unconvergedTicks);
    return seconds / ticks;
}

GameState onStand(const ShipDesign &design)
{
    return GameState::withShip(builtInCatalogue(), design, Surroundings::TestStand);
}

void printGrowth(const QString &measure, double few, double many, const char *unit)
{
    std::printf("| %s | %.3g %s | %.3g %s | %.1f× |\n", qPrintable(measure), few, unit, many, unit,
                many / few);
    std::fflush(stdout);
}

void compareReports(const ShipDesign &one, const ShipDesign &hundred)
{
    DesignReport report;
    const auto secondsFor = [&report](const ShipDesign &design) {
        const GameState game = onStand(design);
        return secondsOf([&] { report = reviewOf(game, game.playerId); });
    };
    const double alone = median({secondsFor(one), secondsFor(one), secondsFor(one)});
    const double burnTime = report.burnTime;
    printGrowth("design report, 1 and 100 engines", alone, secondsFor(hundred), "s");
    printGrowth(report.ending == DesignReport::Ending::Spent ? "its burn time"
                                                             : "its burn time, a lower bound",
                burnTime, report.burnTime, "s");
}

double schematicSeconds(const ShipDesign &design)
{
    const GameState game = onStand(design);
    const auto layOut = [&] {
        const schematic::Folding folding(game.player(), *game.catalogue);
        const schematic::Layout layout(schematic::Graph(*folding.fold(game.player()).plan));
    };
    return median({secondsOf(layOut), secondsOf(layOut), secondsOf(layOut)});
}

GameState fleetOf(const ShipDesign &design, int count)
{
    constexpr double spacing = 1000; // m
    GameState game = GameState::withShip(builtInCatalogue(), design, Surroundings::Space);
    for (int index = 1; index < count; ++index)
        game.ship(game.addShip(design)).body.position.x = index * spacing;
    return game;
}

} // namespace

void measureFilling()
{
    constexpr int ticks = 120;
    constexpr int rounds = 5;
    const WaterNetwork network(Shape::ShipLike, 10'000, 100, 1);
    const Catalogue &catalogue = *builtInCatalogue();
    const GameState full = onStand(network.design(catalogue));
    std::printf("| ship-like, 10,000 corners | full of water | this | ratio |\n"
                "| --- | --- | --- | --- |\n");
    for (const auto &[name, fluid] :
         {std::pair("filling with water", "water"), {"nitrogen", "nitrogen"}}) {
        const GameState dry = onStand(network.dryDesign(catalogue, fluid));
        double usual = never;
        double filling = never;
        for (int round = 0; round < rounds; ++round) {
            usual = std::min(usual, secondsPerTick(full, ticks));
            filling = std::min(filling, secondsPerTick(dry, ticks));
        }
        printGrowth(name, usual * 1e3, filling * 1e3, "ms");
    }
}

void measureClusters()
{
    const ShipDesign engine = Firing::ofExample("gas-generator").ship().design();
    std::printf("| measure | few | many | ratio |\n| --- | --- | --- | --- |\n");
    printGrowth("schematic, 1 and 30 engines with their own tanks", schematicSeconds(engine),
                schematicSeconds(sideBySide(engine, 30)), "s");
    printGrowth("schematic, 1 and 30 engines on common tanks", schematicSeconds(sizedCluster(1)),
                schematicSeconds(sizedCluster(30)), "s");
    compareReports(sideBySide(engine, 1), sideBySide(engine, 100));

    const QTemporaryDir folder;
    const auto megabytesOf = [&](const GameState &game) {
        saveShip(folder.filePath("ship.json"), game);
        return costOf(folder.filePath("ship.json"), 60).megabytes;
    };
    printGrowth("memory, 15 and 150 engines", megabytesOf(onStand(sideBySide(engine, 15))),
                megabytesOf(onStand(sideBySide(engine, 150))), "MB");
    printGrowth("memory, 10 and 100 ships", megabytesOf(fleetOf(engine, 10)),
                megabytesOf(fleetOf(engine, 100)), "MB");
}

} // namespace hardstart::bench
