#include "core/base/limits.h"
#include "core/storage/ship_file.h"
#include "editor/assembly.h"
#include "editor/control_groups_model.h"
#include "editor/flight_keys.h"
#include "editor/operations.h"
#include "editor/pilot.h"
#include "tests/editor/workbench.h"
#include "tests/support/registry.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;
using Model = ControlGroupsModel;

namespace {

/// A cold-gas rocket, which has only the usual "Engines".
struct GroupBench : Workbench {
    GroupBench() { buildColdGas(); }

    bool set(int row, int column, const QString &text)
    {
        return model.setData(model.index(row, column), text);
    }

    Model model{document};
    QAbstractItemModelTester tester{&model};
    QSignalSpy refusals{&document, &Document::refused};
};

} // namespace

class ControlGroupsTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstChangeMakesTheUsualGroupsTheShipsOwn()
    {
        GroupBench bench;
        QCOMPARE(bench.model.rowCount(), 1);
        QCOMPARE(bench.model.partsOf(0), QStringList{"valve"});
        QVERIFY(bench.document.design().controls.empty());
        QVERIFY(bench.set(0, Model::Key, "W"));
        QCOMPARE(bench.document.design().controls.at(0).key, "W");
        QCOMPARE(bench.document.design().controls.at(0).lessKey, "Down");
        bench.document.history().stack().undo();
        QVERIFY(bench.document.design().controls.empty());
        QCOMPARE(bench.model.index(0, Model::Key).data(Qt::EditRole), "Up");
    }

    void aGroupFindsPartsByTypeAndTag()
    {
        GroupBench bench;
        const QString spare = bench.place("valve", {4, 0});
        bench.document.selection().set({});
        QVERIFY(bench.model.addGroup());
        QVERIFY(bench.model.index(1, Model::Found).data(Model::troubleRole).toBool());
        QVERIFY(bench.set(1, Model::Type, "valve"));
        QCOMPARE(bench.model.partsOf(1), (QStringList{"valve", spare}));
        setTags(bench.document, {spare}, "dump");
        QVERIFY(bench.set(1, Model::Tag, "dump"));
        QCOMPARE(bench.model.partsOf(1), QStringList{spare});
        QVERIFY(!bench.model.index(1, Model::Found).data(Model::troubleRole).toBool());
        QVERIFY(!bench.set(1, Model::Type, "no-such-part"));
        QVERIFY(!bench.set(1, Model::Setting, "volume_m3"));
        bench.model.removeGroup(0);
        QCOMPARE(bench.model.partsOf(0), QStringList{spare});
        bench.model.restoreUsualGroups();
        QCOMPARE(bench.model.index(0, Model::Name).data(), "Engines");
    }

    void aPastedPartJoinsTheGroupOfItsTag()
    {
        GroupBench bench;
        setTags(bench.document, {"valve"}, "dump");
        bench.document.selection().set({PartRef{"valve"}});
        QVERIFY(bench.model.addGroup());
        const QByteArray copied =
            writeAssembly(excerpt(bench.document.plan(), bench.document.selection().subjects()),
                          bench.document.catalogue());
        const ShipDesign piece = moved(readAssembly(copied, bench.document.catalogue()), {{6, 0}});
        QVERIFY(bench.document.history().apply(inserting(bench.document.plan(), piece), "Paste"));
        QCOMPARE(bench.model.rowCount(), 2);
        QCOMPARE(bench.model.partsOf(1), (QStringList{"valve", "valve-2"}));
    }

    void whatTheEditorAllowsCanBeSavedAndOpened()
    {
        GroupBench bench;
        while (bench.model.rowCount() < limits::controlGroups)
            QVERIFY(bench.model.addGroup());
        QVERIFY(!bench.model.addGroup());
        QVERIFY(!bench.set(1, Model::Name, " ENGINES "));
        QVERIFY(!bench.set(1, Model::Name, " "));
        QCOMPARE(bench.refusals.size(), 3);
        QVERIFY(bench.set(0, Model::Name, "<b>\"A\" & B"));
        QVERIFY(bench.set(2, Model::Action, "1"));
        QVERIFY(bench.set(2, Model::Key, ","));
        QVERIFY(bench.model.setData(bench.model.index(2, Model::Main), Qt::Checked,
                                    Qt::CheckStateRole));
        const GameState opened = parseShip(bench.document.file().contents(),
                                           bench.document.catalogue(), Surroundings::Space);
        QCOMPARE(opened.player().design().controls, bench.document.design().controls);
        QCOMPARE(keyNamed(opened.player().design().controls[2].key), Qt::Key_Comma);
    }

    void clashesAreNamed_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("main");
        QTest::addColumn<QString>("clash");
        QTest::newRow("free") << "Q" << false << "";
        QTest::newRow("shared") << "Up" << false << "Up also works";
        QTest::newRow("shared by stages") << "Up" << true << "";
        QTest::newRow("its own") << "Z" << false << "both raises and lowers";
        QTest::newRow("steering") << "a" << false << "A no longer steers";
        QTest::newRow("pause") << "Space" << false << "no longer controls time";
        QTest::newRow("chord") << "Ctrl+G" << false << "not a single key";
        QTest::newRow("nonsense") << "Upp" << false << "not a single key";
    }

    void clashesAreNamed()
    {
        QFETCH(QString, key);
        QFETCH(bool, main);
        QFETCH(QString, clash);
        const auto lever = ControlGroup::Action::Lever;
        const QString said =
            keyClash({{.name = "One", .action = lever, .main = true, .key = "Up"},
                      {.name = "Two", .action = lever, .main = main, .key = key, .lessKey = "Z"}},
                     1);
        QCOMPARE(said.isEmpty(), clash.isEmpty());
        QVERIFY2(said.contains(clash), qPrintable(said));
    }

    void aGameSavedWithAKeyDownOpensWithItUp()
    {
        Workbench bench;
        Pilot pilot(bench.document);
        bench.document.file().open(findShip("three-engines"));
        pilot.press(Qt::Key_A);
        pilot.press(Qt::Key_Z);
        bench.document.session().step();
        QVERIFY(bench.catchUp());
        QCOMPARE(bench.document.snapshot().player().flight.helm.turn, 1.0);
        const QTemporaryDir folder;
        bench.document.file().save(folder.filePath("turning.json"));
        bench.document.file().open(folder.filePath("turning.json"));
        QVERIFY(bench.catchUp());
        QCOMPARE(bench.document.snapshot().player().flight.helm, Helm{});
        QCOMPARE(pilot.level("Left"), 0.0);
    }
};

HARDSTART_TEST(ControlGroupsTest)
#include "control_groups_test.moc"
