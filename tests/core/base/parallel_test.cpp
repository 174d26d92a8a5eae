#include "core/analysis/flow_studies.h"
#include "core/base/parallel.h"
#include "core/storage/ship_file.h"
#include "tests/support/engine_layouts.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <latch>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

template <typename Work>
auto onCores(int count, const Work &work)
{
    const auto restore = qScopeGuard([before = useCores(count)] { useCores(before); });
    return work();
}

GameState rowOf(const QString &example, int copies)
{
    return GameState::withShip(builtInCatalogue(),
                               sideBySide(Firing::ofExample(example).ship().design(), copies),
                               Surroundings::TestStand);
}

} // namespace

class ParallelTest : public QObject
{
    Q_OBJECT

private slots:
    /// None can finish until all three have begun, so on fewer threads it would hang.
    void workRunsAtOnceAndIsTakenInOrder()
    {
        std::latch begun(3);
        std::vector<size_t> taken;
        onCores(3, [&] {
            takeInOrder(
                3, {},
                [&](size_t index, const std::stop_token &) {
                    begun.arrive_and_wait();
                    return index;
                },
                [&](size_t index) {
                    taken.push_back(index);
                    return true;
                });
        });
        QCOMPARE(taken, (std::vector<size_t>{0, 1, 2}));
    }

    void onlyAnErrorThatIsReachedIsThrown()
    {
        const auto until = [](size_t last) {
            takeInOrder(
                20, {},
                [](size_t index, const std::stop_token &) {
                    if (index >= 5)
                        throw InputError(QString::number(index));
                    return index;
                },
                [last](size_t index) { return index < last; });
        };
        for (const int cores : {1, 4}) {
            QCOMPARE(refusalOf([&] { onCores(cores, [&] { until(4); }); }), QString());
            QCOMPARE(refusalOf([&] { onCores(cores, [&] { until(19); }); }), "5");
        }
    }

    void manyNetworksGiveTheSameStateOnAnyNumberOfCores()
    {
        const GameState start = rowOf("gas-generator", 24);
        const auto fire = [&] { return writeShip(Firing(start).run(2).game.state()); };
        QCOMPARE(onCores(4, fire), onCores(1, fire));
    }

    void aSweepGivesTheSamePointsOnAnyNumberOfCores()
    {
        const GameState state = rowOf("cold-gas", 1);
        const QString nozzle = state.player().plan->engines().front().name;
        const auto sweep = [&] {
            std::vector<double> thrusts;
            Sweep{nozzle + ".throat_m", &Ship::thrust, 0.001, 0.004, 7}.run(
                state.catalogue, *state.player().plan,
                [&](const Sweep::Point &point) { thrusts.push_back(point.reading.value_or(0)); });
            return thrusts;
        };
        const std::vector<double> alone = onCores(1, sweep);
        QCOMPARE(alone.size(), 7U);
        QVERIFY(alone.back() > alone.front());
        QCOMPARE(onCores(4, sweep), alone);
    }

    void theSizerGivesTheSameEngineOnAnyNumberOfCores()
    {
        const ShipPlan plan(strippedExample("staged-ox-rich"), *builtInCatalogue());
        const auto size = [&] {
            return sizeEngine(plan, builtInCatalogue(),
                              {.thrust = 3e3, .chamberPressure = 1.2e7, .burnTime = 25});
        };
        const SizingResult alone = onCores(1, size);
        const SizingResult shared = onCores(4, size);
        QCOMPARE(shared.refusal, alone.refusal);
        QCOMPARE(shared.firings, alone.firings);
        QVERIFY(shared.design == alone.design);
    }
};

HARDSTART_TEST(ParallelTest)
#include "parallel_test.moc"
