#include "core/storage/ship_file.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"
#include "tests/support/soak.h"

using namespace hardstart;
using namespace hardstart::testing;

/// The soak runs hundreds more.
class RandomShipsTest : public QObject
{
    Q_OBJECT

private slots:
    void continueExactlyFromASave()
    {
        for (int seed = 0; seed < 40; ++seed) {
            RandomShip random(seed);
            Firing firing(random.game());
            for (int round = 0; round < 4; ++round)
                random.meddleWith(firing.run(0.3).game);
            Firing copy(parsed(writeShip(firing.game.state())));
            QVERIFY2(writeShip(copy.run(1).game.state()) == writeShip(firing.run(1).game.state()),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void anOrdealShrinksToWhatMatters()
    {
        const Ordeal whole{Rig()
                               .tank("bottle", 0.1, gasAt("nitrogen", 2e6))
                               .part("spare", "valve")
                               .part("jet", "nozzle")
                               .pipe({"bottle.gas", "jet.inlet"})
                               .build(),
                           {Repair{}}};
        const Ordeal least =
            whole.shrunk([](const Ordeal::Result &result) { return result.flowed; });
        QVERIFY(least.commands.empty());
        QCOMPARE(least.start.player().plan->map.partIndex("spare"), -1);
        QVERIFY(least.run().flowed);
    }
};

HARDSTART_TEST(RandomShipsTest)
#include "random_ships_test.moc"
