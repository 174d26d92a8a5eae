#include "core/base/files.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"
#include "views/plots/plot_legend.h"
#include "views/plots/plot_widget.h"
#include "views/widgets/controls.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr Tile bottle{0, 4};
constexpr Tile tap{0, 2};
constexpr Tile jet{0, 0};

/// In half seconds, each of which the plots record.
bool runFor(Player &player, int seconds)
{
    for (int half = 0; half < 2 * seconds; ++half) {
        player.document.session().step(30);
        if (!player.catchUp())
            return false;
    }
    emit player.document.session().refreshed();
    QCoreApplication::processEvents();
    return true;
}

bool openPuff(Player &player)
{
    const bool isSeated = player.sitDown();
    player.document.file().open(samplePath("puff.json"));
    return isSeated;
}

void restart(Player &player)
{
    player.document.session().post(Restart{});
    QVERIFY(player.catchUp());
}

QStringList namesIn(const PlotWidget *plot)
{
    QStringList names;
    for (const PlotTrace &trace : plot->plot().traces)
        names << trace.name;
    return names;
}

QPoint inWindow(const PlotWidget *plot, double time)
{
    QCoreApplication::processEvents();
    return plot->mapTo(plot->window(), plot->pixelAt(time));
}

} // namespace

class PlotsTest : public QObject
{
    Q_OBJECT

private slots:
    void aZoomedWindowHoldsStillUntilItIsMovedToTheEnd()
    {
        TimeWindow window;
        const auto ends = [&] { return QPointF(window.from(), window.to()); };
        window.setRecorded(0, 40);
        window.zoom(4, 8);
        QCOMPARE(ends(), QPointF(6, 16));
        window.setRecorded(0, 50);
        QCOMPARE(ends(), QPointF(6, 16));
        window.setRecorded(20, 80);
        QCOMPARE(ends(), QPointF(20, 30));
        window.pan(1000);
        window.setRecorded(30, 90);
        QCOMPARE(ends(), QPointF(80, 90));
        window.zoom(1e9, 90);
        QCOMPARE(window.length(), TimeWindow::shortest);
        window.zoom(1e-9, 90);
        QCOMPARE(ends(), QPointF(30, 90));
    }

    void aPinnedPartStaysAndASecondQuantityTakesTheRightAxis()
    {
        Player player;
        QVERIFY(openPuff(player) && runFor(player, 1));
        const auto *plot = player.find<PlotWidget>();
        player.click(bottle.centre());
        player.press(Qt::Key_K);
        player.click(jet.centre());
        QVERIFY(namesIn(plot).contains("bottle"));

        QComboBox *second = plot->findChildren<QComboBox *>().last();
        second->setCurrentText("Thrust");
        for (const PlotTrace &trace : plot->plot().traces)
            QCOMPARE(trace.quantity, trace.isOnRight ? Quantity::Force : Quantity::Pressure);
        QVERIFY(plot->plot().traces.last().isOnRight);
        QCOMPARE(plot->plot().traces.last().points.last().y(), player.value("jet.thrust_n"));

        player.press(Qt::Key_K, Qt::ShiftModifier);
        QVERIFY(!namesIn(plot).contains("bottle"));
    }

    void onlyTheLatestSixPinsAreKept()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.document.file().open(":/ships/gas-generator.json");
        player.press(Qt::Key_A, Qt::ControlModifier);
        player.press(Qt::Key_K);
        player.document.selection().set({PartRef{"chamber"}});
        player.press(Qt::Key_K);
        player.press(Qt::Key_Escape);
        const QStringList names = namesIn(player.find<PlotWidget>());
        QVERIFY(names.contains("chamber") && !names.contains("main"));
        QVERIFY(names.filter("pipe").isEmpty()); // they were selected first
    }

    void theCursorReadsThePastAndTheWheelZoomsAboutIt()
    {
        Player player;
        QVERIFY(openPuff(player) && runFor(player, 2));
        const double earlier = player.value("bottle.pressure_pa");
        player.click(bottle.centre());
        QVERIFY(runFor(player, 8));
        const auto *plot = player.find<PlotWidget>();
        const auto shown = [&] {
            return parseValue(plot->findChild<PlotLegend *>()->values().value(0),
                              Quantity::Pressure);
        };
        VERIFY_CLOSE(shown(), player.value("bottle.pressure_pa"), 1e-3);
        QWindow *window = player.window.windowHandle();
        const QPoint pointer = inWindow(plot, 2);
        QTest::mouseMove(window, pointer);
        VERIFY_CLOSE(shown(), earlier, 0.005);

        QWheelEvent wheel(pointer, window->mapToGlobal(pointer), {}, {0, 600}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window, &wheel);
        const TimeWindow &times = plot->plot().window;
        QVERIFY(times.length() < 3);
        VERIFY_WITHIN((2 - times.from()) / times.length(), 0.2, 0.03);

        const double start = times.from();
        QTest::mousePress(window, Qt::LeftButton, {}, inWindow(plot, start + 2));
        const QPoint left = inWindow(plot, start + 1);
        QTest::mouseMove(window, left);
        QTest::mouseRelease(window, Qt::LeftButton, {}, left);
        VERIFY_WITHIN(times.from(), start + 1, 0.05);
        QTest::mouseDClick(window, Qt::LeftButton, {}, left);
        QVERIFY(!times.isZoomed());
    }

    void theLastRunStaysAsAGhost()
    {
        Player player;
        QVERIFY(openPuff(player) && runFor(player, 2));
        const double lastEnd = player.value("bottle.pressure_pa");
        restart(player);
        player.doubleClick(tap.centre());
        QVERIFY(runFor(player, 2));
        player.click(bottle.centre());
        const auto *plot = player.find<PlotWidget>();
        QCOMPARE(plot->plot().traces[0].ghost.last().y(), lastEnd);
        QVERIFY(plot->plot().traces[0].points.last().y() > 1.01 * lastEnd);
        QCOMPARE(plot->notesAt(1).filter("Last run").size(), 1);
        player.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(plot->plot().traces[0].ghost.isEmpty());
    }

    void aShutValveAndABurstTankAreMarkedWhereTheyHappened()
    {
        Player player;
        QVERIFY(openPuff(player) && runFor(player, 2));
        player.doubleClick(tap.centre());
        QVERIFY(runFor(player, 3));
        player.click(bottle.centre());
        player.type("rating_pa", "1 bar");
        QVERIFY(runFor(player, 1));
        const Event burst = player.document.snapshot().game.events.value(0);
        QCOMPARE(burst.kind, Event::Kind::Failure);

        const auto *plot = player.find<PlotWidget>();
        QCOMPARE(plot->notesAt(burst.time).filter(burst.message).size(), 1);
        const PlotMark shut = plot->plot().marks.value(0);
        QCOMPARE(shut.text, "tap: Opening to 0 %");
        QVERIFY(shut.time >= 2 && shut.time < 2.6);
        QVERIFY(plot->notesAt(4).isEmpty());
    }

    void theExportHoldsBothRunsAndSuitsAnyLocale()
    {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        const QTemporaryDir folder;
        const QString ship = folder.filePath("ship.json");
        writeFile(ship, readFile(samplePath("puff.json")).replace("bottle", "=a,b"));
        Player player;
        QVERIFY(player.sitDown());
        player.document.file().open(ship);
        QVERIFY(runFor(player, 2));
        restart(player);
        QVERIFY(runFor(player, 1));
        player.click(bottle.centre());

        QTimer::singleShot(0, [&] {
            auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(folder.filePath("out"));
            static_cast<QDialog *>(dialog)->accept();
        });
        player.window.findChild<QAction *>("plots-export")->trigger();
        const QStringList lines =
            QString::fromUtf8(readFile(folder.filePath("out.csv"))).split('\n');
        QVERIFY(
            readFile(folder.filePath("out.csv")).startsWith("\xef\xbb\xbf")); // for spreadsheets
        QVERIFY2(lines[0].startsWith("run,time_s,\"'=a,b: Pressure (MPa)\","),
                 qPrintable(lines[0]));
        QVERIFY(lines[1].startsWith("this,0,"));
        VERIFY_CLOSE(lines[1].split(',')[2].toDouble(), 2, 1e-7);
        const QStringList latest = lines.filter("this,").last().split(',');
        VERIFY_CLOSE(latest[1].toDouble(), 1, 1e-9);
        VERIFY_CLOSE(latest[2].toDouble() * 1e6, player.value("=a,b.pressure_pa"), 1e-9);
        QVERIFY(lines.filter("last,").last().startsWith("last,2,"));
    }
};

HARDSTART_TEST(PlotsTest)
#include "plots_test.moc"
