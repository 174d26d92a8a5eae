#include "app/window/flight_deck.h"
#include "app/window/lesson_deck.h"
#include "core/explorer/generation/sector.h"
#include "core/storage/explorer_runs.h"
#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/random_ship.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenuBar>
#include <QSettings>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// Clicks, drags, scrolls and types anywhere. Each move is queued before the last is made, so that
/// it goes on within a dialog or a menu that has its own event loop. Events go in below QTest's own
/// functions, which would run the event loop in the middle of a move.
class Monkey : public QObject
{
    Q_OBJECT

public:
    Monkey(Player &player, quint32 seed) : m_player(player), m_random(seed)
    {
        QDesktopServices::setUrlHandler("file", this, "ignore");
    }
    ~Monkey() override { QDesktopServices::unsetUrlHandler("file"); }
    Q_DISABLE_COPY_MOVE(Monkey)

    void play(int moves)
    {
        m_left = moves;
        QTimer::singleShot(0, this, &Monkey::next);
        m_loop.exec();
    }

public slots:
    void ignore(const QUrl &) {}

private:
    int anyBelow(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }

    void next()
    {
        QWidget *blocking = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                              : QApplication::activeModalWidget();
        QTimer::singleShot(1, this, &Monkey::next);
        if (--m_left < 0 && !blocking)
            return m_loop.quit();
        // Let loose in a file dialog, it could rename or delete anything.
        if (blocking && (m_left < 0 || anyBelow(8) == 0 || qobject_cast<QFileDialog *>(blocking)))
            blocking->close();
        else if (!m_player.window.isVisible())
            m_player.window.show();
        else
            moveIn(blocking ? blocking : anyWindow());
    }

    QWidget *anyWindow()
    {
        QList<QDialog *> dialogs = m_player.window.findChildren<QDialog *>();
        dialogs.removeIf([](const QDialog *dialog) { return !dialog->isVisible(); });
        if (dialogs.isEmpty() || anyBelow(2) == 0)
            return &m_player.window;
        QDialog *dialog = dialogs[anyBelow(dialogs.size())];
        if (anyBelow(8) > 0)
            return dialog;
        dialog->close();
        return &m_player.window;
    }

    template <typename Widget>
    QPoint anyPointOn(QWidget *window)
    {
        QList<Widget *> widgets = window->findChildren<Widget *>();
        widgets.removeIf([&](const Widget *each) {
            return !each->isVisible() || each->window() != window || each->size().isEmpty();
        });
        const QWidget *widget = widgets.isEmpty() ? window : widgets[anyBelow(widgets.size())];
        const QPoint point =
            widget->mapTo(window, QPoint{anyBelow(widget->width()), anyBelow(widget->height())});
        return window->rect().contains(point) ? point : window->rect().center();
    }

    QPoint anyPoint(QWidget *window)
    {
        const int kind = anyBelow(3);
        return kind == 0   ? anyPointOn<HexCanvas>(window)
               : kind == 1 ? anyPointOn<QAbstractButton>(window)
                           : anyPointOn<QWidget>(window);
    }

    void anyCommand()
    {
        QList<QAction *> actions;
        for (const QMenu *menu : m_player.window.findChildren<QMenu *>())
            actions << menu->actions();
        actions.removeIf([](const QAction *each) {
            return !each->isEnabled() || !each->isVisible() || each->objectName().isEmpty();
        });
        actions[anyBelow(actions.size())]->trigger();
    }

    void anyKey(QWindow *handle)
    {
        constexpr std::array keys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,   Qt::Key_Delete,
                                  Qt::Key_Space,  Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,
                                  Qt::Key_Down,   Qt::Key_Minus,  Qt::Key_Period};
        constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                       Qt::ControlModifier, Qt::ShiftModifier};
        const std::array choices{keys[anyBelow(keys.size())], Qt::Key(Qt::Key_A + anyBelow(26)),
                                 Qt::Key(Qt::Key_0 + anyBelow(10))};
        const Qt::Key key = choices[anyBelow(choices.size())];
        const Qt::KeyboardModifier modifier = modifiers[anyBelow(modifiers.size())];
        // A key may close the window, so its release is sent only to one that is still there.
        const QPointer<QWindow> alive(handle);
        const QString text = key < Qt::Key_Escape && modifier != Qt::ControlModifier
                                 ? QString(QChar(static_cast<char16_t>(key)))
                                 : QString();
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            if (alive)
                qt_handleKeyEvent(handle, type, key, modifier, text);
        }
    }

    void moveIn(QWidget *window)
    {
        const QPointer<QWindow> handle = window->windowHandle();
        const QPoint from = anyPoint(window);
        const int kind = anyBelow(20);
        const QPoint to = kind == 0  ? anyPoint(window)
                          : kind < 4 ? from + QPoint{anyBelow(160) - 80, anyBelow(160) - 80}
                                     : from;
        if (kind < 12) {
            const Qt::MouseButton button = anyBelow(8) == 0 ? Qt::RightButton : Qt::LeftButton;
            const auto send = [&](QEvent::Type type, QPoint at, Qt::MouseButtons held,
                                  Qt::MouseButton changed) {
                if (handle)
                    qt_handleMouseEvent(handle, at, handle->mapToGlobal(at), held, changed, type,
                                        {}, ++QTest::lastMouseTimestamp);
            };
            QTest::lastMouseTimestamp += QTest::mouseDoubleClickInterval;
            send(QEvent::MouseMove, from, {}, {});
            for (int clicks = kind == 4 ? 2 : 1; clicks > 0; --clicks) {
                send(QEvent::MouseButtonPress, from, button, button);
                send(QEvent::MouseMove, to, button, {});
                send(QEvent::MouseButtonRelease, to, {}, button);
            }
        } else if (kind < 14 && window == &m_player.window) {
            anyCommand();
        } else if (QWidget *under = window->childAt(from); under && kind == 14) {
            QWheelEvent turn(under->mapFrom(window, from), window->mapToGlobal(from), {},
                             {0, anyBelow(720) - 360}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(under, &turn);
        } else {
            anyKey(handle);
        }
    }

    Player &m_player;
    QRandomGenerator m_random;
    QEventLoop m_loop;
    int m_left = 0;
};

} // namespace

class RandomInputTest : public QObject
{
    Q_OBJECT

private slots:
    /// HARDSTART_SEEDS=N tries more.
    void theWindowSurvives_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(5, qEnvironmentVariableIntValue("HARDSTART_SEEDS"));
             ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theWindowSurvives()
    {
        QFETCH(int, seed);
        const auto tidy = qScopeGuard([] { QSettings().clear(); });
        Player player;
        QVERIFY(player.sitDown());
        if (seed % 5 == 0)
            player.document.file().open(findShip("gas-generator"));
        else if (seed % 5 == 1)
            player.document.file().open(findScenario("moon-landing"));
        else if (seed % 5 == 2)
            player.document.openGame(startRun(player.document.catalogue(), seed, "normal"));
        else if (seed % 5 == 3)
            player.window.lessonDeck()->open("first-thruster");
        else
            player.window.showTitle();
        player.window.flightDeck()->chooseLayout();

        Monkey(player, seed).play(400);
        player.document.session().setPaused(true);
        QVERIFY(player.catchUp());
        const GameState saved = parseShip(player.document.file().contents(),
                                          player.document.catalogue(), Surroundings::Space);
        QVERIFY(saved.player().design().parts.size() == player.document.design().parts.size());
        QCOMPARE(faultIn(Firing(saved).run(0.1)), QString());
    }
};

HARDSTART_TEST(RandomInputTest)
#include "random_input_test.moc"
