#include "core/piloting/rating.h"
#include "core/ship/stages.h"
#include "core/storage/ship_file.h"
#include "tests/app/flyer.h"
#include "tests/support/registry.h"
#include "views/palette/blueprint_shelf.h"
#include "views/palette/part_palette.h"
#include "views/report/stage_panel.h"

#include <QTabBar>
#include <QTreeWidget>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

void placeBlueprint(Flyer &flyer, const QString &name, Tile tile)
{
    flyer.window.findChild<QAction *>("blueprints")->trigger();
    auto *shelf = flyer.find<BlueprintShelf>();
    const QAbstractItemModel *model = shelf->model();
    const QModelIndex index = model->match(model->index(0, 0), Qt::DisplayRole, name).value(0);
    shelf->scrollTo(index);
    flyer.click(shelf->viewport(), shelf->visualRect(index).center());
    flyer.click(tile.centre());
    flyer.press(Qt::Key_Escape);
    flyer.find<PartPalette>()->findChild<QTabBar *>()->setCurrentIndex(0);
}

/// The highest tile of the middle column.
Tile topOf(const ShipPlan &plan)
{
    Tile top{0, -100};
    for (const Tile tile : plan.hull)
        top.r = tile.q == 0 ? std::max(top.r, tile.r) : top.r;
    return top;
}

} // namespace

class RocketWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void twoBlueprintsAndADecouplerMakeARocket()
    {
        Flyer flyer;
        QVERIFY(flyer.sitDown() && flyer.run(1));
        flyer.bringIntoView({{0, -12}, {0, 28}});
        placeBlueprint(flyer, "Pressure-fed", {0, 0});
        const Tile joint = topOf(flyer.document.plan()) + Tile{0, 1};
        const int nozzle = flyer.document.plan().engines().at(0).nozzles.at(0);
        const Tile foot = flyer.document.design().parts[nozzle].placement.at;
        flyer.bringIntoView({{0, -12}, {0, 28}});
        flyer.place("decoupler", joint);
        flyer.bringIntoView({{0, -12}, {0, 28}});
        placeBlueprint(flyer, "Pressure-fed", joint + Tile{0, 1} - foot);
        flyer.place("reaction-wheel", topOf(flyer.document.plan()) + Tile{0, 1});
        QCOMPARE(flyer.document.plan().stages().list.size(), 2U);

        QVERIFY(flyer.choose({"Fly", "Show the Stages"}));
        const StagePanel *stages = flyer.find<StagePanel>();
        QTRY_VERIFY_WITH_TIMEOUT(stages->report().has_value(), 120'000);
        QCOMPARE(stages->report().value_or(DesignReport()).stages.size(), 2U);

        QVERIFY(flyer.choose({"Fly", "Fly From", "Tern", "Outpost pad"}));
        QVERIFY(flyer.choose({"Fly", "Show the Stages"}));
        QTRY_VERIFY_WITH_TIMEOUT(stages->report().has_value(), 120'000);
        const DesignReport report = stages->report().value_or(DesignReport());
        QCOMPARE(report.stages.size(), 2U);
        QCOMPARE(stages->findChild<QTreeWidget *>()->topLevelItemCount(), 2);

        flyer.press(Qt::Key_H);
        flyer.press(Qt::Key_Return);
        QVERIFY(flyer.run(5));
        QCOMPARE(flyer.ship().flight.situation, Situation::Flying);
        const Engine &upper =
            flyer.ship().plan->engines()[flyer.ship().plan->stages().next()->engines.at(0)];
        QCOMPARE(flyer.ship().thrustOf(upper), 0.0);
        QVERIFY(flyer.runUntil([&] { return flyer.ship().flight.staging.isSpent; }, 300));
        flyer.press(Qt::Key_Return);
        QVERIFY(flyer.run(4));
        QCOMPARE(flyer.game().ships.size(), 2U);
        VERIFY_CLOSE(flyer.ship().thrust(), report.stages[1].thrust, 0.05);
        QVERIFY(flyer.gauge("Δv left") != "0.000 m/s");

        flyer.press(Qt::Key_X);
        QVERIFY(flyer.run(3));
        QVERIFY(flyer.ship().thrust() < report.stages[1].thrust / 100);
    }

    void startAndStopWorkAnEngineWithNoSequence()
    {
        Flyer flyer;
        QVERIFY(flyer.board(findShip("two-stage")));
        flyer.press(Qt::Key_Z);
        QVERIFY(flyer.run(3));
        QVERIFY(flyer.ship().thrust() > 5e4);
        flyer.press(Qt::Key_X);
        QVERIFY(flyer.run(1));
        QVERIFY(flyer.ship().thrust() < 500);
    }

    void aParachuteGetsAButtonBesideThePlayersOwnGroups()
    {
        Flyer flyer;
        QVERIFY(flyer.board(findShip("tug")));
        QVERIFY(!flyer.labelled("Parachute"));
        const ShipDesign &design = flyer.document.design();
        QVERIFY(flyer.document.history().apply(
            {.putParts = {design.newPart(flyer.document.catalogue()->partType("parachute"),
                                         {{-1, 13}})}},
            "Add"));
        QVERIFY(flyer.run(0));
        QVERIFY(flyer.labelled("Parachute"));
    }

    void aSecondShipAnswersToTheSameClicks()
    {
        Flyer flyer;
        QVERIFY(flyer.board(findShip("two-stage")));
        QVERIFY(flyer.choose({"Fly", "Launch Another", "A Copy of This Ship"}));
        QCOMPARE(flyer.game().ships.size(), 2U);
        QVERIFY(flyer.ship().id != 0);
        flyer.document.selection().set({PartRef{"first-fuel-valve"}});
        flyer.window.findChild<QAction *>("operate")->trigger();
        QVERIFY(flyer.run(1));
        QCOMPARE(flyer.value("first-fuel-valve.opening"), 1.0);
    }

    void enduranceCountsDownOnTheRearTank()
    {
        Flyer flyer;
        QVERIFY(flyer.board(findShip("simple-plane")));
        for (const auto &[group, level] :
             {std::pair("Brakes", 1), {"Engine", 1}, {"Rear tank", 1}, {"Front tank", 0}}) {
            flyer.document.session().post(SetGroup{0, group, 1.0 * level});
            QVERIFY(flyer.run(1));
        }
        QVERIFY(flyer.run(2));
        QTRY_VERIFY(flyer.ship().flight.rating.known);
        const double before = deltaVLeft(flyer.ship());
        QVERIFY(flyer.run(5));
        QVERIFY(deltaVLeft(flyer.ship()) < before);
    }

    void everyWarningHasItsExplanation()
    {
        for (int number = 0; number <= static_cast<int>(PartStatus::Broken); ++number) {
            const auto status = static_cast<PartStatus>(number);
            QVERIFY2(statusHelp(status).isEmpty() != isWarning(status),
                     qPrintable(statusName(status)));
        }
    }
};

HARDSTART_TEST(RocketWindowTest)
#include "rocket_window_test.moc"
