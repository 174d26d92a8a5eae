#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"
#include "views/schematic/schematic_view.h"

#include <QApplication>
#include <QFileDialog>
#include <QTemporaryDir>

using namespace hardstart;
using testing::Player;

class SchematicWindowTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000; // ms

private slots:
    void itSharesTheSelectionWorksValvesAndKeepsItsLayout()
    {
        Player player;
        player.document.file().open(findShip("cold-gas"));
        QVERIFY(player.sitDown());
        player.press(Qt::Key_F4);
        auto *view = player.find<SchematicView>();
        QTRY_VERIFY_WITH_TIMEOUT(view->isCurrent(), patience);
        const schematic::Layout first = view->diagram();
        const QPoint tap =
            view->toView()
                .map(first.extentOf(player.document.design().partIndex("tap")).center())
                .toPoint();

        player.click(view, tap);
        QCOMPARE(player.document.selection().parts(), QStringList{"tap"});
        player.document.session().step(60);
        QVERIFY(player.catchUp());
        QCOMPARE(player.value("tap.opening"), 1);
        QTest::mouseDClick(player.window.windowHandle(), Qt::LeftButton, {},
                           view->mapTo(&player.window, tap));
        player.document.session().step(60);
        QVERIFY(player.catchUp());
        QCOMPARE(player.value("tap.opening"), 0);
        player.type("bore_m", "5 mm");
        QTRY_VERIFY_WITH_TIMEOUT(view->isCurrent(), patience);
        QVERIFY(view->diagram() == first);

        player.click(view, tap);
        player.press(Qt::Key_Delete);
        QTRY_COMPARE_WITH_TIMEOUT(view->diagram().symbols.size(), first.symbols.size() - 1,
                                  patience);
        player.press(Qt::Key_F4);
        QVERIFY(!view->isVisible());
    }

    void itIsExportedFromTheFileMenu()
    {
        Player player;
        player.document.file().open(findShip("cold-gas"));
        QVERIFY(player.sitDown() && player.catchUp());
        const QTemporaryDir folder;
        const QString path = folder.filePath("drawing.png");
        QTimer::singleShot(0, &player.window, [&path] {
            auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            dialog->findChild<QLineEdit *>()->setText(path);
            static_cast<QDialog *>(dialog)->accept();
        });
        player.window.findChild<QAction *>("export-schematic")->trigger();
        QVERIFY(QImage(path).width() > 500);
    }
};

HARDSTART_TEST(SchematicWindowTest)
#include "schematic_window_test.moc"
