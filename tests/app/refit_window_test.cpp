#include "app/window/layouts.h"
#include "core/base/input_error.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules/mishaps.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/salvage_hose.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/tanks.h"
#include "core/game/scripted_run.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/explorer_runs.h"
#include "core/storage/ship_file.h"
#include "editor/explorer/drive_swap.h"
#include "editor/operations.h"
#include "editor/tools/fit_tool.h"
#include "tests/app/explorer.h"
#include "tests/support/modding.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "views/canvas/contacts.h"
#include "views/explorer/guide.h"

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

/// kg in the tanks of the ship and of its hold.
double propellantOf(const GameState &game)
{
    double mass = 0;
    for (const PartState &part : game.player().parts)
        mass += part.fluidMass();
    for (const Item &item : campaignOf(game).hold)
        mass += item.state.fluidMass();
    return mass;
}

} // namespace

class RefitWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { Explorer::forgetEarlierRuns(); }

    void aHintBoughtOnTheStandIsPaidForByTheRun()
    {
        Explorer player;
        QVERIFY(player.sitDown() && player.beginBeside(Contact::Kind::Derelict));
        const double before = lead(player.game());
        player.expedition().beginTrial();
        QVERIFY(player.settle() && player.expedition().isOnTrial());
        const double price = nextHint(player.game());
        player.window.findChild<QAction *>("hint")->trigger();
        player.expedition().discardTrial();
        QVERIFY(player.settle());
        QCOMPARE(before - lead(player.game()), price);
    }

    void partsGoByWayOfTheHoldAndReplaceTheirLike()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        const PartDesign found = partOfType(shipAlongside(player.game())->design(), "thruster");
        player.pull(player.onWreck(found), player.onHold());
        QVERIFY(player.settle());
        QCOMPARE(player.run().hold.at(0).design.id, found.id);

        const ShipDesign before = player.document.design();
        const PartDesign old = partOfType(before, "thruster");
        const QListWidget *list = player.find<HoldPanel>()->list();
        player.pull(
            list->viewport()->mapTo(&player.window, list->visualItemRect(list->item(0)).center()),
            player.onCanvas(old.placement.at.centre()));
        QVERIFY(player.settle());
        QCOMPARE(player.run().hold.at(0).design.id, old.id);
        QCOMPARE(partOf(*player.ship().plan, PartRef{found.id})->placement, old.placement);
        QVERIFY(player.ship().design().pipes == before.pipes);
    }

    void aLiftedDriveComesWithItsFeedsCut()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        const QSignalSpy refusals(&player.document, &Document::refused);
        player.trigger("swap-drives");
        VERIFY_MENTIONS(refusals.value(0).value(0).toString(), "Drifter");

        const QStringList drive = drivePartsOf(shipAlongside(player.game())->design());
        player.click(player.find<QPushButton>("drive/0"));
        // Nearer and nearer, until it is close enough to be attached.
        for (int column = -12; column < 0 && player.document.design().partIndex(drive.front()) < 0;
             ++column) {
            QApplication::processEvents();
            QTest::mouseClick(player.window.windowHandle(), Qt::LeftButton, {},
                              player.onCanvas({0.75 * column, 4}));
        }
        QVERIFY(player.settle());
        QVERIFY(player.ship().design().partIndex(drive.front()) >= 0);
        QVERIFY(std::ranges::count(checklistOf(player.game()), false, &Task::isDone) > 0);
        QCOMPARE(player.run().work.pipesLaid, 0);
        player.click(player.find<QPushButton>("checklist-hint"));
        QVERIFY(player.settle());
        QCOMPARE(faultsAtHand(player.game()).at(0)->hints, 1);
    }

    void aDriveIsStowedWithItsPipes()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        player.click(player.find<QPushButton>("own-drive/1"));
        QVERIFY(player.settle());
        const ShipPlan &plan = *player.ship().plan;
        QVERIFY(drivePartsOf(plan.design).isEmpty());
        QVERIFY(!plan.design.pipes.empty());
        for (const PipeDesign &pipe : plan.design.pipes) {
            for (const Corner end : {pipe.path.front(), pipe.path.back()})
                QVERIFY(!plan.map.portsAt(end).isEmpty() || plan.map.pipesAt(end).size() > 1);
        }
    }

    void aLeakIsShownAndOutlastsAnUndo()
    {
        Explorer player;
        GameState start = startRun(player.document.catalogue(), 6, "normal");
        Dice dice{1};
        QVERIFY(strike(start, {}, "holed-line", dice));
        player.document.openGame(start);
        QVERIFY(player.sitDown() && player.settle());
        QCOMPARE(player.find<Guide>()->topic(), "emergency");
        const int pipe =
            start.player().plan->map.pipesAt(burstLinesOf(start.player()).at(0).corner).front();
        erase(player.document, {PipeRef{start.player().design().pipes[pipe].id}});
        QVERIFY(player.settle());
        QVERIFY(burstLinesOf(player.ship()).empty());
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.settle());
        QCOMPARE(burstLinesOf(player.ship()).size(), 1U);
    }

    void onDrifterADriveIsSwappedWhole()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict, "easy"));
        const QStringList drive = drivePartsOf(shipAlongside(player.game())->design());
        QVERIFY(!drive.isEmpty());
        Explorer::expectDialog([](QDialog *dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        player.trigger("swap-drives");
        QVERIFY(player.settle());
        QCOMPARE(drivePartsOf(player.ship().design()), drive);
        QVERIFY(drivePartsOf(shipAlongside(player.game())->design()).isEmpty());
    }

    void undoAfterABurnGivesNoFuel()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Asteroid));
        const QString tank = partOfType(player.document.design(), "tank").id;
        const double full = propellantOf(player.game());
        erase(player.document, {PartRef{tank}});
        player.press(Qt::Key_Z, Qt::ControlModifier);
        const QString throttle = player.document.plan().rigging().mainControl()->group.name;
        player.document.session().post(SetGroup{player.ship().id, throttle, 1});
        QVERIFY(player.run(3));
        const double burnt = propellantOf(player.game());
        QVERIFY(burnt < full - 0.5);

        player.document.history().stack().redo();
        QVERIFY(player.settle());
        QCOMPARE(player.run().hold.at(0).design.id, tank);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.settle());
        QVERIFY(player.run().hold.empty());
        QVERIFY(propellantOf(player.game()) <= burnt + 1e-9);
    }

    void aSoldPartCannotBeUndoneBackAndNoneIsMadeFromNothing()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Store));
        const PartDesign panel = partOfType(player.document.design(), "solar-panel");
        erase(player.document, {PartRef{panel.id}});
        QVERIFY(player.settle());
        const int expected =
            player.run().credits +
            sellingPrice(player.game(), *dealer(player.game()), player.run().hold.at(0));
        player.labelled<QTabBar>("Counters")->setCurrentIndex(2);
        player.click(player.find<QPushButton>("sell-panel/0"));
        QTRY_COMPARE_WITH_TIMEOUT(player.run().credits, expected, Explorer::patience);

        const QSignalSpy refusals(&player.document, &Document::refused);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(refusals.size(), 1);
        QVERIFY(!player.document.history().apply({.putParts = {panel}}, "Conjure"));
        QCOMPARE(player.document.design().partIndex(panel.id), -1);
        QTRY_COMPARE(player.document.history().stack().count(), 0);

        erase(player.document, {PartRef{leakId}});
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.settle());
        QVERIFY(player.ship().design().partIndex(leakId) >= 0);
        QCOMPARE(player.ship().design().partIndex(panel.id), -1);
    }

    void aTrialCostsNothingUntilItIsCommitted()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        const QByteArray before = writeShip(player.game());
        const double full = propellantOf(player.game());
        const auto tryRefit = [&] {
            player.click(player.find<QPushButton>("begin-trial"));
            erase(player.document, {PartRef{leakId}});
            const QString throttle = player.document.plan().rigging().mainControl()->group.name;
            player.document.session().post(SetGroup{player.ship().id, throttle, 1});
            return player.run(2) && player.run().trial && propellantOf(player.game()) < full - 0.5;
        };
        QVERIFY(tryRefit());
        player.click(player.find<QPushButton>("discard-trial"));
        QVERIFY(player.document.session().isPaused() && player.catchUp());
        QCOMPARE(writeShip(player.game()), before);

        QVERIFY(tryRefit());
        player.trigger("reset-trial");
        QVERIFY(player.run(0) && player.run().trial);
        QCOMPARE(propellantOf(player.game()), full);
        QCOMPARE(player.ship().design().partIndex(leakId), -1);
        player.trigger("commit-trial");
        QVERIFY(player.run(0) && !player.run().trial);
        QCOMPARE(propellantOf(player.game()), full);
        QCOMPARE(player.ship().design().partIndex(leakId), -1);
        QCOMPARE(player.document.history().stack().count(), 1);
    }

    void aDropThatWouldBurstPartsIsRefused()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        // A bottle whose gas port lands on the thrusters' line, where the leak was.
        const PartDesign leak = partOfType(player.document.design(), "vent");
        PartDesign bottle = *partOf(player.document.plan(), PartRef{"bottle"});
        erase(player.document, {PartRef{leakId}, PartRef{"bottle"}});
        QVERIFY(player.settle());
        bottle.placement = leak.placement;
        while (bottle.portCorner(bottle.type->portIndex(u"gas")) != leak.portCorner(0))
            ++bottle.placement.turn;
        bottle.placement.at = {};
        const ToolOptions options;
        const FitTool tool(player.document, options, {.parts = {bottle}}, "Fit");
        const Preview preview = tool.preview({leak.placement.at.centre()});
        QVERIFY(preview.invalid);
        const QString &note = preview.note;
        VERIFY_MENTIONS(note, "would burst");
        VERIFY_MENTIONS(note, "thruster");
    }

    void aValveOpenedOnTheStandIsOpenAfterCommit()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        GameState game = player.game();
        PartDesign valve = madePart(*game.catalogue, "valve", "cock", {{"opening", 0}});
        campaignOf(game).hold.push_back(
            {valve, Part::blankState(*valve.type, valve.tuning), {"cock", "cock"}});
        player.document.openGame(game);
        player.expedition().beginTrial();
        valve.placement = partOfType(player.document.design(), "vent").placement;
        QVERIFY(
            player.document.history().apply({.removeParts = {leakId}, .putParts = {valve}}, "Fit"));
        player.document.session().post(Operate{game.playerId, "cock"});
        QVERIFY(player.run(0.1));
        player.expedition().commitTrial();
        QVERIFY(player.run(0.1) && !player.run().trial);
        QCOMPARE(player.value("cock.opening"), 1);
    }

    void pumpingHurriesAndThenStops()
    {
        Explorer player;
        QVERIFY(player.beginBeside(Contact::Kind::Derelict));
        GameState game = player.game();
        drainTo(game, game.player(), game.player().design().partIndex("bottle"), 0.2);
        const Pump order = possiblePumps(game, campaignOf(game).alongside, game.playerId).at(0);
        player.document.openGame(game);
        QVERIFY(player.settle() && player.expedition().order(order));
        QVERIFY(player.expedition().cruise().isHurrying());
        QTRY_VERIFY_WITH_TIMEOUT(!player.expedition().cruise().isHurrying(), Explorer::patience);
        QVERIFY(player.run().transfers.empty());
        QCOMPARE(player.document.session().speed(), 1);
        QVERIFY(propellantOf(player.game()) > propellantOf(game) + 1);
    }

    void aTrialOutlastsAChangeOfMods()
    {
        Document document(loadCatalogue());
        Expedition expedition(document);
        expedition.begin(1, "normal");
        expedition.beginTrial();
        document.install(withExampleMod());
        QVERIFY(expedition.isOnTrial());
        expedition.commitTrial();
        QVERIFY(expedition.isLive());
    }
};

HARDSTART_TEST(RefitWindowTest)
#include "refit_window_test.moc"
