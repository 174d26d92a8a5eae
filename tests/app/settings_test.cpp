#include "core/storage/ship_file.h"
#include "editor/flight_keys.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"
#include "translations/translator.h"
#include "views/settings/keys_page.h"
#include "views/settings/settings.h"
#include "views/sound/sound.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QMenuBar>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>
#include <QTranslator>
#include <QTreeWidget>

using namespace hardstart;
using testing::Player;

class SettingsTest : public QObject
{
    Q_OBJECT

    static QDialog *openSettings(Player &player)
    {
        player.window.findChild<QAction *>("settings")->trigger();
        return player.find<QDialog>("settingsDialog");
    }

    static QTreeWidgetItem *rebind(const QDialog *dialog, const QString &command, Qt::Key key,
                                   Qt::KeyboardModifiers modifiers = {})
    {
        auto *list = dialog->findChild<QTreeWidget *>();
        list->setCurrentItem(
            list->findItems(command, Qt::MatchExactly | Qt::MatchCaseSensitive).value(0));
        QTest::keyClick(list, Qt::Key_Return);
        QTest::keyClick(list, key, modifiers);
        return list->currentItem();
    }

private slots:
    void cleanup()
    {
        QSettings().clear();
        settings::restoreMotion();
        const KeyBindings usual{QMenuBar()};
    }

    void noKeysClashAtFirst()
    {
        const Player player;
        const KeyBindings bindings(*player.window.menuBar());
        QStringList clashes;
        for (int index = 0; index < std::ssize(bindings.all()); ++index) {
            if (!bindings.clash(index).isEmpty())
                clashes << bindings.all()[index].label + ": " + bindings.clash(index);
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
    }

    void reboundKeysWorkAndAreRemembered()
    {
        {
            Player player;
            QVERIFY(player.sitDown());
            const QDialog *dialog = openSettings(player);
            QCOMPARE(rebind(dialog, "Lay Pipes", Qt::Key_E)->text(KeysPage::Clash),
                     "Clashes with Erase");
            QCOMPARE(rebind(dialog, "Lay Pipes", Qt::Key_F11)->text(KeysPage::Clash), "");
            QCOMPARE(rebind(dialog, "Lay Pipes", Qt::Key_Tab)->text(KeysPage::Key), "F11");
            QCOMPARE(
                rebind(dialog, "Turn left", Qt::Key_Z, Qt::ControlModifier)->text(KeysPage::Key),
                "A");
            QCOMPARE(rebind(dialog, "Turn left", Qt::Key_Z)->text(KeysPage::Key), "Z");
        }
        bindKey(Qt::Key_A, Qt::Key_A);
        Player player;
        QVERIFY(player.sitDown());
        player.press(Qt::Key_P);
        QCOMPARE(player.window.toolbox().kind(), Toolbox::Kind::Select);
        player.press(Qt::Key_F11);
        QCOMPARE(player.window.toolbox().kind(), Toolbox::Kind::Pipe);
        QCOMPARE(player.window.findChild<QAction *>("pipe")->toolTip(), "Lay Pipes (F11)");

        player.document.file().open(findShip("tug"));
        for (const auto &[key, turn] : {std::pair(Qt::Key_A, 0.0), std::pair(Qt::Key_Z, 1.0)}) {
            QTest::keyPress(player.window.windowHandle(), key);
            QVERIFY(player.catchUp());
            QCOMPARE(player.document.snapshot().player().flight.helm.turn, turn);
            QTest::keyRelease(player.window.windowHandle(), key);
        }
    }

    void theGamesOwnShipsAreTranslatedAndAPlayersAreNot()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(findShip("cold-gas"), folder.filePath("mine.json")));
        QTranslator german;
        QVERIFY(german.load(":/translations/hardstart_de") &&
                QCoreApplication::installTranslator(&german));
        Player player;
        player.document.file().open(findShip("cold-gas"));
        QCOMPARE(player.document.design().name, "Kaltgas");
        player.document.file().open(folder.filePath("mine.json"));
        QCOMPARE(player.document.design().name, "Cold gas");
    }

    void damagedSettingsReadAsTheUsualOnes()
    {
        for (const QVariant &junk : QVariantList{"nonsense", -500, 1e30, QStringList{"1", "2"}}) {
            for (const char *key :
                 {"interface/scale", "interface/reducedMotion", "interface/language",
                  "sound/volume", "sound/muted", "keys/pipe", "flightKeys/turn-left"})
                QSettings().setValue(key, junk);
            QMenuBar bar;
            QAction *pipe = bar.addMenu("Tools")->addAction("Pipe", Qt::Key_P);
            pipe->setObjectName("pipe");
            const KeyBindings bindings(bar);
            settings::restoreMotion();
            QCOMPARE(pipe->shortcut(), QKeySequence(Qt::Key_P));
            QCOMPARE(boundKey(Qt::Key_A), Qt::Key_A);
            QCOMPARE(settings::interfaceScale(), 100);
            QCOMPARE(settings::volume(), settings::usualVolume);
            QVERIFY(!settings::reducedMotion() && !settings::isMuted() &&
                    chosenLanguage().isEmpty());
        }
    }

    void reducedMotionStillsTheCanvas()
    {
        Player player;
        player.document.file().open(":/handbook/rigs/fluid.json"); // a steady flow
        QVERIFY(player.sitDown());
        const auto frameAfter = [&](int ticks) {
            player.document.session().step(ticks);
            return player.catchUp() ? player.window.canvas()->grabFramebuffer() : QImage();
        };
        QImage before = frameAfter(600);
        QVERIFY(frameAfter(3) != before);
        QDialog *dialog = openSettings(player);
        dialog->findChild<QCheckBox *>("reducedMotion")->click();
        dialog->findChild<QComboBox *>("language")->setCurrentText("Español");
        dialog->reject();
        before = frameAfter(3);
        QVERIFY(!before.isNull() && frameAfter(3) == before);
        QCOMPARE(chosenLanguage(), "es");
    }

    void soundFollowsMuteVolumeAndPause()
    {
        Player player;
        player.document.file().open(":/handbook/rigs/fluid.json");
        QVERIFY(player.sitDown());
        const auto *sound = player.window.findChild<Sound *>();
        QVERIFY(!sound->isAudible());
        player.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(sound->isAudible(), 30'000);
        player.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!sound->isAudible());

        const QDialog *dialog = openSettings(player);
        dialog->findChild<QCheckBox *>("muted")->click();
        QVERIFY(sound->isAudible() && !player.window.findChild<QAction *>("mute")->isChecked());
        dialog->findChild<QSlider *>("volume")->setValue(0);
        QVERIFY(!sound->isAudible());
        dialog->findChild<QSlider *>("volume")->setValue(5);
        QVERIFY(sound->isAudible());
        player.document.session().setPaused(true);
        QTRY_VERIFY_WITH_TIMEOUT(!sound->isAudible() && !sound->isPlaying(), 30'000);
    }
};

HARDSTART_TEST(SettingsTest)
#include "settings_test.moc"
