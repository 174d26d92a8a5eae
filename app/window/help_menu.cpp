#include "app/window/help_menu.h"

#include "app/window/actions.h"
#include "app/window/command_search.h"
#include "app/window/context_help.h"
#include "app/window/main_window.h"
#include "views/handbook/handbook_window.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace hardstart {
namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

/// The open one, or else a new one, so that its keys and units are those of today.
HandbookWindow *handbookOf(MainWindow &window, const Document &document)
{
    if (auto *open = window.findChild<HandbookWindow *>(); open && open->isVisible())
        return open;
    delete window.findChild<HandbookWindow *>();
    const auto keyOf = [&window](const QString &command) {
        const auto *action = window.findChild<QAction *>(command);
        if (!action)
            return '{' + command + '}';
        return action->shortcut().isEmpty() ? action->iconText()
                                            : action->shortcut().toString(QKeySequence::NativeText);
    };
    return new HandbookWindow(Handbook(document.catalogue(), keyOf), &window);
}

void showPage(HandbookWindow *book, const QString &place)
{
    book->turnTo(place);
    book->show();
    book->raise();
    book->activateWindow();
}

} // namespace

void attachHelp(MainWindow &window, Document &document)
{
    auto *menu = new QMenu(HelpMenu::tr("&Help"), &window);
    const auto *context = new ContextHelp(window, document);
    addCommand(menu, "handbook", HelpMenu::tr("&Handbook"), {Qt::Key_F1},
               [&window, &document, context] {
                   HandbookWindow *book = handbookOf(window, document);
                   showPage(book, context->place(book->handbook()));
               });
    QObject::connect(&document, &Document::catalogueChanged, &window, [&window, &document] {
        auto *stale = window.findChild<HandbookWindow *>();
        if (!stale || !stale->isVisible())
            return;
        const QString page = stale->pageName();
        const QRect place = stale->geometry();
        stale->hide();
        HandbookWindow *book = handbookOf(window, document);
        book->turnTo(page);
        book->setGeometry(place);
        book->setAttribute(Qt::WA_ShowWithoutActivating);
        book->show();
    });
    addCommand(menu, "controls", HelpMenu::tr("&First Steps"), {},
               [&window, &document] { showPage(handbookOf(window, document), "first-steps"); });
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
