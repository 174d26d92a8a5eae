#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

using namespace hardstart;
using testing::Player;

class KeyboardTest : public QObject
{
    Q_OBJECT

    static void press(Player &player, const QList<Qt::Key> &keys)
    {
        for (const Qt::Key key : keys)
            player.press(key);
    }

    static void takeUp(Player &player, const QString &name)
    {
        player.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), name);
        player.press(Qt::Key_Return);
    }

    /// Leaves out the pieces that Qt builds its own controls from.
    static bool isControl(const QWidget *widget)
    {
        for (const QWidget *owner = widget->parentWidget(); owner; owner = owner->parentWidget()) {
            if (qobject_cast<const QComboBox *>(owner) || qobject_cast<const QLineEdit *>(owner))
                return false;
        }
        if (widget->objectName().startsWith("qt_") || widget->inherits("QTableCornerButton") ||
            qobject_cast<const QScrollBar *>(widget) || qobject_cast<const QHeaderView *>(widget) ||
            qobject_cast<const QScrollArea *>(widget) || qobject_cast<const QTabBar *>(widget) ||
            widget->inherits("QTabWidget"))
            return false;
        return (widget->focusPolicy() & Qt::TabFocus) != 0 ||
               qobject_cast<const QAbstractButton *>(widget) ||
               qobject_cast<const QAbstractSlider *>(widget) ||
               qobject_cast<const QLineEdit *>(widget);
    }

    static QStringList namelessIn(const QWidget &window)
    {
        QStringList nameless;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            // Qt would give a drop-down's value for its name.
            const QString name =
                qobject_cast<QComboBox *>(widget)
                    ? widget->accessibleName()
                    : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            if (!isControl(widget) || !name.isEmpty())
                continue;
            QStringList path;
            for (const QWidget *each = widget; each != &window; each = each->parentWidget())
                path.prepend(QString(each->metaObject()->className()).section(':', -1));
            nameless << path.join('/') + ' ' + widget->objectName();
        }
        return nameless;
    }

private slots:
    void aThrusterIsBuiltAndFiredByKeysAlone()
    {
        using enum Qt::Key;
        Player player;
        QVERIFY(player.sitDown());
        takeUp(player, "tank");
        press(player, {Key_Up, Key_Up, Key_Return});
        takeUp(player, "valve");
        press(player, {Key_Down, Key_Down, Key_Return});
        takeUp(player, "nozzle");
        press(player, {Key_Down, Key_Down, Key_Return});
        QCOMPARE(player.document.design().parts.size(), 3U);

        // A tank's second port is for gas, and a valve's second is its outlet.
        press(player, {Key_P, Key_Q, Key_C, Key_C, Key_Return, Key_Q, Key_C, Key_Return});
        press(player, {Key_C, Key_Return, Key_Q, Key_C, Key_Return, Key_Escape});
        QCOMPARE(player.document.design().pipes.size(), 2U);

        press(player, {Key_Up, Key_Up, Key_Return});
        QCOMPARE(player.document.selection().parts(), QStringList{"valve"});
        player.press(Key_Return, Qt::AltModifier);
        player.press(Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(player.document.snapshot().player().thrust() > 1, 30'000);
    }

    void aPartIsDraggedAndThePanesAreReached()
    {
        using enum Qt::Key;
        Player player;
        QVERIFY(player.sitDown());
        player.place("valve", {0, 0});
        const auto at = [&] { return player.document.design().parts[0].placement.at; };
        press(player, {Key_Q, Key_G, Key_Right, Key_Right, Key_Return});
        QVERIFY(at() == (Tile{2, -1}));
        press(player, {Key_G, Key_Left, Key_Escape, Key_Return});
        QVERIFY(at() == (Tile{2, -1}));

        for (int count = 0; count < 20; ++count)
            player.press(Key_Left);
        QVERIFY(player.window.canvas()->camera().visibleArea().contains(
            toPoint(Tile{-19, 10}.centre())));

        QSet<QString> reached;
        for (int count = 0; count < 8; ++count) {
            player.press(Key_F3);
            for (const QDockWidget *dock : player.window.findChildren<QDockWidget *>()) {
                if (dock->isAncestorOf(QApplication::focusWidget()))
                    reached << dock->objectName();
            }
        }
        QVERIFY2(reached.contains({"parts", "inspector", "plots"}),
                 qPrintable(reached.values().join(' ')));
    }

    void everyControlHasAnAccessibleName()
    {
        Player player;
        player.document.file().open(findShip("nuclear"));
        QVERIFY(player.sitDown());
        player.press(Qt::Key_F7);
        player.window.findChild<QAction *>("controls")->trigger();
        player.window.findChild<QAction *>("settings")->trigger();
        QStringList nameless;
        for (const Subject &subject :
             Subjects{WholeShip(), PartRef{"hydrogen"}, PartRef{"pump"}, PartRef{"core-control"},
                      PipeRef{player.document.design().pipes[0].id}}) {
            player.document.selection().set({subject});
            QCoreApplication::processEvents();
            nameless << namelessIn(player.window);
        }
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }
};

HARDSTART_TEST(KeyboardTest)
#include "keyboard_test.moc"
