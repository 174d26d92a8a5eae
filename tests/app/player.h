#pragma once

#include "app/window/main_window.h"
#include "core/scripting/catalogue_loader.h"
#include "views/canvas/hex_canvas.h"

#include <QLineEdit>
#include <QListView>
#include <QTest>

class QDialog;

namespace hardstart::testing {

/// The real window, with the mouse and keys of someone using it.
class Player
{
public:
    Document document{loadCatalogue()};
    MainWindow window{document};

    [[nodiscard]] bool sitDown();
    [[nodiscard]] bool catchUp() const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget *widget, QPoint at = {});
    /// Places in the ship's frame.
    void click(Vec2 at);
    void doubleClick(Vec2 at);
    void drag(Vec2 from, Vec2 to);

    /// Finds the type in the palette, and takes it in hand.
    void choose(const QString &type);
    /// The same, and clicks it onto a tile.
    void place(const QString &type, Tile tile);
    Vec2 port(const QString &part, const QString &name) const;
    /// Types into the inspector's field for a tunable.
    void type(const QString &tunable, const QString &text);
    void type(QLineEdit *field, const QString &text);
    /// Zooms out until all the tiles can be clicked.
    void bringIntoView(const std::set<Tile> &tiles);
    /// A reading or a live tunable; NaN if there is none.
    double value(const QString &path) const;

    /// Has `answer` deal with the next dialog that opens.
    static void expectDialog(const std::function<void(QDialog *)> &answer);

    /// The one of its class, and name if given, that is on show.
    template <typename Widget>
    Widget *find(const QString &name = {}) const
    {
        QCoreApplication::processEvents();
        for (Widget *widget : window.findChildren<Widget *>(name)) {
            if (widget->isVisible())
                return widget;
        }
        qFatal("No %s is on show", Widget::staticMetaObject.className());
    }

private:
    QPoint inWindow(Vec2 at) const;
};

} // namespace hardstart::testing
