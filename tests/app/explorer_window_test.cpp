#include "app/window/layouts.h"
#include "core/base/input_error.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/tanks.h"
#include "core/game/scripted_run.h"
#include "core/storage/explorer_runs.h"
#include "core/storage/ship_file.h"
#include "editor/explorer/records.h"
#include "editor/operations.h"
#include "tests/app/explorer.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "views/canvas/contacts.h"
#include "views/explorer/guide.h"
#include "views/explorer/sector_chart.h"
#include "views/title/flypast.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

/// The save that Continue would open.
Campaign lastSaved(const Document &document)
{
    const SaveFolder run = SaveFolder::all(SaveFolder::Shelf::Runs).at(0);
    const GameState saved = readSave(run.shelf(), run.resumable().at(0), document.installed());
    return campaignOf(saved);
}

} // namespace

class ExplorerWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { Explorer::forgetEarlierRuns(); }

    void playsFromTheTitleToTheFirstSalvage()
    {
        Explorer player;
        QVERIFY(player.sitDown());
        player.window.showTitle();
        QVERIFY(player.find<Flypast>()->ship().thrust() > 0);
        QVERIFY(!player.find<QPushButton>("title-continue")->isEnabled());
        Explorer::expectDialog([](QDialog *dialog) {
            auto *seed = dialog->findChild<QLineEdit *>();
            QTest::keyClicks(seed, "6");
            QTest::keyClick(seed, Qt::Key_Return);
        });
        player.click(player.find<QPushButton>("title-explorer"));
        QTRY_VERIFY_WITH_TIMEOUT(player.document.campaign(), Explorer::patience);
        QVERIFY(player.sitDown() && player.settle());
        QCOMPARE(player.run().seed, 6);
        QCOMPARE(player.find<Guide>()->topic(), "leak");
        QVERIFY(!player.window.findChild<QAction *>("restart")->isVisible());

        player.pull(
            player.onCanvas(partOfType(player.document.design(), "vent").placement.at.centre()),
            player.onHold());
        QVERIFY(player.settle());
        QCOMPARE(player.run().hold.at(0).design.id, leakId);
        QCOMPARE(player.find<Guide>()->topic(), "burn");

        const int wreck =
            std::ranges::find(player.run().contacts, Contact::Kind::Derelict, &Contact::kind)->ship;
        auto *chart = player.find<SectorChart>();
        player.click(chart,
                     chart->toScreen(player.game().findShip(wreck)->body.position).toPoint());
        player.click(player.find<QPushButton>("voyage-go"));
        QCOMPARE(player.window.layouts()->current(), Layouts::Kind::Fly);
        QVERIFY(!player.document.history().stack().canUndo());
        QTRY_COMPARE_WITH_TIMEOUT(player.window.layouts()->current(), Layouts::Kind::Design,
                                  Explorer::patience);
        player.press(Qt::Key_Space);
        QVERIFY(player.settle());
        QCOMPARE(player.run().alongside, wreck);
        QCOMPARE(player.document.session().speed(), 1);
        QCOMPARE(lastSaved(player.document).alongside, wreck);

        const PartDesign battery = partOfType(shipAlongside(player.game())->design(), "battery");
        const Tile top = std::ranges::max(player.document.plan().hull, {},
                                          [](Tile tile) { return tile.centre().y; });
        player.pull(player.onWreck(battery), player.onCanvas(top.centre() + Vec2{0, hexHeight}));
        QVERIFY(player.settle());
        QVERIFY(player.ship().design().partIndex(battery.id) >= 0);
        QCOMPARE(shipAlongside(player.game())->design().partIndex(battery.id), -1);
    }

    void partsAreCalledInPlainWords()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        const GameState &game = player.game();
        const ShipDesign &wreck = shipAlongside(game)->design();
        const auto bottle = std::ranges::find_if(wreck.parts, [](const PartDesign &part) {
            return part.id.startsWith("steering-gas-");
        });
        QCOMPARE(game.nameOf(bottle->id), "steering gas");
        QCOMPARE(GameState(WorldState(game)).nameOf(bottle->id), bottle->id);
        QCOMPARE(game.about("steering-gas", "See \"steering-regulator\", not \"a-1\"."),
                 "steering gas: See \"steering regulator\", not \"a-1\".");
    }

    void hidingTheDocksGivesTheCanvasTheWindow()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        const int width = player.window.canvas()->width();
        player.trigger("hide-docks");
        QTRY_COMPARE(player.window.canvas()->width(), player.window.width());
        player.trigger("hide-docks");
        QTRY_COMPARE(player.window.canvas()->width(), width);
    }

    void oneLifeAllowsNoGoingBack()
    {
        Explorer player;
        QVERIFY(player.sitDown());
        player.expedition().begin(6, "normal", "tub", true);
        QVERIFY(player.run(1) && player.expedition().save(Save::Kind::Kept));
        const SaveFolder run = SaveFolder::all(SaveFolder::Shelf::Runs).at(0);
        QVERIFY_THROWS_EXCEPTION(InputError, player.expedition().load(run, {run.saves().back()}));
        player.expedition().load(run, run.resumable());
        QVERIFY(player.run().oneLife);
    }

    void recordsAreKeptOnceAndUnlockShips()
    {
        GameState game = startRun(loadCatalogue(), 6, "normal");
        const auto unlocked = [] {
            return std::ranges::count_if(rules().starts, records::isUnlocked);
        };
        QCOMPARE(unlocked(), 1);
        campaignOf(game).work.faultsCured = 5;
        records::add(game);
        records::add(game);
        QCOMPARE(records::all().size(), 1U);
        QCOMPARE(unlocked(), 2);
        campaignOf(game).work.faultsCured = 0;
        records::add(game);
        QCOMPARE(records::all().size(), 2U);
        QCOMPARE(records::all().back().faultsCured, 0);
    }

    void savesAndContinueBringARunBack()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Store));
        const QByteArray first = writeShip(player.game());
        player.press(Qt::Key_S, Qt::ControlModifier);
        erase(player.document, {PartRef{leakId}});
        QVERIFY(player.run(1) && player.settle());
        const double leftAt = player.game().time;

        player.trigger("title");
        QVERIFY(!player.document.campaign() && player.sitDown());
        QVERIFY(player.window.findChild<QAction *>("restart")->isVisible());
        player.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(player.document.campaign(), Explorer::patience);
        QVERIFY(player.game().time >= leftAt);
        QCOMPARE(player.run().hold.size(), 1U);

        player.trigger("quickload");
        QCOMPARE(writeShip(player.game()), first);
        const SaveFolder run = SaveFolder::all(SaveFolder::Shelf::Runs).at(0);
        const Save noRun = run.saves().at(0);
        saveShip(noRun.path,
                 GameState::withShip(player.document.catalogue(), {}, Surroundings::Space));
        QVERIFY_THROWS_EXCEPTION(InputError, player.expedition().load(run, {noRun}));
        QCOMPARE(writeShip(player.game()), first);
    }

    void beingCaughtEndsTheRunAndSparesTheAutosave()
    {
        Explorer player;
        QVERIFY(player.sitDown());
        player.expedition().begin(6, "normal");
        const SaveFolder run = SaveFolder::all(SaveFolder::Shelf::Runs).at(0);
        run.write(Save::Kind::Timed, playRun(player.game(), PilotKind::Idle));
        player.expedition().load(run, {run.saves().at(0)});
        QVERIFY(player.settle());
        QCOMPARE(player.find<QLabel>("verdict")->text(), "Caught");
        QVERIFY(player.window.close());
        QCOMPARE(lastSaved(player.document).outcome, Outcome::Open);
    }
};

HARDSTART_TEST(ExplorerWindowTest)
#include "explorer_window_test.moc"
