#include "tests/bench/sizing.h"

#include "tests/bench/median.h"
#include "tests/support/engine_layouts.h"

#include <QElapsedTimer>

#include <cstdio>

namespace hardstart::bench {
namespace {

using namespace testing;

SizingResult sized(const ShipDesign &design, const EngineGoals &goals)
{
    return sizeEngine(ShipPlan(design, *builtInCatalogue()), builtInCatalogue(), goals);
}

void timeSizing()
{
    constexpr int rounds = 5;
    const ShipDesign stripped = strippedExample("gas-generator");
    std::vector<double> ratios;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        const SizingResult result = sized(stripped, {.thrust = 2e4, .burnTime = 60});
        const auto sizing = static_cast<double>(timer.nsecsElapsed());
        timer.start();
        Firing(GameState::withShip(builtInCatalogue(), result.design, Surroundings::TestStand))
            .run(20);
        ratios.push_back(sizing / static_cast<double>(timer.nsecsElapsed()));
    }
    std::printf("\nSizing a gas generator takes as long as %.1f of its own 20 s firings.\n",
                median(ratios));
}

} // namespace

bool measureSizing(int jobs)
{
    constexpr double tolerance = 0.02;
    int wrong = 0;
    std::printf(
        "| layout | met | refused | wrong | firings, median |\n| --- | --- | --- | --- | --- |\n");
    for (const QString &layout : SizingJob::layouts()) {
        std::array<int, 3> counts{};
        std::vector<double> firings;
        for (int seed = 0; seed < jobs; ++seed) {
            const SizingJob job = SizingJob::drawn(layout, seed);
            const SizingResult result = sized(job.design, job.goals);
            const SizedBurn burn =
                result.isMet() ? burnOf(result.design, result.goals) : SizedBurn();
            const bool isWrong = burn.stray > tolerance || !burn.failures.isEmpty();
            ++counts.at(!result.isMet() ? 1 : isWrong ? 2 : 0);
            firings.push_back(result.firings);
            if (isWrong || !result.isMet()) {
                std::fprintf(
                    stderr, "%s: %s\n", qPrintable(job.description),
                    qPrintable(
                        isWrong
                            ? QString("strays by %1 %2").arg(burn.stray).arg(burn.failures.value(0))
                            : result.refusal));
            }
        }
        std::printf("| %s | %d | %d | %d | %.0f |\n", qPrintable(layout), counts[0], counts[1],
                    counts[2], median(firings));
        wrong += counts[2];
    }
    timeSizing();
    return wrong == 0;
}

} // namespace hardstart::bench
