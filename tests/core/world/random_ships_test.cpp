#include "core/storage/ship_file.h"
#include "tests/support/random_ship.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::testing;

class RandomShipsTest : public QObject
{
    Q_OBJECT

private slots:
    /// HARDSTART_SEEDS=N tries more, and HARDSTART_FIRST_SEED starts elsewhere.
    void staySoundUnderRandomCommands()
    {
        const int first = qEnvironmentVariableIntValue("HARDSTART_FIRST_SEED");
        const int count = std::max(qEnvironmentVariableIntValue("HARDSTART_SEEDS"), 0);
        qint64 ticks = 0;
        qint64 unconverged = 0;
        int flowing = 0;
        for (int seed = first; seed < first + (count > 0 ? count : 200); ++seed) {
            RandomShip random(seed);
            Firing firing(random.world());
            for (int round = 0; round < 12; ++round) {
                for (int tick = 0; tick < 15; ++tick) {
                    const QString fault = faultIn(firing.run(tickLength));
                    QVERIFY2(fault.isEmpty(),
                             qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
                }
                random.meddleWith(firing.world);
            }
            ticks += firing.world.state().ticks;
            unconverged += firing.world.state().unconvergedTicks;
            flowing += firing.world.state().ledger.mass.expelled > 1e-3 ? 1 : 0;
        }
        qInfo() << unconverged << "of" << ticks << "ticks were unconverged";
        QVERIFY(flowing > ticks / 180 / 2);
        QVERIFY(unconverged < ticks / 1000);
    }

    void continueExactlyFromASave()
    {
        for (int seed = 0; seed < 40; ++seed) {
            RandomShip random(seed);
            Firing firing(random.world());
            for (int round = 0; round < 4; ++round)
                random.meddleWith(firing.run(0.3).world);
            Firing copy(parsed(writeShip(firing.world.state())));
            QVERIFY2(stateHash(copy.run(1).world.state()) == stateHash(firing.run(1).world.state()),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }
};

HARDSTART_TEST(RandomShipsTest)
#include "random_ships_test.moc"
