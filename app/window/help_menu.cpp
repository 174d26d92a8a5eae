#include "app/window/help_menu.h"

#include "app/window/actions.h"
#include "app/window/command_search.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace hardstart {
namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

} // namespace

void attachHelp(MainWindow &window, Document &)
{
    auto *menu = new QMenu(HelpMenu::tr("&Help"), &window);
    addCommand(menu, "controls", HelpMenu::tr("&First Steps"), {Qt::Key_F1}, [&window] {
        QMessageBox::about(
            &window, HelpMenu::tr("First steps"),
            HelpMenu::tr(
                "<ol><li>Pick a tank, a valve and a nozzle on the left, and click to place each. "
                "R turns the part in hand and Esc puts it down.</li>"
                "<li>Drag from a port of one part to a port of the next to lay a pipe.</li>"
                "<li>Double-click the valve to work it.</li>"
                "<li>Click anything to read it, tune it and plot it.</li></ol>"
                "<p>The wheel zooms, a drag with the middle or right button pans, and F frames the "
                "ship. Space pauses, and Ctrl+R starts again with full tanks.</p>"
                "<p>To fly, pick one of the Scenarios, or a place under Fly From in the Fly menu. "
                "The up and down arrows move the throttle, and left and right turn.</p>"));
    });
    addCommand(menu, "commands", HelpMenu::tr("Search the &Commands…"),
               {HelpMenu::tr("Ctrl+K"), HelpMenu::tr("Ctrl+Shift+P")},
               [&window] { new CommandSearch(window.menuBar()); });
    addCommand(menu, "about", HelpMenu::tr("&About Hardstart"), {}, [&window] {
        QMessageBox::about(
            &window, HelpMenu::tr("About Hardstart"),
            HelpMenu::tr("<h3>Hardstart %1</h3><p>Plumb a rocket engine, and fly it.</p>")
                .arg(QCoreApplication::applicationVersion()));
    });
    addCommand(menu, "about-qt", HelpMenu::tr("About &Qt"), {}, [] { QApplication::aboutQt(); });
    window.menuBar()->addMenu(menu);
}

} // namespace hardstart
