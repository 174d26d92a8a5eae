#include "tests/bench/networks.h"

#include "core/game/game.h"
#include "core/scripting/catalogue_loader.h"
#include "tests/bench/epanet.h"
#include "tests/bench/median.h"
#include "tests/bench/plain_newton.h"

#include <cstdio>
#include <numeric>

namespace hardstart::bench {
namespace {

constexpr int batchTicks = 30;
constexpr int rounds = 7;
constexpr int batches = 5; // after one more to warm up

/// How far flows may differ, as a share of the largest.
constexpr double newtonTolerance = 0.001;
constexpr double epanetTolerance = 0.02;

struct OurRun {
    SolverRun solve;
    std::vector<double> tickSeconds;
    Conditions conditions;
    int unknowns = 0;
};

OurRun runHardstart(const WaterNetwork &network, const std::shared_ptr<const Catalogue> &catalogue)
{
    Game game(network.game(catalogue));
    OurRun run;
    const auto atTank = [&] {
        return game.state()
            .player()
            .cornerReading(network.corners[network.tankCorner])
            .value_or(FlowReading{});
    };
    for (int tick = 0; tick < (batches + 1) * batchTicks; ++tick) {
        const WorldProfile before = game.world().profile();
        game.step();
        run.solve.seconds.push_back(game.world().profile().solveSeconds() - before.solveSeconds());
        run.tickSeconds.push_back(game.world().profile().tickSeconds() - before.tickSeconds());
        run.conditions.tankPressures.push_back(atTank().pressure);
    }
    if (game.state().unconvergedTicks > 0)
        throw std::runtime_error("our solver did not converge");
    run.unknowns = game.world().profile().unknowns;
    run.conditions.density = atTank().fluid.density;
    run.conditions.viscosity = atTank().fluid.viscosity;
    for (int pipe = 0; pipe < std::ssize(network.pipes); ++pipe)
        run.solve.flows.push_back(game.state().player().segmentReading(pipe, 0).flow);
    return run;
}

/// The median of the batches' means, which ignores a disturbed batch but no slow kind of tick.
double millisecondsPerTick(const std::vector<double> &seconds)
{
    std::vector<double> sums;
    for (auto first = seconds.begin() + batchTicks; first != seconds.end(); first += batchTicks)
        sums.push_back(std::accumulate(first, first + batchTicks, 0.0));
    return median(sums) / batchTicks * 1e3;
}

/// Prints the other solver's time, its ratio to ours and the worst difference in flow, and says
/// whether that is within the tolerance.
bool compare(const SolverRun &ours, const SolverRun &other, double tolerance)
{
    double largest = 0;
    double worst = 0;
    for (size_t i = 0; i < ours.flows.size(); ++i) {
        largest = std::max(largest, std::abs(other.flows[i]));
        worst = std::max(worst, std::abs(ours.flows[i] - other.flows[i]));
    }
    const double time = millisecondsPerTick(other.seconds);
    std::printf(" %.3g | %.1f× | %.3f%% |", time, time / millisecondsPerTick(ours.seconds),
                100 * worst / largest);
    return worst <= tolerance * largest;
}

bool measure(Shape shape, int corners, const QString &epanet)
{
    static const std::shared_ptr<const Catalogue> catalogue = loadCatalogue();
    const WaterNetwork network(shape, corners, corners / 100, 1);
    // The two take turns, and each keeps its best: other work on the machine only ever adds time.
    OurRun ours;
    SolverRun theirs;
    const auto isBetter = [](const SolverRun &run, const SolverRun &best) {
        return best.seconds.empty() ||
               millisecondsPerTick(run.seconds) < millisecondsPerTick(best.seconds);
    };
    for (int round = 0; round < (corners > 10'000 ? 1 : rounds); ++round) {
        if (OurRun run = runHardstart(network, catalogue); isBetter(run.solve, ours.solve))
            ours = std::move(run);
        if (epanet.isEmpty())
            continue;
        if (SolverRun run = runEpanet(epanet, network, ours.conditions); isBetter(run, theirs))
            theirs = std::move(run);
    }
    std::printf("| %s | %d | %d | %.3g | %.3g |", shape == Shape::Mesh ? "mesh" : "ship-like",
                corners, ours.unknowns, millisecondsPerTick(ours.tickSeconds),
                millisecondsPerTick(ours.solve.seconds));
    bool agrees = compare(ours.solve, runPlainNewton(network, ours.conditions), newtonTolerance);
    if (!epanet.isEmpty()) {
        agrees &= compare(ours.solve, theirs, epanetTolerance);
        std::printf(" %.1f× |",
                    millisecondsPerTick(theirs.seconds) / millisecondsPerTick(ours.tickSeconds));
    }
    std::printf("%s\n", agrees ? "" : " flows disagree");
    std::fflush(stdout);
    return agrees;
}

void printHeading(bool withEpanet)
{
    std::printf("| network | corners | unknowns | tick, ms "
                "| solve, ms | Newton, ms | ratio | flows differ |%s\n%s|\n",
                withEpanet ? " EPANET, ms | ratio | flows differ | EPANET over our tick |" : "",
                QByteArray("| --- ").repeated(withEpanet ? 12 : 8).constData());
}

} // namespace

bool compareNetworks(const QStringList &sizes, bool withMeshes, const QString &epanet)
{
    bool agrees = true;
    printHeading(!epanet.isEmpty());
    for (const Shape shape : {Shape::ShipLike, Shape::Mesh}) {
        for (const QString &size : shape == Shape::Mesh && !withMeshes ? QStringList() : sizes) {
            const int corners = size.toInt();
            if (corners < 100)
                throw std::runtime_error("a network needs at least 100 corners");
            agrees &= measure(shape, corners, epanet);
        }
    }
    return agrees;
}

} // namespace hardstart::bench
