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

/// Makes the handbook afresh whenever it is opened, so that its keys and units are those of today.
class HandbookOpener : public QObject
{
public:
    HandbookOpener(MainWindow &window, const Document &document)
        : QObject(&window), m_window(window), m_document(document)
    {
        connect(&document, &Document::catalogueChanged, this, &HandbookOpener::reopen);
    }

    /// The open one, or else a new one.
    HandbookWindow *book()
    {
        if (m_book && m_book->isVisible())
            return m_book;
        delete m_book.data();
        const auto keyOf = [commands = commandsOf(m_window)](const QString &command) {
            const QAction *action = commands.value(command);
            if (!action)
                return '{' + command + '}';
            return action->shortcut().isEmpty()
                       ? action->iconText()
                       : action->shortcut().toString(QKeySequence::NativeText);
        };
        m_book = new HandbookWindow(Handbook(m_document.catalogue(), keyOf), &m_window);
        return m_book;
    }

private:
    void reopen()
    {
        if (!m_book || !m_book->isVisible())
            return;
        const QString page = m_book->pageName();
        const QRect place = m_book->geometry();
        m_book->hide();
        HandbookWindow *fresh = book();
        fresh->turnTo(page);
        fresh->setGeometry(place);
        fresh->setAttribute(Qt::WA_ShowWithoutActivating);
        fresh->show();
    }

    MainWindow &m_window;
    const Document &m_document;
    QPointer<HandbookWindow> m_book;
};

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
    auto *opener = new HandbookOpener(window, document);
    addCommand(menu, "handbook", HelpMenu::tr("&Handbook"), {Qt::Key_F1}, [opener, context] {
        HandbookWindow *book = opener->book();
        showPage(book, context->place(book->handbook()));
    });
    addCommand(menu, "controls", HelpMenu::tr("&First Steps"), {},
               [opener] { showPage(opener->book(), "first-steps"); });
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
