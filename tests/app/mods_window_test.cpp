#include "app/window/file_menu.h"
#include "core/base/files.h"
#include "tests/app/player.h"
#include "tests/support/modding.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"
#include "views/mods/mods_screen.h"
#include "views/scripting/code_editor.h"
#include "views/title/title_screen.h"

#include <QCheckBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBlock>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr auto examplePath = ":/mods/example/ships/scripted-throttle.json";

void openAndAnswer(Player &player, const QString &path, QMessageBox::StandardButton answer)
{
    QTimer::singleShot(0, &player.window,
                       [&] { player.find<QMessageBox>()->button(answer)->click(); });
    player.window.findChild<FileMenu *>()->open(path);
}

} // namespace

class ModsWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        ModLibrary::setEnabled("example", false);
        QDir(ModLibrary::usualFolder()).removeRecursively();
    }

    void aScriptIsTypedAndItsErrorsAreShownAtTheirLine()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.document.session().setPaused(false);
        player.place("flight-computer", {0, 0});
        player.press(Qt::Key_Escape);
        player.click(Tile{0, 0}.centre());
        player.click(player.find<QPushButton>("editScript"));
        auto *editor = player.find<CodeEditor>();
        const auto *state = player.find<QLabel>("scriptState");

        QTest::keyClicks(editor, "part.output = 4");
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::keyClicks(editor, "if nonsense");
        QCOMPARE(editor->markedLine(), 2);
        VERIFY_MENTIONS(state->text(), "'then' expected");
        QVERIFY(!editor->document()->lastBlock().layout()->formats().isEmpty());

        QTest::keyClicks(editor, " then end");
        QCOMPARE(editor->markedLine(), 0);
        QTest::mouseClick(player.find<QPushButton>("applyScript"), Qt::LeftButton);
        QTRY_COMPARE(editor->markedLine(), 2);
        VERIFY_MENTIONS(state->text(), "flight-computer.lua:2: unknown name \"nonsense\"");

        editor->setPlainText("part.output = 9");
        player.window.findChild<ModKeeper *>()->setEnabled("example", true); // keeps the typing
        editor->window()->close();
        QTRY_COMPARE(player.value("flight-computer.output"), 9.0);
        player.document.history().stack().undo();
        QTRY_COMPARE(player.value("flight-computer.output"), 4.0);
    }

    void theModsScreenPutsAModsPartsInThePalette()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.window.findChild<QAction *>("mods")->trigger();
        QTest::mouseClick(player.find<QCheckBox>("mod example"), Qt::LeftButton, {}, {8, 10});
        player.find<ModsScreen>()->close();
        QVERIFY(player.sitDown());
        player.place("example:venturi", {0, 0});
        player.press(Qt::Key_Escape);
        player.doubleClick(Tile{0, 0}.centre());
        QTRY_COMPARE(player.value("venturi.opening"), 0.0);
        player.type("throat_m", "7 mm");
        QTRY_COMPARE(player.value("venturi.throat_m"), 0.007);
    }

    void savingAScriptReloadsItAndKeepsTheHistory()
    {
        Player player;
        QVERIFY(player.sitDown());
        const QString folder = ModLibrary::usualFolder() + "/test";
        TestMod mod;
        mod.part("part.seen = 1", R"("readings": [{"reading": "seen", "name": "Seen"}])");
        QVERIFY(QDir().mkpath(folder));
        for (const char *file : {"/part.lua", "/parts.json", "/mod.json"})
            writeFile(folder + file, readFile(mod.path() + file));
        QTRY_COMPARE(player.document.catalogue()->partTypes.back().name, "test:part");
        player.document.session().setPaused(false);
        player.place("test:part", {0, 0});
        QTRY_COMPARE(player.value("part.seen"), 1.0);

        writeFile(folder + "/part.lua", "part.seen = 22");
        QTRY_COMPARE(player.value("part.seen"), 22.0);
        writeFile(folder + "/part.lua", "part.seen = = 3");
        const auto *keeper = player.window.findChild<ModKeeper *>();
        QTRY_VERIFY(keeper->library().entries.back().error.contains("part.lua:1: "));

        player.document.history().stack().undo();
        QVERIFY(player.document.design().parts.empty());
        player.document.history().stack().redo();
        QTRY_COMPARE(player.value("part.seen"), 22.0);
        QCOMPARE(player.document.design().parts[0].type,
                 &player.document.catalogue()->partTypes.back());
    }

    void aMissingModGivesPlaceholdersThatSaveWhole()
    {
        Player player;
        QVERIFY(player.sitDown());
        openAndAnswer(player, examplePath, QMessageBox::Cancel);
        QVERIFY(player.document.design().parts.empty());
        openAndAnswer(player, examplePath, QMessageBox::Open);
        QVERIFY(player.document.catalogue()->partType("example:venturi").isPlaceholder);
        const ShipDesign saved =
            parseShip(player.document.file().contents(), withExampleMod(), Surroundings::Space)
                .ships[0]
                .design();
        QVERIFY(saved ==
                loadShip(examplePath, withExampleMod(), Surroundings::Space).ships[0].design());

        openAndAnswer(player, examplePath, QMessageBox::Yes);
        QTRY_VERIFY_WITH_TIMEOUT(player.value("main.thrust_n") > 100, 30'000);
    }

    void quittingAsksAboutAScriptThatIsOnlyTyped()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.place("flight-computer", {0, 0});
        player.document.history().stack().setClean();
        player.window.findChild<QAction *>("script")->trigger();
        player.find<CodeEditor>()->setPlainText("part.output = 7");
        QTimer::singleShot(0, &player.window, [&] {
            player.find<QMessageBox>()->button(QMessageBox::Cancel)->click();
        });
        QVERIFY(!player.window.close());
        QCOMPARE(player.document.design().parts[0].script, "part.output = 7");
    }

    void theTitleStaysWhenAModIsSwitched()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.window.showTitle();
        player.window.findChild<ModKeeper *>()->setEnabled("example", true);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const auto *title = player.window.findChild<TitleScreen *>();
        QVERIFY(title && title->isVisible());
    }
};

HARDSTART_TEST(ModsWindowTest)
#include "mods_window_test.moc"
