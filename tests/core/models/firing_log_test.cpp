#include "core/models/firing_log.h"
#include "core/models/readings_model.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QAbstractItemModelTester>

using namespace hardstart;
using namespace hardstart::testing;

class FiringLogTest : public QObject
{
    Q_OBJECT

    static void run(Firing &firing, FiringLog &log, double seconds)
    {
        for (const double end = firing.game.state().time + seconds;
             firing.game.state().time < end;) {
            firing.run(tickLength);
            log.record(firing.game.state().time, firing.ship(), firing.game.state().catalogue);
        }
    }

private slots:
    void eachFiringIsKeptFromItsIgnition()
    {
        FiringLog log;
        const QAbstractItemModelTester tester(&log);
        Firing firing = Firing::ofExample("regulated-gas");
        run(firing, log, 4);
        firing.game.apply(RunSequence{0, SequenceKind::Stop});
        run(firing, log, 10);
        firing.redesign("main.throat_m", 0.004).game.apply(RunSequence{0, SequenceKind::Start});
        run(firing, log, 200);

        QCOMPARE(log.rowCount(), 2);
        const std::vector<FiringLog::Sample> &second = log.firing(0).samples;
        VERIFY_WITHIN(second[1].time, tickLength, 1e-9);
        VERIFY_WITHIN(second.back().time, 200, 0.1);
        // Half the throat has a quarter of the area.
        VERIFY_CLOSE(second[120].thrust, log.firing(1).samples[120].thrust / 4, 0.07);
        QCOMPARE(differencesBetween(log.firing(1).plan->design, log.firing(0).plan->design),
                 QStringList{"main, Throat: 8.000 mm → 4.000 mm"});

        firing.game.apply(Restart{});
        run(firing, log, 1);
        QCOMPARE(log.rowCount(), 3);
    }

    void aPartShowsThePhaseAndDensityAtEachPort()
    {
        Firing firing = Firing::ofExample("pressure-fed");
        ReadingsModel model;
        model.show(firing.run(2).game.state(), PartRef{"chamber"});
        QMap<QString, QString> rows;
        for (int row = 0; row < model.rowCount(); ++row)
            rows.insert(model.index(row, ReadingsModel::Label).data().toString(),
                        model.index(row, ReadingsModel::Value).data().toString());
        VERIFY_MENTIONS(rows["Oxidiser port"], "liquid, 14"); // nitrogen tetroxide is 1,440 kg/m³
        QVERIFY(rows["Outlet port"].startsWith("gas, "));
    }
};

HARDSTART_TEST(FiringLogTest)
#include "firing_log_test.moc"
