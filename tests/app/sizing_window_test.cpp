#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "views/engines/firing_panel.h"
#include "views/engines/size_dialog.h"
#include "views/inspector/tunable_editor.h"
#include "views/report/curve_chart.h"
#include "views/report/report_panel.h"
#include "views/schematic/schematic_view.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

using namespace hardstart;
using testing::Player;

class SizingWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000; // ms

    static void fill(Player &player, const QString &liquid)
    {
        auto *box = player.find<TunableEditor>("liquid")->findChild<QComboBox *>();
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(box->findText(liquid), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }

    static void open(Player &player, const QString &example)
    {
        player.document.openGame(
            loadShip(findShip(example), player.document.catalogue(), Surroundings::TestStand));
    }

    static void runFor(Player &player, int seconds)
    {
        player.document.session().step(60 * seconds);
        QVERIFY(player.catchUp());
    }

    /// Types a goal, and waits for the sizes.
    static void ask(SizeDialog &dialog, const QString &goal, const QString &text)
    {
        auto *field = dialog.findChild<QLineEdit *>(goal);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.sizing(), patience);
    }

private slots:
    void aMethaneGasGeneratorIsPlumbedSizedAndFired()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.press(Qt::Key_T);
        player.bringIntoView({{0, -1}, {-6, 3}, {6, 0}, {0, 16}});
        const std::vector<std::pair<QString, Tile>> parts{
            {"nozzle", {0, 0}},  {"chamber", {0, 1}}, {"igniter", {1, 0}}, {"valve", {-2, 4}},
            {"valve", {2, 2}},   {"pump", {-4, 12}},  {"pump", {4, 8}},    {"preburner", {0, 8}},
            {"igniter", {1, 7}}, {"valve", {-2, 11}}, {"valve", {2, 9}},   {"turbine", {0, 6}},
            {"nozzle", {0, 4}},  {"battery", {0, 13}}};
        for (const auto &[type, tile] : parts)
            player.place(type, tile);
        player.place("tank", {-4, 15});
        fill(player, "Methane");
        player.place("tank", {4, 11});
        fill(player, "Oxygen");

        player.press(Qt::Key_Escape);
        player.press(Qt::Key_P);
        const QStringList pipes{
            "tank.liquid pump.inlet",         "tank-2.liquid pump-2.inlet",
            "valve-3.outlet preburner.fuel",  "valve-4.outlet preburner.oxidiser",
            "preburner.outlet turbine.inlet", "turbine.outlet nozzle-2.inlet",
            "pump.outlet valve-3.inlet",      "pump-2.outlet valve-4.inlet",
            "pump.outlet valve.inlet",        "pump-2.outlet valve-2.inlet",
            "valve.outlet chamber.fuel",      "valve-2.outlet chamber.oxidiser"};
        for (const QString &pipe : pipes) {
            const ValuePath from(pipe.section(' ', 0, 0));
            const ValuePath to(pipe.section(' ', 1));
            player.drag(player.port(from.part, from.value), player.port(to.part, to.value));
        }
        player.press(Qt::Key_J);
        player.drag(Tile(0, 6).centre(), Tile(-4, 12).centre());
        player.drag(Tile(0, 6).centre(), Tile(4, 8).centre());
        const ShipDesign plumbed = player.document.design();
        QCOMPARE(plumbed.pipes.size(), pipes.size());

        player.press(Qt::Key_I, Qt::ControlModifier);
        auto *dialog = player.find<SizeDialog>();
        ask(*dialog, "thrust", "20 kN");
        ask(*dialog, "chamberPressure", "50 bar");
        ask(*dialog, "mixtureRatio", "3.2");
        ask(*dialog, "burnTime", "30 s");
        VERIFY_MENTIONS(player.find<QLabel>("sizingVerdict")->text(), "started by itself");
        QVERIFY(player.find<QTreeWidget>("sizingChanges")->topLevelItemCount() > 30);
        QVERIFY(player.document.design() == plumbed);
        QTest::mouseClick(player.find<QPushButton>("applySizing"), Qt::LeftButton);
        const ShipDesign sized = player.document.design();

        runFor(player, 20);
        VERIFY_CLOSE(player.document.snapshot().player().thrust(), 2e4, 0.02);
        VERIFY_CLOSE(player.value("nozzle.chamber_pressure_pa"), 5e6, 0.02);
        VERIFY_CLOSE(player.value("nozzle.mixture_ratio"), 3.2, 0.02);
        runFor(player, 30);
        QVERIFY(player.document.snapshot().player().thrust() < 200);
        QVERIFY(
            std::ranges::none_of(player.document.snapshot().player().parts, &PartState::broken));

        player.document.history().stack().undo();
        QVERIFY(player.document.design() == plumbed && sized != plumbed);

        player.window.findChild<QAction *>("size")->trigger();
        const EngineGoals again = player.find<SizeDialog>()->request().goals;
        QCOMPARE(again.thrust, 2e4);
        QCOMPARE(again.burnTime, 30.0);
    }

    void aTickedSettingIsKeptAndARefusalCannotBeApplied()
    {
        Player player;
        QVERIFY(player.sitDown());
        open(player, "expander");
        player.press(Qt::Key_I, Qt::ControlModifier);
        auto *dialog = player.find<SizeDialog>();
        ask(*dialog, "thrust", "60 kN");
        const auto changesValve = [&] {
            return dialog->sizing() &&
                   std::ranges::any_of(dialog->sizing()->changes,
                                       [&](const SizingResult::Change &change) {
                                           return change.part == "fuel-valve" &&
                                                  dialog->sizing()->describe(change)[0] == "Bore";
                                       });
        };
        QVERIFY(changesValve());
        for (QTreeWidgetItem *item :
             player.find<QTreeWidget>("sizingChanges")->findItems("fuel-valve", Qt::MatchExactly))
            item->setCheckState(0, item->text(1) == "Bore" ? Qt::Checked : Qt::Unchecked);
        QTRY_VERIFY_WITH_TIMEOUT(dialog->sizing(), patience);
        QVERIFY(player.find<QPushButton>("applySizing")->isEnabled() && !changesValve());

        ask(*dialog, "chamberPressure", "400 bar");
        QVERIFY(!player.find<QPushButton>("applySizing")->isEnabled());
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(!player.document.history().isModified());
    }

    void oneClickAppliesACure()
    {
        Player player;
        QVERIFY(player.sitDown());
        open(player, "pressure-fed");
        player.document.selection().set({PartRef{"chamber"}});
        player.type("fuel_bore_m", "13.5 mm / 3");
        player.press(Qt::Key_7, Qt::ControlModifier);
        const auto *report = player.find<ReportPanel>();
        QTRY_VERIFY_WITH_TIMEOUT(report->report(), patience);
        VERIFY_MENTIONS(player.find<QPushButton>("cure")->text(), "Fuel injector");
        player.click(player.find<QPushButton>("cure"));
        QTRY_VERIFY_WITH_TIMEOUT(report->report(), patience);
        QVERIFY(report->report().value_or(DesignReport{.problems = {{}}}).problems.empty());

        player.press(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(report->report().value_or(DesignReport()).isAtSeaLevel, patience);
    }

    void theEnginesPaneThrottlesAndTheLogComparesFirings()
    {
        Player player;
        QVERIFY(player.sitDown());
        open(player, "pressure-fed");
        player.press(Qt::Key_1, Qt::ControlModifier | Qt::AltModifier);
        const auto *sheet = player.find<QTreeWidget>("datasheet");
        QTRY_VERIFY_WITH_TIMEOUT(!sheet->findItems("Lowest throttle", Qt::MatchRecursive).isEmpty(),
                                 patience);
        runFor(player, 3);
        const double full = player.value("main.thrust_n");
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(player.find<QSlider>("engineThrottle"), Qt::Key_PageDown);
        runFor(player, 3);
        VERIFY_WITHIN(player.value("main.thrust_n") / full, 0.8, 0.03);

        player.type(player.find<QLineEdit>("engineName"), "Bertha");
        QVERIFY(player.document.plan().findEngine("Bertha"));
        player.document.selection().set({PartRef{"Bertha"}});
        player.type("area_ratio", "20");
        player.document.session().post(Restart{});
        QVERIFY(player.catchUp());
        runFor(player, 2);
        player.press(Qt::Key_2, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(!player.find<FiringPanel>()->findChild<CurveChart *>()->curve().other.empty());
        QVERIFY(player.find<QListWidget>("firingDifferences")->count() > 0);
    }

    void aThrusterIsBuiltInTheSchematic()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.press(Qt::Key_F4);
        auto *view = player.find<SchematicView>();
        const auto symbolOf = [&](const QString &id) {
            return view->diagram().symbols.at(player.document.design().partIndex(id));
        };
        const auto pixelOf = [&](QPoint point) {
            return view->toView().map(schematic::toPixels(point)).toPoint();
        };
        const auto put = [&](const QString &type, QPoint pixel) {
            player.choose(type);
            QTest::mouseClick(view, Qt::LeftButton, {}, pixel);
            QTRY_VERIFY_WITH_TIMEOUT(view->isCurrent(), patience);
        };
        QTRY_VERIFY_WITH_TIMEOUT(view->isCurrent(), patience);
        put("tank", view->rect().center());
        put("nozzle", pixelOf(symbolOf("tank").centre + QPoint(0, 14)));
        player.press(Qt::Key_P);
        QTest::mousePress(view, Qt::LeftButton, {}, pixelOf(symbolOf("tank").pins[0].at));
        QTest::mouseRelease(view, Qt::LeftButton, {}, pixelOf(symbolOf("nozzle").pins[0].at));
        QTRY_VERIFY_WITH_TIMEOUT(view->isCurrent(), patience);
        const QList<QPoint> line = view->diagram().routing.lines.at(0).points;
        put("valve", (pixelOf(line[line.size() / 2 - 1]) + pixelOf(line[line.size() / 2])) / 2);
        QCOMPARE(player.document.design().parts.size(), 3);

        runFor(player, 1);
        QCOMPARE(player.value("nozzle.thrust_n"), 0.0);
        player.document.session().post(Operate{.part = "valve"});
        player.document.session().step(3);
        QVERIFY(player.catchUp());
        QVERIFY(player.value("nozzle.thrust_n") > 10);
    }
};

HARDSTART_TEST(SizingWindowTest)
#include "sizing_window_test.moc"
