#include "tests/app/player.h"

#include "views/inspector/inspector.h"
#include "views/inspector/tunable_editor.h"
#include "views/palette/part_palette.h"

// Events go to the QWindow, so that they find their widget, focus and shortcut as real ones do.
#include <QApplication>
#include <QDialog>

namespace hardstart::testing {

bool Player::sitDown()
{
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window, 30'000);
}

bool Player::catchUp() const
{
    return QTest::qWaitFor([this] { return document.session().isCaughtUp(); }, 60'000);
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

QPoint Player::inWindow(Vec2 at) const
{
    return window.canvas()->mapTo(&window, window.canvas()->camera().toScreen(at).toPoint());
}

void Player::click(QWidget *widget, QPoint at)
{
    if (auto *inspector = window.findChild<Inspector *>(); inspector->isAncestorOf(widget))
        inspector->ensureWidgetVisible(widget);
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(&window, at.isNull() ? widget->rect().center() : at));
}

void Player::click(Vec2 at)
{
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, inWindow(at));
}

void Player::doubleClick(Vec2 at)
{
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, inWindow(at));
}

void Player::drag(Vec2 from, Vec2 to)
{
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, inWindow(from));
    QTest::mouseMove(window.windowHandle(), inWindow((from + to) / 2));
    QTest::mouseMove(window.windowHandle(), inWindow(to));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, inWindow(to));
}

void Player::choose(const QString &type)
{
    auto *list = find<PartPalette>()->findChild<QListView *>();
    const QModelIndex index = qobject_cast<CatalogueModel *>(list->model())
                                  ->indexOf(&document.catalogue()->partType(type));
    list->scrollTo(index);
    click(list->viewport(), list->visualRect(index).center());
}

void Player::place(const QString &type, Tile tile)
{
    choose(type);
    click(tile.centre());
    press(Qt::Key_Escape);
    QVERIFY(catchUp());
}

Vec2 Player::port(const QString &part, const QString &name) const
{
    const PartDesign &design = *partOf(document.plan(), PartRef{part});
    return design.portCorner(design.type->portIndex(name)).position();
}

void Player::type(const QString &tunable, const QString &text)
{
    type(find<TunableEditor>(tunable)->findChild<QLineEdit *>(), text);
}

void Player::bringIntoView(const std::set<Tile> &tiles)
{
    const HexCanvas *canvas = window.canvas();
    const auto isInView = [&](Tile tile) {
        return canvas->camera()
            .visibleArea()
            .adjusted(1, 1, -1, -1)
            .contains(toPoint(tile.centre()));
    };
    for (int presses = 0; presses < 10 && !std::ranges::all_of(tiles, isInView); ++presses)
        press(Qt::Key_Minus);
}

void Player::type(QLineEdit *field, const QString &text)
{
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    press(Qt::Key_Return);
}

double Player::value(const QString &path) const
{
    const Ship &ship = document.snapshot().player();
    const std::optional<ValueRef> ref = ship.plan->findValue(path);
    return ref ? ship.value(*ref) : qQNaN();
}

void Player::expectDialog(const std::function<void(QDialog *)> &answer)
{
    auto *timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            answer(dialog);
        }
    });
    timer->start(10);
}

} // namespace hardstart::testing
