#include "app/window/command_search.h"
#include "app/window/display_units.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "editor/operations.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"
#include "views/canvas/captions.h"
#include "views/inspector/tunable_editor.h"
#include "views/palette/blueprint_shelf.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QUndoView>

using namespace hardstart;
using testing::Player;

class EditorWindowTest : public QObject
{
    Q_OBJECT

    static void answerNextPrompt(const QString &text)
    {
        QTimer::singleShot(0, [text] {
            auto *dialog = qobject_cast<QInputDialog *>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            dialog->setTextValue(text);
            dialog->accept();
        });
    }

private slots:
    void cleanup()
    {
        QSettings().remove("units");
        restoreDisplayUnits();
    }

    void whatIsCutInOneWindowIsPastedInAnother()
    {
        {
            Player first;
            first.document.file().open(findShip("cold-gas"));
            QVERIFY(first.sitDown());
            first.press(Qt::Key_A, Qt::ControlModifier);
            first.press(Qt::Key_X, Qt::ControlModifier);
            QVERIFY(first.document.design().parts.empty());
        }
        QVERIFY(QApplication::clipboard()->text().contains("hardstart-ship"));
        Player second;
        QVERIFY(second.sitDown());
        second.press(Qt::Key_V, Qt::ControlModifier);
        second.click(Vec2{-2, 1});
        const size_t count = second.document.design().parts.size();
        QVERIFY(count >= 3);
        second.press(Qt::Key_D, Qt::ControlModifier);
        second.click(Vec2{3, 1});
        QCOMPARE(second.document.design().parts.size(), 2 * count);

        second.press(Qt::Key_H, Qt::ControlModifier);
        auto *history = second.find<QUndoView>();
        QCOMPARE(history->model()->rowCount(), 3);
        second.click(history->viewport(),
                     history->visualRect(history->model()->index(1, 0)).center());
        QCOMPARE(second.document.design().parts.size(), count);

        const QSignalSpy refused(&second.document, &Document::refused);
        QApplication::clipboard()->setText("{ a shopping list");
        second.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(refused.size(), 1);
    }

    void aSavedBlueprintIsPlacedFromThePalette()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.place("tank", {0, 1});
        answerNextPrompt("Bottle");
        player.window.findChild<QAction *>("blueprint")->trigger();
        auto *shelf = player.find<BlueprintShelf>();
        const QModelIndex first = shelf->model()->index(0, 0);
        QCOMPARE(first.data(), "Bottle");
        player.click(shelf->viewport(), shelf->visualRect(first).center());
        player.click(Tile{3, 0}.centre());
        QCOMPARE(player.document.selection().parts(), QStringList{"tank-2"});
    }

    void aBareNumberIsInTheChosenUnit()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.place("tank", {0, 1});
        player.press(Qt::Key_U, Qt::ControlModifier);
        auto *dialog = player.find<QDialog>("settingsDialog");
        dialog->findChild<QComboBox *>("pressure")->setCurrentText("bar");
        dialog->findChild<QComboBox *>("temperature")->setCurrentText("°C");
        dialog->reject();
        QVERIFY(player.sitDown());
        player.type("temperature_k", "30");
        player.type("pressure_pa", "12");
        const PartDesign &tank = player.document.design().parts[0];
        QCOMPARE(tank.tuning[tank.type->tunableIndex(u"temperature_k")], 303.15);
        QCOMPARE(player.find<TunableEditor>("pressure_pa")->findChild<QLineEdit *>()->text(),
                 "12.00 bar");
    }

    void aCommandIsFoundByTypingAndRuns()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.press(Qt::Key_K, Qt::ControlModifier);
        auto *field = player.find<CommandSearch>()->findChild<QLineEdit *>();
        QTest::keyClicks(field, "level sea");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(
            player.document.snapshot().game.surroundings == Surroundings::SeaLevel, 60'000);
    }

    void aDroppedFileOpens()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("dropped ship.json");
        QVERIFY(QFile::copy(findShip("cold-gas"), path));
        Player player;
        QVERIFY(player.sitDown());
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(path)});
        const QPoint at = player.window.rect().center();
        QDragEnterEvent enter(at, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(player.window.windowHandle(), &enter);
        QApplication::sendEvent(player.window.windowHandle(), &drop);
        QTRY_COMPARE_WITH_TIMEOUT(player.document.file().path(), path, 60'000);
    }

    void captionsNeverOverlap()
    {
        Document document(loadCatalogue());
        document.file().open(findShip("full-flow"));
        setNote(document, {0, 3}, QString("A long note. ").repeated(500));
        Pictures pictures;
        Camera camera;
        camera.setViewport({2400, 2400});
        QList<qsizetype> counts;
        for (const double zoom : {8.0, 25.0, 110.0}) {
            RenderQueue queue;
            camera.frame({-5, 0, 10, 10}, zoom);
            const QList<QRectF> areas = drawCaptions({queue, pictures, camera}, document, true);
            for (const QRectF &area : areas)
                QCOMPARE(std::ranges::count_if(
                             areas, [&](const QRectF &other) { return other.intersects(area); }),
                         1);
            counts << areas.size();
        }
        QVERIFY(counts[0] > 0 && counts[0] < counts[2]);
    }
};

HARDSTART_TEST(EditorWindowTest)
#include "editor_window_test.moc"
