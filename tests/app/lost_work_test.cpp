#include "app/window/file_menu.h"
#include "app/window/layouts.h"
#include "app/window/lesson_deck.h"
#include "core/base/files.h"
#include "core/models/catalogue_model.h"
#include "core/scripting/catalogue_loader.h"
#include "editor/saves/save_folder.h"
#include "tests/app/flyer.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"
#include "views/saves/save_browser.h"
#include "views/settings/settings.h"
#include "views/widgets/controls.h"

#include <QApplication>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

void trigger(const Player &player, const QString &name)
{
    player.window.findChild<QAction *>(name)->trigger();
}

void answerWith(QMessageBox::StandardButton button)
{
    Player::expectDialog([button](QDialog *dialog) {
        qobject_cast<QMessageBox *>(dialog)->button(button)->click();
    });
}

void retune(Document &document, const QString &id, const QString &tunable, double value)
{
    PartDesign part = document.design().parts.at(document.design().partIndex(id));
    part.tuning.at(part.type->tunableIndex(tunable)) = value;
    document.history().apply({.putParts = {part}}, "Tune");
}

} // namespace

class LostWorkTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        for (const auto shelf : {SaveFolder::Shelf::Runs, SaveFolder::Shelf::Flights})
            QDir(SaveFolder::pathOf(shelf)).removeRecursively();
    }

    void aFileThatHasChangedOnDiskIsNotReplacedUnasked()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("puff.json");
        writeFile(path, puffText());
        Flyer player;
        QVERIFY(player.board(path));
        const QByteArray changed = puffText("nitrogen", "helium");
        writeFile(path, changed);
        answerWith(QMessageBox::Cancel);
        trigger(player, "save");
        QCOMPARE(readFile(path), changed);
        answerWith(QMessageBox::Yes);
        trigger(player, "save");
        QCOMPARE(readFile(path), player.document.file().contents());
        QVERIFY(!player.document.file().hasChangedOnDisk());
    }

    void historyOutlastsADroppedStage()
    {
        Flyer player;
        QVERIFY(player.board(samplePath("staging.json")));
        const double capacity = player.value("tail.capacity_j");
        retune(player.document, "tail", "capacity_j", 2e6);
        retune(player.document, "nose", "capacity_j", 3e6);
        QVERIFY(player.run(0.5));
        QVERIFY(player.document.design().partIndex("tail") < 0);

        QUndoStack &history = player.document.history().stack();
        history.setIndex(0);
        QTRY_COMPARE(history.index(), 1); // the tail is not there to change
        QVERIFY(player.document.design().partIndex("tail") < 0);
        trigger(player, "restart");
        QVERIFY(player.catchUp());
        QCOMPARE(player.value("nose.capacity_j"), capacity);
        QCOMPARE(player.value("tail.capacity_j"), 2e6);
        history.undo();
        QVERIFY(player.catchUp());
        QCOMPARE(player.value("tail.capacity_j"), capacity);
    }

    void quickloadGoesBackToTheQuicksave()
    {
        Flyer player;
        QVERIFY(player.board(findScenario("moon-landing")) && player.run(2));
        const QString hash = stateHash(player.game());
        player.press(Qt::Key_F5, Qt::ShiftModifier);
        for (int round = 0; round < 2; ++round) {
            QVERIFY(player.run(3));
            player.press(Qt::Key_F6, Qt::ShiftModifier);
            QVERIFY(player.catchUp());
            QCOMPARE(stateHash(player.game()), hash);
        }

        SaveBrowser browser(player.document.installed(), &player.window);
        const auto *tree = browser.findChild<QTreeWidget *>();
        QCOMPARE(tree->topLevelItemCount(), 1);
        QCOMPARE(tree->topLevelItem(0)->text(0), player.document.design().name);
        QCOMPARE(tree->topLevelItem(0)->text(1), "Moon");
    }

    void continueReturnsToAFlightOrALesson()
    {
        QString hash;
        {
            Flyer player;
            QVERIFY(player.board(findScenario("moon-landing")) && player.run(2));
            hash = stateHash(player.game());
            QVERIFY(player.window.close());
        }
        Flyer player;
        const auto choose = [&] {
            player.window.showTitle();
            QVERIFY(player.sitDown());
            player.click(player.find<QPushButton>("title-continue"));
            QTRY_VERIFY(!player.document.design().parts.empty());
        };
        choose();
        QCOMPARE(stateHash(player.game()), hash);
        QVERIFY(player.window.lessonDeck()->open("valves"));
        choose();
        QCOMPARE(player.window.lessonDeck()->lessonPath(), ":/lessons/valves.json");
    }

    void aDialogPausesTheFlight()
    {
        Flyer player;
        QVERIFY(player.board(findScenario("moon-landing")));
        player.document.session().setPaused(false);
        bool wasPaused = false;
        Player::expectDialog([&](QDialog *dialog) {
            wasPaused = player.document.session().isPaused();
            dialog->reject();
        });
        trigger(player, "save");
        QVERIFY(wasPaused);
        QTRY_VERIFY(!player.document.session().isPaused());
    }

    void settingsThatCannotBeWrittenAreReported()
    {
        QCOMPARE(settings::flush(), QString());
        const QString file = QSettings().fileName();
        QFile::remove(file);
        QVERIFY(QDir().mkpath(file));
        settings::setVolume(10);
        const QString fault = settings::flush();
        QVERIFY(QDir().rmdir(file));
        VERIFY_MENTIONS(fault, file);
    }

    void flightKeysGoByPosition()
    {
        constexpr quint32 placeOfH = 43; // under X11
        Flyer player;
        QVERIFY(player.board(findScenario("moon-landing")));
        QKeyEvent press(QEvent::KeyPress, u'Р', Qt::ShiftModifier, placeOfH, 0, 0, "Р");
        QApplication::sendEvent(player.window.canvas(), &press);
        QVERIFY(player.run(0.1));
        QCOMPARE(player.ship().flight.autopilot.mode, Autopilot::Mode::Heading);
    }

    void anExactNameIsFoundFirst()
    {
        const auto catalogue = loadCatalogue();
        CatalogueModel model(catalogue);
        for (const PartType &type : catalogue->partTypes) {
            model.setSearch(type.label.toUpper());
            QCOMPARE(model.typeAt(model.index(1)), &type);
        }
    }

    void aFieldKeepsItsUnit()
    {
        Flyer player;
        QVERIFY(player.board(samplePath("puff.json")));
        player.document.selection().set({PartRef{"jet"}});
        const std::vector<std::pair<QString, double>> typed{
            {"0.85", 0.85e-3}, {"0.755", 0.755e-3}, {"1/4 in", 0.00635}, {"0.5", 0.5e-3}};
        for (const auto &[text, metres] : typed) {
            player.type("throat_m", text);
            QVERIFY(player.run(0));
            VERIFY_CLOSE(player.value("jet.throat_m"), metres, 1e-12);
        }
    }

    void aSlowScriptIsNamed()
    {
        Document document(loadCatalogue());
        ShipDesign design;
        design.parts.push_back(design.newPart(document.catalogue()->partType("battery"), {}));
        for (int index = 1; index <= 20; ++index) {
            PartDesign computer = design.newPart(document.catalogue()->partType("flight-computer"),
                                                 {{index % 20, index / 20}});
            computer.id = QString("busy%1").arg(index);
            computer.script = "local a, b = ('\\0'):rep(990) .. 'a', ('\\0'):rep(990) .. 'b' for i "
                              "= 1, 9000 do local less = a < b end";
            design.parts.push_back(computer);
        }
        document.openGame(
            GameState::withShip(document.catalogue(), design, Surroundings::TestStand));
        QSignalSpy told(&document, &Document::refused);
        document.session().setPaused(false);
        QVERIFY(told.wait(120'000));
        VERIFY_MENTIONS(told.at(0).at(0).toString(), "The script busy");
    }

    void anUnexpectedErrorPausesAndKeepsARecoveryCopy()
    {
        QDir(Autosave::usualFolder()).removeRecursively();
        Player player;
        QVERIFY(player.sitDown());
        GameState game =
            parseShip(puffText(), player.document.catalogue(), Surroundings::TestStand);
        const ShipDesign design = game.player().design();
        game.modeState = 'x'; // of no mode, so that a tick throws
        player.document.openGame(game);
        QString told;
        Player::expectDialog([&](QDialog *dialog) {
            told = qobject_cast<QMessageBox *>(dialog)->text();
            dialog->accept();
        });
        player.document.session().setPaused(false);
        QTRY_VERIFY(!told.isEmpty());
        VERIFY_MENTIONS(told, Autosave::usualFolder());
        QVERIFY(player.document.session().isPaused());

        player.document.clear();
        answerWith(QMessageBox::Open);
        trigger(player, "recover");
        QVERIFY(player.document.design() == design);
    }

    void filmMakesItsFolder()
    {
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/hardstart",
                                   {"cold-gas", "--screenshot", folder.filePath("a.png"), "--film",
                                    folder.filePath("new/frames")}),
                 0);
        QVERIFY(QFile::exists(folder.filePath("new/frames/000.png")));
    }
};

HARDSTART_TEST(LostWorkTest)
#include "lost_work_test.moc"
