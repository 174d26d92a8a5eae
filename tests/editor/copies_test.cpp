#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/storage/ship_file.h"
#include "editor/assembly.h"
#include "editor/autosave.h"
#include "editor/blueprint_model.h"
#include "editor/operations.h"
#include "editor/relatives.h"
#include "editor/test_firing.h"
#include "tests/editor/workbench.h"
#include "tests/support/registry.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace hardstart;
using testing::Workbench;

/// Copies of a ship and of its pieces: pasted, kept as blueprints, autosaved and rewound to.
class CopiesTest : public QObject
{
    Q_OBJECT

    /// For each port in turn, the first port that shares its pipes.
    static QList<int> wiringOf(const ShipPlan &plan, int firstPart, int count)
    {
        QList<Subjects> runs;
        QList<int> wiring;
        for (int index = firstPart; index < firstPart + count; ++index) {
            const PartDesign &part = plan.design.parts[index];
            for (const PortSpec &port : part.type->ports) {
                Subjects run = withWholeRuns(plan, {part.placement.map(port.corner)});
                if (run.size() > 1)
                    run.pop_back();
                runs << run;
                wiring << runs.indexOf(run);
            }
        }
        return wiring;
    }

    /// By target: the microseconds waited in all before each of its steps.
    static QMultiMap<QString, qint64> timesOf(const Sequence &sequence)
    {
        QMultiMap<QString, qint64> times;
        double time = 0;
        for (const SequenceStep &step : sequence) {
            time += step.wait;
            times.insert(step.target, qRound64(time * 1e6));
        }
        return times;
    }

    static ShipDesign copyOfAll(Workbench &bench)
    {
        selectAll(bench.document);
        const ShipDesign copy =
            excerpt(bench.document.plan(), bench.document.selection().subjects());
        return readAssembly(writeAssembly(copy, bench.document.catalogue()),
                            bench.document.catalogue());
    }

    static void stamp(Workbench &bench, const ShipDesign &assembly, Tile at)
    {
        bench.toolbox.chooseAssembly(assembly, "Paste");
        bench.click(at.centre());
    }

    static double thrustAfter(Workbench &bench, int ticks)
    {
        bench.document.session().step(ticks);
        return bench.catchUp() ? bench.document.snapshot().player().thrust() : qQNaN();
    }

private slots:
    void aGroupKeepsItsConnectionsWhereverAndHoweverItIsPasted()
    {
        Workbench bench;
        bench.document.file().open(findShip("gas-generator"));
        const ShipDesign copy = copyOfAll(bench);
        const int count = static_cast<int>(copy.parts.size());
        const QList<int> wiring = wiringOf(bench.document.plan(), 0, count);
        int turns = 0;
        for (const Tile at : {Tile{30, 0}, {61, 1}, {-31, -7}, {-60, 32}, {1, -41}, {0, 50}}) {
            bench.toolbox.chooseAssembly(copy, "Paste");
            bench.toolbox.turn(++turns);
            if (turns % 2 == 0)
                bench.toolbox.mirror();
            bench.click(at.centre());
            QCOMPARE(std::ssize(bench.document.design().parts), (turns + 1) * count);
            QCOMPARE(wiringOf(bench.document.plan(), turns * count, count), wiring);
            QVERIFY(bench.toolbox.kind() == Toolbox::Kind::Select);
        }
        QCOMPARE(bench.document.history().stack().count(), turns);
    }

    void aCopiedEngineHasItsOwnShaftAndStepsAndDoublesTheThrust()
    {
        Workbench bench;
        bench.document.file().open(findShip("gas-generator"));
        const ShipDesign original = bench.document.design();
        const double alone = thrustAfter(bench, 480);
        QVERIFY(alone > 1e4);

        stamp(bench, copyOfAll(bench), {20, 0});
        const ShipDesign &both = bench.document.design();
        QCOMPARE(both.shafts.size(), 2U);
        QCOMPARE(both.shafts[1][0], original.shafts[0][0] + "-2");
        const auto before = timesOf(original.startSequence);
        const auto after = timesOf(both.startSequence);
        QCOMPARE(after.size(), 2 * before.size());
        for (const QString &target : before.uniqueKeys()) {
            QCOMPARE(after.values(target), before.values(target));
            QCOMPARE(after.values(QString(target).replace('.', "-2.")), before.values(target));
        }
        bench.document.session().post(Restart{});
        VERIFY_CLOSE(thrustAfter(bench, 480), 2 * alone, 0.01);
    }

    void everyExampleRunsTheSameFromItsBlueprint()
    {
        const QTemporaryDir folder;
        Workbench opened;
        BlueprintModel model(opened.document.catalogue(), folder.path());
        model.reload();
        QCOMPARE(model.rowCount(), std::ssize(examples()));
        for (int row = 0; row < model.rowCount(); ++row) {
            opened.document.file().open(examples()[row].path);
            Workbench placed;
            placed.document.session().post(
                SetSurroundings{opened.document.snapshot().game.surroundings});
            stamp(placed, *model.assemblyAt(model.index(row)), {3, -5});
            QCOMPARE(placed.document.design().parts.size(), opened.document.design().parts.size());
            QVERIFY(placed.document.design().startSequence ==
                    opened.document.design().startSequence);
            placed.document.session().post(Restart{});
            VERIFY_CLOSE(thrustAfter(placed, 90), thrustAfter(opened, 90), 0.01);
        }
    }

    void aPieceTakesOnlyThePipesLinksAndStepsWithinIt()
    {
        Workbench bench;
        bench.buildColdGas();
        const QString controller = bench.place("controller", {3, 0});
        for (const LinkSpec &link : bench.part(controller).type->links)
            setLink(bench.document, controller, link.name,
                    link.writes ? "valve.opening" : "tank.pressure_pa");
        bench.document.history().apply(
            {.startSequence = Sequence{{.wait = 1, .target = "nozzle.throat_m", .value = 0.01},
                                       {.wait = 2, .target = "valve.opening", .value = 1}}},
            "steps");
        const ShipDesign piece = excerpt(bench.document.plan(),
                                         {PartRef{"tank"}, PartRef{"valve"}, PartRef{controller}});
        QCOMPARE(piece.pipes.size(), 1U);
        QVERIFY(
            (piece.startSequence == Sequence{{.wait = 3, .target = "valve.opening", .value = 1}}));
        stamp(bench, piece, {10, 0});
        QStringList links = bench.part(controller + "-2").links.values();
        links.sort();
        QCOMPARE(links, QStringList({"tank-2.pressure_pa", "valve-2.opening"}));
        QVERIFY(excerpt(bench.document.plan(), {PartRef{controller}}).parts[0].links.isEmpty());
    }

    void aCopysConditionCannotHoldUpTheOriginal()
    {
        Workbench bench;
        bench.buildColdGas();
        const Sequence steps{
            {.condition = SequenceStep::Condition{"tank.pressure_pa"}, .target = "valve.opening"},
            {.wait = 1, .target = "valve.opening", .value = 1}};
        bench.document.history().apply({.startSequence = steps}, "steps");
        stamp(bench, copyOfAll(bench), {10, 0});
        const Sequence &both = bench.document.design().startSequence;
        QCOMPARE(both.size(), 4U);
        QVERIFY(Sequence(both.begin(), both.begin() + 2) == steps);
    }

    void cutAndPasteLeavesOneShaftAndOneSetOfSteps()
    {
        Workbench bench;
        bench.document.file().open(findShip("gas-generator"));
        const ShipDesign copy = copyOfAll(bench);
        erase(bench.document, bench.document.selection().subjects());
        stamp(bench, copy, handleOf(copy));
        QVERIFY(bench.document.design().parts == copy.parts);
        QVERIFY(bench.document.design().shafts == copy.shafts);
        QVERIFY(bench.document.design().startSequence == copy.startSequence);
    }

    void aPasteWithNoRoomSaysWhyAndChangesNothing()
    {
        Workbench bench;
        bench.buildColdGas();
        const ShipDesign before = bench.document.design();
        const QSignalSpy refused(&bench.document, &Document::refused);
        stamp(bench, before, handleOf(before));
        QCOMPARE(refused.size(), 1);
        QVERIFY(bench.toolbox.preview().invalid);
        QVERIFY(bench.document.design() == before);
        for (const QByteArray text :
             {"", "hello", "{}", R"({"format": "hardstart-ship", "version": 1})"})
            QVERIFY_THROWS_EXCEPTION(InputError, readAssembly(text, bench.document.catalogue()));
    }

    void blueprintsAreKeptListedAndDeleted()
    {
        const QTemporaryDir folder;
        Workbench bench;
        bench.buildColdGas();
        ShipDesign assembly = copyOfAll(bench);
        assembly.name = "../Puff <b>";
        BlueprintModel model(bench.document.catalogue(), folder.filePath("new/folder"));
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(model.add(assembly).row(), 0);
        QCOMPARE(model.add(assembly).row(), 1);
        QCOMPARE(model.index(1).data(), assembly.name);
        QVERIFY(*model.assemblyAt(model.index(1)) == assembly);

        writeFile(folder.filePath("new/folder/zz.json"), "{");
        model.remove(model.index(0));
        QVERIFY(!model.assemblyAt(model.index(1)));
        QVERIFY(model.index(1).data(Qt::AccessibleDescriptionRole).toString().contains("zz.json"));
        model.remove(model.index(2));
        QCOMPARE(model.rowCount(), std::ssize(examples()) + 2);
    }

    void anAutosaveMidDragAndMidBurnContinuesIdentically()
    {
        const QTemporaryDir live;
        const QTemporaryDir crashed;
        Workbench bench;
        bench.document.file().open(findShip("pressure-fed"));
        bench.document.file().save(crashed.filePath("own.ship"));
        Autosave autosave(bench.document, live.path());
        renamePart(bench.document, "fuel-valve", "main fuel");
        QVERIFY(thrustAfter(bench, 90) > 0);
        bench.toolbox.press(Workbench::pointer(bench.part("battery").placement.at.centre()));
        bench.toolbox.move(Workbench::pointer({-9, 0}));
        autosave.saveNow();

        Workbench other;
        QVERIFY(Autosave(other.document, live.path()).abandoned().isEmpty());
        for (const QFileInfo &file : QDir(live.path()).entryInfoList({"*.json", "*.origin"}))
            QVERIFY(QFile::copy(file.filePath(), crashed.filePath(file.fileName())));
        Autosave recovery(other.document, crashed.path());
        QCOMPARE(recovery.abandoned().size(), 1);
        recovery.recover(recovery.abandoned().constFirst());
        QVERIFY(recovery.abandoned().isEmpty());
        QVERIFY(other.document.history().isModified());
        QCOMPARE(other.document.file().path(), bench.document.file().path());
        QCOMPARE(thrustAfter(other, 60), thrustAfter(bench, 60));
        QCOMPARE(writeShip(other.document.snapshot().game),
                 writeShip(bench.document.snapshot().game));

        bench.document.file().save(bench.document.file().path());
        QVERIFY(QDir(live.path()).entryList({"*.json"}).isEmpty());
    }

    void aFailingAutosaveIsReportedOnce()
    {
        const QTemporaryDir folder;
        Workbench bench;
        bench.document.file().save(folder.filePath("file"));
        bench.buildColdGas();
        Autosave autosave(bench.document, folder.filePath("file/below"));
        const QSignalSpy refused(&bench.document, &Document::refused);
        autosave.saveNow();
        autosave.saveNow();
        QCOMPARE(refused.size(), 1);
    }

    void rewindingAFiringRestoresTheDesignAndTheTanks()
    {
        Workbench bench;
        bench.document.file().open(findShip("pressure-fed"));
        TestFiring firing(bench.document);
        setNote(bench.document, {5, 5}, "before");
        QVERIFY(bench.catchUp());
        const ShipDesign before = bench.document.design();
        const double mass = bench.document.snapshot().player().mass();
        QVERIFY(thrustAfter(bench, 90) > 0);
        erase(bench.document, {PartRef{"helium"}});
        thrustAfter(bench, 10);

        firing.rewind();
        QVERIFY(bench.catchUp());
        QVERIFY(bench.document.design() == before);
        QVERIFY(bench.document.session().isPaused());
        QCOMPARE(bench.document.snapshot().game.ticks, 0);
        QCOMPARE(bench.document.snapshot().player().mass(), mass);
        bench.document.history().stack().undo();
        QVERIFY(!exists(bench.document.plan(), PartRef{"helium"}));
    }
};

HARDSTART_TEST(CopiesTest)
#include "copies_test.moc"
