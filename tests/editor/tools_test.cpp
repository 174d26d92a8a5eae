#include "core/models/tuning_model.h"
#include "core/storage/ship_file.h"
#include "editor/assembly.h"
#include "editor/operations.h"
#include "editor/relatives.h"
#include "tests/editor/workbench.h"
#include "tests/support/registry.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QScopeGuard>

using namespace hardstart;
using testing::Workbench;
using Kind = Toolbox::Kind;

class ToolsTest : public QObject
{
    Q_OBJECT

    static bool arePiped(const Workbench &bench, Corner from, Corner to)
    {
        return std::ranges::any_of(bench.document.design().pipes, [&](const PipeDesign &pipe) {
            return std::minmax(pipe.path.front(), pipe.path.back()) == std::minmax(from, to);
        });
    }

    static Vec2 middleOf(const PipeDesign &pipe)
    {
        const size_t half = pipe.path.size() / 2;
        return (pipe.path[half - 1].position() + pipe.path[half].position()) / 2;
    }

    static QByteArray designFile(const Workbench &bench)
    {
        return writeAssembly(bench.document.design(), bench.document.catalogue());
    }

    static void editAtRandom(Workbench &bench, QRandomGenerator &random)
    {
        Document &document = bench.document;
        const auto tile = [&] { return Tile{random.bounded(-6, 7), random.bounded(-6, 7)}; };
        const auto any = [&](const auto &list) {
            return list[random.bounded(static_cast<int>(list.size()))];
        };
        const PartDesign part = any(document.design().parts);
        const Vec2 onPipe = middleOf(any(document.design().pipes));
        const Vec2 here = tile().centre();
        const Vec2 there = tile().centre();
        bench.toolbox.choose(Kind::Select);
        bench.toolbox.setSymmetric(random.bounded(3) == 0);
        switch (random.bounded(9)) {
        case 0:
            bench.toolbox.chooseAssembly(
                excerpt(document.plan(), withAlike(document.plan(), {PartRef{part.id}})), "Paste");
            bench.toolbox.turn(random.bounded(6));
            return bench.click(here * 3);
        case 1:
            bench.toolbox.choosePart(*part.type);
            return bench.click(onPipe);
        case 2:
            bench.click(onPipe);
            return bench.drag(onPipe, onPipe + here / 4);
        case 3:
            bench.toolbox.choose(Kind::Hull);
            return bench.drag(here, there);
        case 4:
            return setNote(document, part.placement.at, part.id);
        case 5:
            return bench.drag(part.placement.at.centre(), here);
        case 6:
            bench.toolbox.choose(Kind::Pipe);
            bench.click(onPipe);
            bench.click(here);
            return bench.click(part.placement.at.centre());
        case 7:
            bench.click(onPipe);
            return setRunBore(document, 0.01 + random.bounded(0.05));
        default:
            setTags(document, {part.id}, "a, b");
            return renamePart(document, part.id, part.id + 'x');
        }
    }

private slots:
    void aFlowPartDroppedOnAPipeGoesIntoItFacingTheFlow()
    {
        for (const bool drawnBackward : {false, true}) {
            Workbench bench;
            bench.place("tank", {0, 8});
            bench.place("nozzle", {0, 0});
            const Corner gas = bench.port("tank", "gas");
            const Corner inlet = bench.port("nozzle", "inlet");
            bench.layPipe(drawnBackward ? inlet : gas, drawnBackward ? gas : inlet);
            const ShipDesign before = bench.document.design();
            bench.toolbox.choosePart(bench.document.catalogue()->partType("check-valve"));
            bench.click(middleOf(before.pipes[0]));
            QCOMPARE(bench.document.design().pipes.size(), 2U);
            QVERIFY(arePiped(bench, gas, bench.port("check-valve", "inlet")));
            QVERIFY(arePiped(bench, bench.port("check-valve", "outlet"), inlet));
            bench.document.history().stack().undo();
            QVERIFY(bench.document.design() == before);

            bench.place("valve", {5, 0});
            bench.drag(Tile{5, 0}.centre(), middleOf(before.pipes[0]));
            QVERIFY(arePiped(bench, gas, bench.port("valve", "inlet")));
            QVERIFY(arePiped(bench, bench.port("valve", "outlet"), inlet));
        }
    }

    void aPipePassesThroughItsWaypointsAndCanBeBent()
    {
        Workbench bench;
        bench.place("tank", {0, 8});
        bench.place("nozzle", {0, 0});
        const Corner kept({4, 2}, 0);
        const Corner dropped({-4, 2}, 0);
        bench.toolbox.choose(Kind::Pipe);
        for (const Corner corner : {bench.port("tank", "gas"), kept, dropped})
            bench.click(corner.position());
        bench.toolbox.backOut();
        QVERIFY(bench.document.design().pipes.empty());
        bench.click(bench.port("nozzle", "inlet").position());
        const auto passes = [&](Corner corner) {
            return !bench.document.plan().map.isFree(corner);
        };
        QVERIFY(passes(kept) && !passes(dropped));

        const Corner bend({7, 1}, 0);
        bench.toolbox.choose(Kind::Select);
        bench.drag(middleOf(bench.document.design().pipes[0]), bend.position());
        QVERIFY(passes(bend));
        QCOMPARE(bench.document.design().pipes.size(), 1U);
        QVERIFY(arePiped(bench, bench.port("tank", "gas"), bench.port("nozzle", "inlet")));
    }

    void aRunStopsAtPartsAndWhatIsConnectedDoesNot()
    {
        Workbench bench;
        bench.buildColdGas();
        bench.place("vent", {4, 2});
        bench.place("battery", {-4, 2});
        bench.layPipe(bench.port("vent", "inlet"), bench.document.design().pipes[0].path[1]);
        bench.document.selection().set({PipeRef{0}});
        setRunBore(bench.document, 0.05);
        const std::vector<PipeDesign> &pipes = bench.document.design().pipes;
        QCOMPARE(QList({pipes[0].bore, pipes[1].bore, pipes[2].bore}), QList({0.05, 0.02, 0.05}));

        bench.document.selection().set(withConnected(bench.document.plan(), {PartRef{"nozzle"}}));
        QCOMPARE(bench.document.selection().parts(),
                 QStringList({"tank", "valve", "vent", "nozzle"}));
        QCOMPARE(bench.document.selection().subjects().size(), 7U);
    }

    void symmetryPlacesPipesMovesAndErasesOnBothSides()
    {
        Workbench bench;
        bench.toolbox.setSymmetric(true);
        bench.place("tank", {0, 8});
        bench.place("nozzle", {4, -2});
        QCOMPARE(bench.document.design().parts.size(), 3U);
        bench.layPipe(bench.port("tank", "gas"), bench.port("nozzle", "inlet"));
        bench.drag(Tile{4, -2}.centre(), Tile{5, -3}.centre());
        QVERIFY(bench.part("nozzle-2").placement == reflection.map(bench.part("nozzle").placement));
        QVERIFY((bench.part("nozzle").placement.at == Tile{5, -3}));
        QVERIFY(arePiped(bench, bench.port("tank", "gas"), bench.port("nozzle", "inlet")));
        QVERIFY(arePiped(bench, bench.port("tank", "gas"), bench.port("nozzle-2", "inlet")));
        QCOMPARE(bench.document.history().stack().count(), 4);
        bench.toolbox.choose(Kind::Erase);
        bench.click(Tile{5, -3}.centre());
        QCOMPARE(bench.document.design().parts.size(), 1U);
    }

    void theEyedropperTakesUpATunedPartOrAPipesBore()
    {
        Workbench bench;
        bench.buildColdGas();
        PartDesign valve = bench.part("valve");
        valve.tuning[valve.type->tunableIndex(u"bore_m")] = 0.123;
        PipeDesign pipe = bench.document.design().pipes[0];
        pipe.bore = 0.07;
        bench.document.history().apply({.putParts = {valve}, .putPipes = {pipe}}, "tune");
        bench.toolbox.choose(Kind::Eyedropper);
        bench.click(valve.placement.at.centre());
        bench.click(Tile{6, 0}.centre());
        QCOMPARE(bench.part("valve-2").tuning, valve.tuning);
        bench.toolbox.choose(Kind::Eyedropper);
        bench.click(middleOf(pipe));
        QVERIFY(bench.toolbox.kind() == Kind::Pipe);
        QCOMPARE(bench.toolbox.pipeStyle().bore, 0.07);
    }

    void aHullStrokeLeavesNoGapsAndUndoesAsOne()
    {
        Workbench bench;
        bench.toolbox.choose(Kind::Hull);
        bench.drag(Tile{0, 0}.centre(), Tile{0, 9}.centre());
        QCOMPARE(bench.document.design().hull.size(), 10U);
        bench.drag(Tile{0, 2}.centre(), Tile{0, 4}.centre());
        QCOMPARE(bench.document.design().hull.size(), 7U);
        QCOMPARE(bench.document.history().stack().count(), 2);
    }

    void notesAreSavedAndGoWithTheirParts()
    {
        Workbench bench;
        bench.buildColdGas();
        setNote(bench.document, {0, 2}, " Läuft <b>heiß</b> ");
        bench.drag(Tile{0, 2}.centre(), Tile{3, 1}.centre());
        const Notes expected{{{3, 1}, "Läuft <b>heiß</b>"}};
        QVERIFY(readAssembly(designFile(bench), bench.document.catalogue()).notes == expected);
        bench.toolbox.choose(Kind::Note);
        bench.drag(Tile{3, 1}.centre(), Tile{5, 5}.centre());
        QVERIFY(bench.document.design().notes.contains({5, 5}));
        setNote(bench.document, {5, 5}, " ");
        QVERIFY(bench.document.design().notes.empty());
    }

    void severalPartsOrPipesAreTunedInOneStep()
    {
        Workbench bench;
        bench.buildColdGas();
        bench.place("orifice", {5, 0});
        Document &document = bench.document;
        TuningModel model;
        const QAbstractItemModelTester tester(&model);
        connect(&model, &TuningModel::editRequested, &document.history(), &EditHistory::apply);
        const auto row = [&](const QString &name) {
            model.show(document.sharedPlan(), document.snapshot().game,
                       document.selection().focus(), document.selection().subjects());
            for (int index = 0; index < model.rowCount(); ++index) {
                if (model.spec(index).name == name)
                    return model.index(index);
            }
            return QModelIndex();
        };
        const int steps = document.history().stack().count();
        document.selection().set({PipeRef{0}, PartRef{"orifice"}, PartRef{"valve"}});
        QVERIFY(!row("opening").isValid());
        QVERIFY(model.setData(row("bore_m"), 0.033));
        QVERIFY(!row("bore_m").data(TuningModel::differsRole).toBool());
        QCOMPARE(bench.part("orifice").tuning[bench.part("orifice").type->tunableIndex(u"bore_m")],
                 0.033);
        QCOMPARE(document.design().pipes[0].bore, 0.02);
        QCOMPARE(document.history().stack().count(), steps + 1);

        const FluidId water = document.catalogue()->fluids.find("water");
        document.selection().set({PipeRef{0}});
        QVERIFY(model.setData(row("liquid"), water + 1));
        QVERIFY(model.setData(row("temperature_k"), 300));
        document.selection().set({PipeRef{0}, PipeRef{1}});
        QVERIFY(row("liquid").data(TuningModel::differsRole).toBool());
        QVERIFY(model.setData(row("roughness_m"), 1e-4));
        const PipeDesign &pipe = document.design().pipes[0];
        QVERIFY(pipe.liquid == water && pipe.temperature == 300 && pipe.roughness == 1e-4);
    }

    void aValueTypedInGermanIsTheSameInEnglish()
    {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        Workbench bench;
        PartDesign tank = bench.part(bench.place("tank", {0, 0}));
        const int pressure = tank.type->tunableIndex(u"pressure_pa");
        QLocale::setDefault(QLocale(QLocale::German));
        const Unit shown = displayUnit(1e6, Quantity::Pressure);
        tank.tuning[pressure] = parseAsShown(tank.type->tunables[pressure], "2,5 bar", shown);
        QVERIFY(bench.document.history().apply({.putParts = {tank}}, "tune"));
        const QByteArray file = designFile(bench);
        QLocale::setDefault(QLocale(QLocale::English));
        QCOMPARE(readAssembly(file, bench.document.catalogue()).parts[0].tuning[pressure], 2.5e5);
    }

    void randomEditsUndoToAnIdenticalFileAndRedoToTheSameEnd()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            QRandomGenerator random(seed);
            Workbench bench;
            bench.document.file().open(findShip(seed % 2 == 0 ? "gas-generator" : "expander"));
            QUndoStack &stack = bench.document.history().stack();
            const QByteArray start = designFile(bench);
            for (int edit = 0; edit < 80; ++edit) {
                const int steps = stack.count();
                editAtRandom(bench, random);
                QVERIFY(stack.count() <= steps + 2);
            }
            const QByteArray end = designFile(bench);
            QVERIFY(stack.count() > 30);
            stack.setIndex(0);
            QCOMPARE(designFile(bench), start);
            stack.setIndex(stack.count());
            QCOMPARE(designFile(bench), end);
            QCOMPARE(writeAssembly(readAssembly(end, bench.document.catalogue()),
                                   bench.document.catalogue()),
                     end);
            QVERIFY(bench.catchUp());
            QVERIFY(bench.document.snapshot().player().design() == bench.document.design());
        }
    }
};

HARDSTART_TEST(ToolsTest)
#include "tools_test.moc"
