#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"
#include "views/plots/plot_widget.h"
#include "views/report/report_panel.h"
#include "views/spacemap/spacemap.h"
#include "views/widgets/banner.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolBar>

using namespace hardstart;
using testing::Player;

class WindowTest : public QObject
{
    Q_OBJECT

    /// The mean of the brightest channel, 0 to 255, in a small square of the canvas.
    static double brightnessAt(const Player &player, Vec2 at)
    {
        HexCanvas *canvas = player.window.canvas();
        const QPointF centre = canvas->camera().toScreen(at) * canvas->devicePixelRatio();
        return canvas->grabFramebuffer()
            .copy(QRect(centre.toPoint() - QPoint(6, 6), QSize(12, 12)))
            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .pixelColor(0, 0)
            .value();
    }

    static void answerNextQuestion(QMessageBox::StandardButton answer)
    {
        QTimer::singleShot(0, [answer] {
            auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            QVERIFY(box);
            box->button(answer)->click();
        });
    }

    struct Outcome {
        int status = 0;
        QString errors;
    };

    static Outcome launch(const QStringList &arguments)
    {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/hardstart", arguments);
        const bool ended = process.waitForFinished(120'000);
        return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardError()};
    }

private slots:
    void aColdGasShipBuiltWithTheMouseMakesThrust()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.press(Qt::Key_Space);
        player.place("tank", {0, 4});
        player.place("valve", {0, 2});
        player.type("opening", "0");
        player.place("nozzle", {0, 0});
        player.drag(player.port("tank", "gas"), player.port("valve", "inlet"));
        player.drag(player.port("valve", "outlet"), player.port("nozzle", "inlet"));
        QCOMPARE(player.document.design().parts.size(), 3U);
        QCOMPARE(player.document.design().pipes.size(), 2U);

        player.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(player.catchUp());
        const auto ship = [&]() -> const Ship & { return player.document.snapshot().player(); };
        QTRY_VERIFY_WITH_TIMEOUT(player.document.snapshot().game.time > 0.5, 30'000);
        QCOMPARE(ship().thrust(), 0.0);
        const Vec2 belowNozzle{0, -0.8};
        const double dark = brightnessAt(player, belowNozzle);
        const double fullPressure = player.value("tank.pressure_pa");

        player.doubleClick(Tile{0, 2}.centre());
        QTRY_VERIFY_WITH_TIMEOUT(ship().thrust() > 1, 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(player.value("tank.pressure_pa") < 0.98 * fullPressure, 30'000);
        QVERIFY(brightnessAt(player, belowNozzle) > dark + 30);
        QVERIFY(player.window.canvas()->lastFrameCost().drawCalls < 25);

        player.click(Tile{0, 4}.centre());
        const QList<PlotTrace> &traces = player.find<PlotWidget>()->plot().traces;
        QCOMPARE(traces.size(), 1);
        QVERIFY(traces[0].points.last().y() < traces[0].points.first().y());
        const QList<QPointF> &track = player.find<Spacemap>()->trail();
        QVERIFY(track.last().y() > track.first().y());
    }

    void keysTurnDeleteAndUndo()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.place("valve", {0, 0});
        player.press(Qt::Key_R);
        QCOMPARE(player.document.design().parts[0].placement.turn, 5);
        player.press(Qt::Key_Delete);
        QVERIFY(player.document.design().parts.empty());
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.document.design().parts.size(), 1U);
        QVERIFY(player.window.isWindowModified());
    }

    void typedValuesTakeUnitsAndBadOnesAreExplained()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.place("regulator", {0, 0});
        const auto setPressure = [&] {
            const PartDesign &part = player.document.design().parts[0];
            return part.tuning[part.type->tunableIndex(u"set_pressure_pa")];
        };
        player.type("set_pressure_pa", "35 bar");
        QCOMPARE(setPressure(), 3.5e6);
        player.type("set_pressure_pa", "2");
        QCOMPARE(setPressure(), 2e6);
        player.type("set_pressure_pa", "<b>lots");
        QCOMPARE(setPressure(), 2e6);
        QVERIFY(player.find<Banner>()->text().contains("<b>lots"));
    }

    void nothingIsDrawnWhilePausedAndUntouched()
    {
        Player player;
        player.document.file().open(examples().front().path);
        QVERIFY(player.sitDown());
        // The design report shows its progress until it is done.
        QTRY_VERIFY_WITH_TIMEOUT(player.find<ReportPanel>()->report().has_value(), 120'000);
        const QSignalSpy frames(player.window.canvas(), &QOpenGLWidget::frameSwapped);
        player.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() > 5, 30'000);
        player.press(Qt::Key_Space);
        QVERIFY(player.catchUp());
        QTest::qWait(1000);
        const qsizetype drawn = frames.size();
        QTest::qWait(500);
        QCOMPARE(frames.size(), drawn);
    }

    void closingWithUnsavedWorkAsksFirst()
    {
        Player player;
        const QTemporaryDir folder;
        QVERIFY(player.sitDown());
        player.document.file().save(folder.filePath("ship.json"));
        player.place("tank", {0, 0});
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!player.window.close());
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(player.window.close());
        const GameState saved = loadShip(folder.filePath("ship.json"), player.document.catalogue(),
                                         Surroundings::Space);
        QCOMPARE(saved.ships[0].parts.size(), 1U);
    }

    void theToolbarFitsALaptopAndIsAllInMenusWithDistinctKeys()
    {
        Player player;
        QVERIFY(player.sitDown());
        QCOMPARE(player.window.size(), QSize(1366, 768));
        QList<QAction *> inMenus;
        QSet<QKeySequence> keys;
        for (const QAction *title : player.window.menuBar()->actions())
            inMenus << title->menu()->actions();
        for (const QAction *action : std::as_const(inMenus)) {
            for (const QKeySequence &key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
        const auto *toolBar = player.find<QToolBar>();
        QVERIFY(toolBar->sizeHint().width() <= 1366);
        for (QAction *action : toolBar->actions()) {
            if (!action->text().isEmpty())
                QVERIFY2(inMenus.contains(action) && !action->shortcut().isEmpty(),
                         qPrintable(action->text()));
        }
    }

    void theScreenshotOptionSavesTheWholeWindow()
    {
        const QTemporaryDir folder;
        QCOMPARE(launch({"cold-gas", "--screenshot", folder.filePath("shot.png")}).status, 0);
        const QImage picture(folder.filePath("shot.png"));
        QVERIFY(picture.width() >= 1366);
        QCOMPARE(launch({"cold-gas", "--screenshot", folder.filePath("no/shot.png")}).status, 2);
    }

    void aBadFileOrNoOpenGlGivesAMessage()
    {
        const Outcome missing = launch({"absent.json"});
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.errors.contains("absent.json"));

        const Outcome misspelt = launch({"--show", "reprot"});
        QCOMPARE(misspelt.status, 2);
        QVERIFY(misspelt.errors.contains("\"report\""));

        qputenv("QT_QPA_PLATFORM", "offscreen");
        const Outcome blind = launch({});
        qputenv("QT_QPA_PLATFORM", "xcb");
        QCOMPARE(blind.status, 2);
        QVERIFY(blind.errors.contains("OpenGL 3.3"));
    }
};

HARDSTART_TEST(WindowTest)
#include "window_test.moc"
