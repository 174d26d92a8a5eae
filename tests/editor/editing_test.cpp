#include "core/base/input_error.h"
#include "core/storage/ship_file.h"
#include "editor/operations.h"
#include "tests/editor/workbench.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace hardstart;
using testing::Workbench;

class EditingTest : public QObject
{
    Q_OBJECT

    static std::pair<Corner, Corner> endsOf(const PipeDesign &pipe)
    {
        return {pipe.path.front(), pipe.path.back()};
    }

    static void verifyPlumbed(const Workbench &bench)
    {
        const std::vector<PipeDesign> &pipes = bench.document.design().pipes;
        QCOMPARE(pipes.size(), 2U);
        QVERIFY(endsOf(pipes[0]) ==
                std::pair(bench.port("tank", "gas"), bench.port("valve", "inlet")));
        QVERIFY(endsOf(pipes[1]) ==
                std::pair(bench.port("valve", "outlet"), bench.port("nozzle", "inlet")));
        // Four ends, and no join by accident. The tank's liquid port is the fifth.
        QCOMPARE(bench.document.plan().layout.junctions.size(), 5U);
    }

    static void tune(Workbench &bench, const QString &id, const QString &name, double value)
    {
        PartDesign part = bench.part(id);
        part.tuning[part.type->tunableIndex(name)] = value;
        bench.document.history().apply({.putParts = {part}}, "tune");
    }

    static void editAtRandom(Workbench &bench, QRandomGenerator &random)
    {
        const auto tile = [&] { return Tile{random.bounded(-3, 4), random.bounded(-3, 4)}; };
        const auto corner = [&] { return Corner(tile(), random.bounded(6)).position(); };
        const std::vector<PartType> &types = bench.document.catalogue()->partTypes;
        const auto dragWith = [&](Toolbox::Kind kind, Vec2 from, Vec2 to) {
            bench.toolbox.choose(kind);
            bench.drag(from, to);
        };
        switch (random.bounded(9)) {
        case 0:
        case 1:
        case 2:
            bench.place(types[random.bounded(static_cast<int>(types.size()))].name, tile());
            break;
        case 3:
            return dragWith(Toolbox::Kind::Pipe, corner(), corner());
        case 4:
            return dragWith(Toolbox::Kind::Select, tile().centre(), tile().centre());
        case 5:
            return dragWith(Toolbox::Kind::Erase, tile().centre(), tile().centre());
        case 6:
            return dragWith(Toolbox::Kind::Shaft, tile().centre(), tile().centre());
        case 7:
            return bench.toolbox.turn(random.bounded(1, 6));
        default:
            return bench.toolbox.mirror();
        }
    }

private slots:
    void pipesFollowAMovedAndTurnedPart()
    {
        Workbench bench;
        bench.buildColdGas();
        verifyPlumbed(bench);
        bench.drag(Tile{0, 2}.centre(), Tile{3, 1}.centre());
        QVERIFY(bench.part("valve").placement.at == (Tile{3, 1}));
        verifyPlumbed(bench);
        for (int turn = 1; turn <= 6; ++turn) {
            bench.toolbox.turn(1);
            QCOMPARE(bench.part("valve").placement.turn, turn % 6);
            verifyPlumbed(bench);
        }
    }

    void sixTurnsOrTwoMirrorsRestoreAGroup()
    {
        Workbench bench;
        bench.buildColdGas();
        const ShipDesign before = bench.document.design();
        selectAll(bench.document);
        for (int turn = 0; turn < 6; ++turn) {
            bench.toolbox.turn(1);
            verifyPlumbed(bench);
            QCOMPARE(bench.document.design() == before, turn == 5);
        }
        bench.toolbox.mirror();
        QVERIFY(bench.document.design() != before);
        bench.toolbox.mirror();
        QVERIFY(bench.document.design() == before);
    }

    void aBranchStaysJoinedWhenItsTrunkMoves()
    {
        Workbench bench;
        const QString tank = bench.place("tank", {0, 6});
        const QString left = bench.place("nozzle", {0, 0});
        const QString right = bench.place("nozzle", {4, 0});
        bench.layPipe(bench.port(tank, "liquid"), bench.port(left, "inlet"));
        const Corner fork = bench.document.design().pipes[0].path[2];
        bench.layPipe(fork, bench.port(right, "inlet"));
        bench.drag(Tile{0, 6}.centre(), Tile{-3, 8}.centre());
        QVERIFY(bench.part(tank).placement.at == (Tile{-3, 8}));
        QCOMPARE(bench.document.plan().map.pipesAt(fork).size(), 2);
    }

    void aPipeMakesWayForANewPart()
    {
        Workbench bench;
        bench.toolbox.choose(Toolbox::Kind::Pipe);
        bench.layPipe({{0, 0}, 3}, {{4, -2}, 0});
        const auto ends = endsOf(bench.document.design().pipes[0]);
        QVERIFY(bench.document.plan().map.pipeAcross({2, -1}) >= 0);
        QCOMPARE(bench.place("battery", {2, -1}), "battery");
        QVERIFY(endsOf(bench.document.design().pipes[0]) == ends);
    }

    void anInvalidGhostSaysWhyAndPlacesNothing()
    {
        Workbench bench;
        bench.place("tank", {0, 0});
        const QSignalSpy refusals(&bench.document, &Document::refused);
        bench.toolbox.choosePart(bench.document.catalogue()->partType("large-tank"));
        bench.click(Tile{0, 1}.centre());
        QVERIFY(bench.toolbox.preview().invalid);
        QVERIFY(bench.toolbox.preview().note.contains("tank"));
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(bench.document.history().stack().count(), 1);
    }

    void escapeDropsTheGestureThenTheToolThenTheSelection()
    {
        Workbench bench;
        bench.place("tank", {0, 0});
        bench.toolbox.choose(Toolbox::Kind::Pipe);
        bench.toolbox.press(Workbench::pointer({2, 2}));
        bench.toolbox.backOut();
        bench.toolbox.release(Workbench::pointer({4, 4}));
        QVERIFY(bench.document.design().pipes.empty());
        QCOMPARE(bench.toolbox.kind(), Toolbox::Kind::Pipe);
        bench.toolbox.backOut();
        QCOMPARE(bench.toolbox.kind(), Toolbox::Kind::Select);
        QCOMPARE(bench.document.selection().subjects().size(), 1U);
        bench.toolbox.backOut();
        QVERIFY(bench.document.selection().subjects().empty());
    }

    void aGestureUndoesAsOne()
    {
        Workbench bench;
        bench.place("tank", {0, 0});
        const ShipDesign before = bench.document.design();
        bench.document.history().beginGesture();
        for (const double volume : {0.2, 0.3, 0.4})
            tune(bench, "tank", "volume_m3", volume);
        bench.document.history().endGesture();
        const ShipDesign after = bench.document.design();
        QCOMPARE(bench.document.history().stack().count(), 2);
        bench.document.history().stack().undo();
        QVERIFY(bench.document.design() == before);
        bench.document.history().stack().redo();
        QVERIFY(bench.document.design() == after);
    }

    void aDeletedTankComesBackAsItWas()
    {
        Workbench bench;
        bench.buildColdGas();
        tune(bench, "valve", "opening", 1);
        QVERIFY(bench.catchUp());
        const auto held = [&] { return bench.document.snapshot().player().parts[0].fluidMass(); };
        const double full = held();
        bench.document.session().step(120);
        QVERIFY(bench.catchUp());
        const double left = held();
        QVERIFY(left < full);

        erase(bench.document, {PartRef{"tank"}});
        QVERIFY(bench.catchUp());
        QCOMPARE(bench.document.snapshot().player().parts.size(), 2U);
        bench.document.history().stack().undo();
        QVERIFY(bench.catchUp());
        QCOMPARE(held(), left);
    }

    void aRenamedPartKeepsItsStateAndItsSteps()
    {
        Workbench bench;
        bench.buildColdGas();
        bench.document.history().apply({.stopSequence = Sequence{{.target = "valve.opening"}}},
                                       "steps");
        const ShipDesign before = bench.document.design();
        bench.document.session().post(SetTunable{0, "valve", "opening", 0.375});
        QVERIFY(bench.catchUp());
        renamePart(bench.document, "valve", "tank");
        renamePart(bench.document, "valve", "a.b");
        QVERIFY(bench.document.design() == before);

        renamePart(bench.document, "valve", "main tap");
        QVERIFY(bench.catchUp());
        QCOMPARE(bench.document.design().stopSequence[0].target, "main tap.opening");
        QVERIFY(bench.document.snapshot().player().value(1, u"opening") == 0.375);
        bench.document.history().stack().undo();
        QVERIFY(bench.document.design() == before);
    }

    void savingHoldsAnEditThatTheSimulationHasNotSeen()
    {
        Workbench bench;
        const QTemporaryDir folder;
        bench.buildColdGas();
        QVERIFY(!bench.document.session().isCaughtUp());
        QVERIFY(bench.document.history().isModified());
        bench.document.file().save(folder.filePath("ship.json"));
        QVERIFY(!bench.document.history().isModified());

        Workbench other;
        other.document.file().open(folder.filePath("ship.json"));
        verifyPlumbed(other);
    }

    void aFailedSaveOrOpenChangesNothing()
    {
        Workbench bench;
        const QTemporaryDir folder;
        bench.buildColdGas();
        const QString nowhere = folder.filePath("missing/ship.json");
        QVERIFY_THROWS_EXCEPTION(InputError, bench.document.file().save(nowhere));
        QVERIFY_THROWS_EXCEPTION(InputError, bench.document.file().open(nowhere));
        QVERIFY(bench.document.history().isModified());
        QVERIFY(bench.document.file().path().isEmpty());
        verifyPlumbed(bench);
    }

    void randomEditsUndoToTheStartAndRedoToTheEnd()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            QRandomGenerator random(seed);
            Workbench bench;
            bench.document.session().setPaused(false);
            QUndoStack &stack = bench.document.history().stack();
            QMap<int, ShipDesign> designs{{0, bench.document.design()}};
            for (int edit = 0; edit < 150; ++edit) {
                editAtRandom(bench, random);
                designs[stack.index()] = bench.document.design();
                QCoreApplication::processEvents();
            }
            const int end = stack.count();
            QVERIFY2(end > 30, qPrintable(QString("seed %1 made %2 edits").arg(seed).arg(end)));
            for (int step = -end + 1; step <= end; ++step) {
                stack.setIndex(std::abs(step));
                QVERIFY2(bench.document.design() == designs[std::abs(step)],
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            QVERIFY(bench.catchUp());
            QCOMPARE(stack.count(), end);
            QVERIFY(bench.document.snapshot().player().design() == designs[end]);
        }
    }
};

HARDSTART_TEST(EditingTest)
#include "editing_test.moc"
