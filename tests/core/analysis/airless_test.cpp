#include "core/analysis/symptoms.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

class AirlessTest : public QObject
{
    Q_OBJECT

private slots:
    void anAirEngineInVacuumSaysWhyItGivesNothing()
    {
        for (const char *type : {"propeller", "rotor", "jet"}) {
            Firing firing(Rig()
                              .supply("fuel", "methane", 3e5)
                              .part("engine", type, {{"throttle", 1}})
                              .pipe({"fuel.port", "engine.fuel"}));
            Symptoms symptoms(firing.game.state());
            for (int second = 0; second < 3; ++second)
                symptoms.observe(firing.run(1).game.state(), 1);
            Problems problems;
            symptoms.addProblems(problems);

            QCOMPARE(firing["engine.thrust_n"], 0);
            QCOMPARE(firing.part("engine").status, PartStatus::NoAir);
            QCOMPARE(std::ssize(problems), 1);
            QVERIFY(problems[0].message.contains("no air"));
        }
    }
};

HARDSTART_TEST(AirlessTest)
#include "airless_test.moc"
