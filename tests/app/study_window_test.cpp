#include "app/window/display_units.h"
#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "views/report/curve_chart.h"
#include "views/report/pressure_chart.h"
#include "views/report/report_panel.h"
#include "views/theme/figures.h"
#include "views/widgets/controls.h"

#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

using namespace hardstart;
using testing::Player;

class StudyWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000; // ms

    /// Waits for the report on the design as it stands.
    static DesignReport reportOf(const Player &player)
    {
        const auto *panel = player.window.findChild<ReportPanel *>();
        if (!QTest::qWaitFor([panel] { return panel->report().has_value(); }, patience))
            qFatal("No report came");
        return panel->report().value_or(DesignReport());
    }

    static void pick(const Player &player, const QString &box, const QString &text)
    {
        auto *choices = player.find<QComboBox>(box);
        QVERIFY2(choices->findText(text) >= 0, qPrintable(text));
        choices->setCurrentText(text);
        emit choices->activated(choices->currentIndex());
    }

private slots:
    void cleanup() { restoreDisplayUnits(); }

    void aFaultLeadsToItsPartAndGoesWhenMended()
    {
        Player player;
        player.document.file().open(findShip("cold-gas"));
        QVERIFY(player.sitDown());
        const double deltaV = reportOf(player).deltaV;
        auto *forecast = player.find<QToolButton>("forecast");
        VERIFY_MENTIONS(forecast->text(), formatValue(deltaV, Quantity::Speed));

        player.document.selection().set({PipeRef{player.document.design().pipes.back().id}});
        player.press(Qt::Key_Delete);
        QCOMPARE(reportOf(player).deltaV, 0);
        QCOMPARE(forecast->text(), "Design faults: 1");
        player.click(forecast);
        auto *list = player.find<ReportPanel>()->findChild<QListWidget *>();
        VERIFY_MENTIONS(list->item(0)->text(), "main: No pipe leads");
        player.click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(player.document.selection().parts(), QStringList{"main"});

        player.document.history().stack().undo();
        QCOMPARE(reportOf(player).deltaV, deltaV);
        QCOMPARE(list->count(), 0);
        QCOMPARE(player.document.snapshot().game.ticks, 0); // only copies were fired
    }

    void theReportIsOfTheLatestShipAndInTheChosenUnits()
    {
        Player player;
        player.document.file().open(findShip("full-flow"));
        QVERIFY(player.sitDown());
        QTest::qWait(500); // its trial is now under way
        player.document.file().open(findShip("ion"));
        QCOMPARE(reportOf(player).firstOut, "xenon");

        setDisplayUnit(Quantity::Force, "lbf");
        emit player.document.session().refreshed();
        reportOf(player);
        const auto readouts = player.window.findChild<ReportPanel *>()->findChildren<Readout *>();
        QVERIFY(std::ranges::any_of(
            readouts, [](const Readout *readout) { return readout->value().endsWith("lbf"); }));
    }

    void thePathFollowsTheSelectionAndShowsItsPump()
    {
        Player player;
        player.document.file().open(findShip("electric-pump"));
        QVERIFY(player.sitDown());
        player.window.findChild<QAction *>("show-flow")->trigger();
        player.document.session().step(600);
        QVERIFY(player.catchUp());
        auto *path = player.find<PressureChart>();
        const auto *pump = path->parentWidget()->findChild<CurveChart *>();
        for (const auto &[tank, id] : {std::pair("oxygen", "ox-pump"), {"fuel", "fuel-pump"}}) {
            player.document.selection().set({PartRef{id}});
            QCOMPARE(path->stages().front().part, tank);
            QCOMPARE(path->stages().back().part, "main");
            QVERIFY(pump->isVisible());
            VERIFY_CLOSE(pump->curve().marks.at(0).at.x,
                         player.value(QString(id) + ".mass_flow_kg_s"), 1e-3);
        }
        // More oxygen than fuel reaches the nozzle, yet choosing it keeps the fuel's path.
        player.click(path, {path->width() - 20, 40});
        QCOMPARE(player.document.selection().parts(), QStringList{"main"});
        QCOMPARE(path->stages().front().part, "fuel");
    }

    void aSweepRunsToItsEndOrIsCancelled()
    {
        Player player;
        player.document.file().open(findShip("cold-gas"));
        QVERIFY(player.sitDown());
        player.window.findChild<QAction *>("show-sweep")->trigger();
        player.document.selection().set({PartRef{"bottle"}});
        pick(player, "sweptSetting", "Fill pressure");
        player.find<QLineEdit>("sweepFrom")->setText("5 bar");
        player.find<QLineEdit>("sweepTo")->setText("10 bar");
        auto *button = player.find<QPushButton>("sweepButton");
        const auto *chart = button->parentWidget()->findChild<CurveChart *>();
        const auto *progress = button->parentWidget()->findChild<QProgressBar *>();

        button->click();
        QVERIFY(progress->isVisible());
        QCOMPARE(button->text(), "Cancel");
        button->click();
        QTest::qWait(300);
        QVERIFY(chart->curve().line.empty() && !progress->isVisible());

        player.type(player.find<QLineEdit>("sweepSeconds"), "2");
        QTRY_VERIFY_WITH_TIMEOUT(!progress->isVisible(), patience);
        const std::vector<Vec2> line = chart->curve().line;
        QCOMPARE(line.size(), 11U);
        // A choked nozzle's thrust goes with pressure.
        VERIFY_CLOSE(line.back().y, 2 * line.front().y, 0.02);
        QVERIFY(!player.document.history().isModified());

        player.type(player.find<QLineEdit>("sweepTo"), "10 kg");
        QVERIFY(chart->curve().line.empty() && !progress->isVisible());
        VERIFY_MENTIONS(chart->curve().hint, "kg");
    }
};

HARDSTART_TEST(StudyWindowTest)
#include "study_window_test.moc"
