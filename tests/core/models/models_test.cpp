#include "core/models/catalogue_model.h"
#include "core/models/event_model.h"
#include "core/models/history_model.h"
#include "core/models/readings_model.h"
#include "core/models/sequence_model.h"
#include "core/models/tuning_model.h"
#include "core/scripting/catalogue_loader.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace hardstart;

class ModelsTest : public QObject
{
    Q_OBJECT

    static Game puff() { return Game(testing::parsed(testing::puffText())); }
    static const Ship &shipOf(const Game &game) { return game.state().player(); }

private slots:
    void aTraceReadsAsNothing()
    {
        QCOMPARE(formatReading(9.087e-8, Quantity::Force), "0 N");
        QCOMPARE(formatReading(1.657e-6, Quantity::Force), "0 N");
        QCOMPARE(formatReading(2.665e-15, Quantity::Mass), "0 kg");
        QCOMPARE(formatReading(0.025, Quantity::Force), "25.00 mN");
    }

    void theCatalogueIsSearchedByEveryWord()
    {
        const std::shared_ptr<const Catalogue> catalogue = loadCatalogue();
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
        Game game = puff();
        ReadingsModel model;
        const QAbstractItemModelTester tester(&model);
        const PipeDesign pipe = shipOf(game).design().pipes[0];
        for (const Subject &subject : Subjects{WholeShip{}, PipeRef{pipe.id}, pipe.path[0]}) {
            model.show(game.state(), subject);
            QVERIFY(model.rowCount() >= 3);
        }
        model.show(game.state(), PartRef{"bottle"});
        const QSignalSpy resets(&model, &ReadingsModel::modelReset);
        const QSignalSpy changes(&model, &ReadingsModel::dataChanged);
        model.show(testing::afterTicks(game.state(), 60), PartRef{"bottle"});
        QCOMPARE(resets.size(), 0);
        QCOMPARE(changes.size(), 1);
        game.apply(EditShip{.edit = {.removeParts = {"bottle"}}});
        model.show(game.state(), PartRef{"bottle"});
        QCOMPARE(model.rowCount(), 0);
    }

    void tuningAsksForAnEditOrElseALiveChange()
    {
        Game game = puff();
        TuningModel model;
        const QAbstractItemModelTester tester(&model);
        const auto apply = [&](const Command &command) {
            game.apply(command);
            model.show(shipOf(game).plan, game.state(), PartRef{"tap"});
        };
        connect(&model, &TuningModel::editRequested, this,
                [&](const Edit &edit) { apply(EditShip{.edit = edit}); });
        connect(&model, &TuningModel::tuneRequested, this, apply);

        apply(SetTunable{0, "tap", "opening", 0.25});
        const QModelIndex opening =
            model.index(shipOf(game).design().parts[1].type->tunableIndex(u"opening"));
        QCOMPARE(opening.data(Qt::EditRole), 0.25);
        QCOMPARE(opening.data(TuningModel::designedRole), 1.0);
        QVERIFY(model.setData(opening, 1.0));
        QCOMPARE(opening.data(Qt::EditRole), 1.0);
        QVERIFY(model.setData(opening, 0.5));
        QCOMPARE(opening.data(TuningModel::designedRole), 0.5);
        QVERIFY(!model.setData(opening, 7.0));

        game.step();
        apply(EditShip{.edit = {.startSequence = Sequence{{.wait = 9, .target = "tap.opening"}}}});
        QVERIFY(model.setData(opening, 0.75));
        QCOMPARE(opening.data(Qt::EditRole), 0.75);
        QCOMPARE(opening.data(TuningModel::designedRole), 0.5);
        QVERIFY(model.setData(opening, 0.75, TuningModel::designedRole));
        QCOMPARE(opening.data(TuningModel::designedRole), 0.75);
    }

    void eventsAreAnnouncedOnceAndListedNewestFirst()
    {
        GameState game = puff().state();
        const GameState fresh = game;
        EventModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy announced(&model, &EventModel::happened);
        for (int count = 1; count <= 1200; ++count) {
            game.log(0, "tap", Event::Kind::Warning, QString::number(count));
            if (count % 3 == 0)
                model.show(game);
        }
        model.show(game);
        QCOMPARE(announced.size(), game.eventCount);
        QCOMPARE(model.rowCount(), game.events.size());
        QCOMPARE(model.index(0).data(), "1200");
        model.show(fresh);
        QCOMPARE(model.rowCount(), fresh.events.size());
    }

    void historyCoversASubjectChosenLateAndForgetsOnRestart()
    {
        Game game = puff();
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        const auto runUntil = [&](double time) {
            while (game.state().time < time) {
                game.step();
                model.record(game.state().time, shipOf(game));
            }
        };
        runUntil(10);
        model.setSubjects({PartRef{"bottle"}});
        QVERIFY(model.trace(0).points.first().x() < 0.1);
        runUntil(70);
        QVERIFY(model.trace(0).points.first().x() < 0.1);
        QVERIFY(model.toCsv().split('\n').at(1).split(',').at(1).toDouble() < 0.1);
        runUntil(400);
        QVERIFY(model.trace(0).points.first().x() < 0.1);
        QVERIFY(model.trace(0).points.size() < 2100);
        game.apply(Restart{});
        runUntil(1);
        QVERIFY(model.trace(0).points.first().x() < 0.1);
        QVERIFY(model.trace(0).points.last().x() < 1.1);
    }

    void historyKeepsTheLastRun()
    {
        Game game = puff();
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSubjects({PartRef{"bottle"}});
        for (const double time : {0.0, 30.0, 59.0, 200.0, 0.0, 0.1, 0.0})
            model.record(time, shipOf(game));
        QList<double> times;
        for (const QPointF &point : model.trace(0).lastRun)
            times << point.x();
        QCOMPARE(times, (QList<double>{0, 30, 59, 200}));

        model.clear();
        model.record(0, shipOf(game));
        QVERIFY(model.trace(0).lastRun.isEmpty());
    }

    void aSettingMovedSteadilyIsOneChange()
    {
        Ship ship = puff().state().player();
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
        Game game = puff();
        SequenceModel model;
        model.setPlan(shipOf(game).plan);
        model.setKind(SequenceKind::Stop);
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy refusals(&model, &SequenceModel::refused);
        connect(&model, &SequenceModel::editRequested, this, [&](const Edit &edit) {
            game.apply(EditShip{.edit = edit});
            model.setPlan(shipOf(game).plan);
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
        QVERIFY(shipOf(game).design().stopSequence == expected);

        QVERIFY(!model.setData(model.index(0, SequenceModel::Value), "300 %"));
        QVERIFY(!model.setData(model.index(0, SequenceModel::Wait), "-1"));
        QCOMPARE(refusals.size(), 2);
        model.removeStep(0);
        QCOMPARE(model.rowCount(), 0);
    }

    void aPipeOfOneCornerReadsAsThatCorner()
    {
        Game game(testing::parsed(
            testing::puffText(R"("pipes": [)", R"("pipes": [{"path": ["bottle.gas"]},)")));
        game.step();
        VERIFY_CLOSE(flowIn(shipOf(game), PipeRef{0}).value_or(FlowReading()).pressure, 2e6, 0.05);
    }
};

HARDSTART_TEST(ModelsTest)
#include "models_test.moc"
