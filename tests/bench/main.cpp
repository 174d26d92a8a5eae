#include "core/storage/ship_file.h"
#include "core/world/world.h"
#include "tests/bench/epanet.h"
#include "tests/bench/ngspice.h"
#include "tests/bench/plain_newton.h"
#include "tests/bench/scripts.h"

#include <QCommandLineParser>
#include <QElapsedTimer>

#include <cstdio>
#include <numeric>
#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace hardstart;
using namespace hardstart::bench;

namespace {

constexpr int batchTicks = 30;
constexpr int batches = 5; // after one more to warm up

/// How far flows may differ, as a share of the largest.
constexpr double newtonTolerance = 0.001;
constexpr double epanetTolerance = 0.02;

struct OurRun {
    SolverRun solve;
    std::vector<double> tickSeconds;
    Conditions conditions;
    double loadSeconds = 0;
    double megabytes = 0;
    int unknowns = 0;
};

/// NaN where the C library does not tell.
double heapMegabytes()
{
#ifdef __GLIBC__
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
#else
    return qQNaN();
#endif
}

OurRun runHardstart(const WaterNetwork &network, const std::shared_ptr<const Catalogue> &catalogue)
{
    constexpr Surroundings stand = Surroundings::TestStand;
    const QByteArray file =
        writeShip(WorldState::withShip(catalogue, network.design(*catalogue), stand));
    const double heapBefore = heapMegabytes();
    QElapsedTimer timer;
    timer.start();
    World world(parseShip(file, catalogue, stand));
    OurRun run{.loadSeconds = timer.nsecsElapsed() * 1e-9};

    const auto atTank = [&] {
        return world.state()
            .ships.front()
            .cornerReading(network.corners[network.tankCorner])
            .value_or(FlowReading{});
    };
    for (int tick = 0; tick < (batches + 1) * batchTicks; ++tick) {
        const WorldProfile before = world.profile();
        world.step();
        run.solve.seconds.push_back(world.profile().solveSeconds - before.solveSeconds);
        run.tickSeconds.push_back(world.profile().tickSeconds - before.tickSeconds);
        run.conditions.tankPressures.push_back(atTank().pressure);
    }
    if (world.state().unconvergedTicks > 0)
        throw std::runtime_error("our solver did not converge");
    run.megabytes = heapMegabytes() - heapBefore;
    run.unknowns = world.profile().unknowns;
    run.conditions.density = atTank().fluid.density;
    run.conditions.viscosity = atTank().fluid.viscosity;
    for (int pipe = 0; pipe < std::ssize(network.pipes); ++pipe)
        run.solve.flows.push_back(world.state().ships.front().segmentReading(pipe, 0).flow);
    return run;
}

/// The median of the batches' means, which ignores a disturbed batch but no slow kind of tick.
double millisecondsPerTick(const std::vector<double> &seconds)
{
    std::vector<double> sums;
    for (auto first = seconds.begin() + batchTicks; first != seconds.end(); first += batchTicks)
        sums.push_back(std::accumulate(first, first + batchTicks, 0.0));
    std::ranges::sort(sums);
    return sums[sums.size() / 2] / batchTicks * 1e3;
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

bool measure(Shape shape, int corners, int supplies, quint32 seed, const QString &epanet)
{
    static const std::shared_ptr<const Catalogue> catalogue = Catalogue::load();
    const WaterNetwork network(shape, corners, supplies, seed);
    const OurRun ours = runHardstart(network, catalogue);
    std::printf("| %s | %d | %d | %d | %.1f | %.1f | %.3g | %.3g |",
                shape == Shape::Mesh ? "mesh" : "ship-like", corners, supplies, ours.unknowns,
                ours.loadSeconds * 1e3, ours.megabytes, millisecondsPerTick(ours.tickSeconds),
                millisecondsPerTick(ours.solve.seconds));
    bool agrees = compare(ours.solve, runPlainNewton(network, ours.conditions), newtonTolerance);
    if (!epanet.isEmpty())
        agrees &= compare(ours.solve, runEpanet(epanet, network, ours.conditions), epanetTolerance);
    std::printf("%s\n", agrees ? "" : " flows disagree");
    std::fflush(stdout);
    return agrees;
}

void printHeading(bool withEpanet)
{
    std::printf("| network | corners | supplies | unknowns | load, ms | heap, MB | tick, ms "
                "| solve, ms | Newton, ms | ratio | flows differ |%s\n%s|\n",
                withEpanet ? " EPANET, ms | ratio | flows differ |" : "",
                QByteArray("| --- ").repeated(withEpanet ? 14 : 11).constData());
}

bool measureAll(const QCommandLineParser &parser)
{
    const QString epanet = parser.value("epanet");
    bool agrees = true;
    printHeading(!epanet.isEmpty());
    for (const Shape shape : {Shape::ShipLike, Shape::Mesh}) {
        if (shape == Shape::Mesh && parser.isSet("no-mesh"))
            continue;
        for (const QString &size : parser.value("corners").split(',')) {
            const int corners = size.toInt();
            if (corners < 100)
                throw std::runtime_error("a network needs at least 100 corners");
            agrees &= measure(shape, corners, corners / 100, 1, epanet);
        }
        for (quint32 seed = 2; seed <= 4 && !epanet.isEmpty(); ++seed)
            agrees &= measure(shape, 1000, 12 * static_cast<int>(seed), seed, epanet);
    }
    return agrees;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Times the solver beside others, and checks that flows agree.");
    parser.addHelpOption();
    parser.addOptions({{"corners", "Sizes of network, with commas between.", "N", "100,1000,10000"},
                       {"no-mesh", "Leave out the full meshes."},
                       {"epanet", "Compare with this EPANET toolkit library too.", "LIBRARY"},
                       {"scripts", "Only time Lua parts beside built-in ones."},
                       {"ngspice", "Instead, have ngspice solve the examples' netlists."}});
    parser.process(application);
    try {
        if (parser.isSet("ngspice"))
            return compareWithNgspice() ? 0 : 1;
        const bool agrees = parser.isSet("scripts") || measureAll(parser);
        return compareScripts() && agrees ? 0 : 1;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "\n%s\n", error.what());
        return 2;
    }
}
