#include "core/models/catalogue_model.h"
#include "core/models/event_model.h"
#include "core/models/history_model.h"
#include "core/models/readings_model.h"
#include "core/models/sequence_model.h"
#include "core/models/tuning_model.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace hardstart;

class ModelsTest : public QObject
{
    Q_OBJECT

    static World puff() { return World(testing::parsed(testing::puffText())); }
    static const Ship &shipOf(const World &world) { return world.state().ships.front(); }

private slots:
    void theCatalogueIsSearchedByEveryWord()
    {
        const std::shared_ptr<const Catalogue> catalogue = Catalogue::load();
        CatalogueModel model(catalogue);
        const QAbstractItemModelTester tester(&model);
        for (const PartType &type : catalogue->partTypes)
            QCOMPARE(model.typeAt(model.indexOf(&type)), &type);
        model.setSearch("VALVE  check");
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.typeAt(model.index(0)), nullptr);
        QCOMPARE(model.typeAt(model.index(1))->name, "check-valve");
        model.setSearch("zzz");
        QCOMPARE(model.rowCount(), 0);
    }

    void readingsChangeInPlaceAndGoWithTheirPart()
    {
        World world = puff();
        ReadingsModel model;
        const QAbstractItemModelTester tester(&model);
        const PipeDesign pipe = shipOf(world).design().pipes[0];
        for (const Subject &subject : Subjects{WholeShip{}, PipeRef{pipe.id}, pipe.path[0]}) {
            model.show(world.state(), subject);
            QVERIFY(model.rowCount() >= 3);
        }
        model.show(world.state(), PartRef{"bottle"});
        const QSignalSpy resets(&model, &ReadingsModel::modelReset);
        const QSignalSpy changes(&model, &ReadingsModel::dataChanged);
        model.show(testing::afterTicks(world.state(), 60), PartRef{"bottle"});
        QCOMPARE(resets.size(), 0);
        QCOMPARE(changes.size(), 1);
        world.apply(EditShip{.edit = {.removeParts = {"bottle"}}});
        model.show(world.state(), PartRef{"bottle"});
        QCOMPARE(model.rowCount(), 0);
    }

    void tuningAsksForAnEditOrElseALiveChange()
    {
        World world = puff();
        TuningModel model;
        const QAbstractItemModelTester tester(&model);
        const auto apply = [&](const Command &command) {
            world.apply(command);
            model.show(shipOf(world).plan, world.state(), PartRef{"tap"});
        };
        connect(&model, &TuningModel::editRequested, this,
                [&](const Edit &edit) { apply(EditShip{.edit = edit}); });
        connect(&model, &TuningModel::tuneRequested, this, apply);

        apply(SetTunable{0, "tap", "opening", 0.25});
        const QModelIndex opening =
            model.index(shipOf(world).design().parts[1].type->tunableIndex(u"opening"));
        QCOMPARE(opening.data(Qt::EditRole), 0.25);
        QCOMPARE(opening.data(TuningModel::designedRole), 1.0);
        QVERIFY(model.setData(opening, 1.0));
        QCOMPARE(opening.data(Qt::EditRole), 1.0);
        QVERIFY(model.setData(opening, 0.5));
        QCOMPARE(opening.data(TuningModel::designedRole), 0.5);
        QVERIFY(!model.setData(opening, 7.0));

        world.step();
        apply(EditShip{.edit = {.startSequence = Sequence{{.wait = 9, .target = "tap.opening"}}}});
        QVERIFY(model.setData(opening, 0.75));
        QCOMPARE(opening.data(Qt::EditRole), 0.75);
        QCOMPARE(opening.data(TuningModel::designedRole), 0.5);
        QVERIFY(model.setData(opening, 0.75, TuningModel::designedRole));
        QCOMPARE(opening.data(TuningModel::designedRole), 0.75);
    }

    void eventsAreAnnouncedOnceAndListedNewestFirst()
    {
        WorldState world = puff().state();
        const WorldState fresh = world;
        EventModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy announced(&model, &EventModel::happened);
        for (int count = 1; count <= 1200; ++count) {
            world.log(0, "tap", Event::Kind::Warning, QString::number(count));
            if (count % 3 == 0)
                model.show(world);
        }
        model.show(world);
        QCOMPARE(announced.size(), world.eventCount);
        QCOMPARE(model.rowCount(), world.events.size());
        QCOMPARE(model.index(0).data(), "1200");
        model.show(fresh);
        QCOMPARE(model.rowCount(), fresh.events.size());
    }

    void historyCoversASubjectChosenLateAndForgetsOnRestart()
    {
        World world = puff();
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        const auto runUntil = [&](double time) {
            while (world.state().time < time) {
                world.step();
                model.record(world.state().time, shipOf(world));
            }
        };
        runUntil(10);
        model.setSubjects({PartRef{"bottle"}});
        QVERIFY(model.trace(0).points.first().x() < 0.1);
        runUntil(70);
        VERIFY_WITHIN(model.trace(0).points.first().x(), 70 - HistoryModel::span, 0.2);
        world.apply(Restart{});
        runUntil(1);
        QVERIFY(model.trace(0).points.first().x() < 0.1);
        QVERIFY(model.trace(0).points.last().x() < 1.1);
    }

    void historyKeepsTheStartOfTheLastRun()
    {
        World world = puff();
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSubjects({PartRef{"bottle"}});
        for (const double time : {0.0, 30.0, 59.0, 200.0, 0.0, 0.1, 0.0})
            model.record(time, shipOf(world));
        QList<double> times;
        for (const QPointF &point : model.trace(0).lastRun)
            times << point.x();
        QCOMPARE(times, (QList<double>{0, 30, 59}));

        model.clear();
        model.record(0, shipOf(world));
        QVERIFY(model.trace(0).lastRun.isEmpty());
    }

    void aSettingMovedSteadilyIsOneChange()
    {
        Ship ship = puff().state().ships.front();
        HistoryModel model;
        const int opening = ship.design().parts[1].type->tunableIndex(u"opening");
        for (int tenth = 0; tenth <= 100; ++tenth) {
            ship.parts[1].tuning[opening] =
                tenth < 90 ? std::clamp(1.49 - tenth / 40.0, 0.5, 1.0) : 0;
            model.record(tenth / 10.0, ship);
        }
        QCOMPARE(std::ssize(model.changes()), 2);
        QCOMPARE(model.changes()[0].part, "tap");
        QCOMPARE(model.changes()[0].time, 2.0);
        QCOMPARE(model.changes()[0].value, formatValue(0.5, Quantity::Share));
        QCOMPARE(model.changes()[1].time, 9.0);
    }

    void aValueBetweenPointsIsOnTheirLine()
    {
        const QList<QPointF> points{{1, 10}, {3, 20}, {4, 0}};
        QCOMPARE(valueAt(points, 1), 10.0);
        QCOMPARE(valueAt(points, 2.5), 17.5);
        QCOMPARE(valueAt(points, 4), 0.0);
        QVERIFY(!valueAt(points, 0.9) && !valueAt(points, 4.1) && !valueAt({}, 0));
    }

    void aSequenceIsBuiltCellByCell()
    {
        World world = puff();
        SequenceModel model;
        model.setPlan(shipOf(world).plan);
        model.setKind(SequenceKind::Stop);
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy refusals(&model, &SequenceModel::refused);
        connect(&model, &SequenceModel::editRequested, this, [&](const Edit &edit) {
            world.apply(EditShip{.edit = edit});
            model.setPlan(shipOf(world).plan);
        });

        QVERIFY(model.insertStep(0, {}));
        const std::initializer_list<std::pair<int, QString>> typed{
            {SequenceModel::Wait, "500 ms"},
            {SequenceModel::Value, "25 %"},
            {SequenceModel::Ramp, "2"},
            {SequenceModel::WatchedPart, "bottle"},
            {SequenceModel::WatchedValue, "pressure_pa"},
            {SequenceModel::Comparison, "below"},
            {SequenceModel::Threshold, "5 bar"}};
        for (const auto &[column, text] : typed)
            QVERIFY(model.setData(model.index(0, column), text));
        const Sequence expected{
            {0.5, {{"bottle.pressure_pa", false, 5e5}}, "tap.opening", 0.25, 2}};
        QVERIFY(shipOf(world).design().stopSequence == expected);

        QVERIFY(!model.setData(model.index(0, SequenceModel::Value), "300 %"));
        QVERIFY(!model.setData(model.index(0, SequenceModel::Wait), "-1"));
        QCOMPARE(refusals.size(), 2);
        model.removeStep(0);
        QCOMPARE(model.rowCount(), 0);
    }

    void aPipeOfOneCornerReadsAsThatCorner()
    {
        World world(testing::parsed(
            testing::puffText(R"("pipes": [)", R"("pipes": [{"path": ["bottle.gas"]},)")));
        world.step();
        VERIFY_CLOSE(flowIn(shipOf(world), PipeRef{0}).value_or(FlowReading()).pressure, 2e6, 0.05);
    }
};

HARDSTART_TEST(ModelsTest)
#include "models_test.moc"
