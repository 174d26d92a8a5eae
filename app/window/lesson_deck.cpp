#include "app/window/lesson_deck.h"

#include "app/window/actions.h"
#include "app/window/file_menu.h"
#include "app/window/flight_deck.h"
#include "app/window/layouts.h"
#include "app/window/main_window.h"
#include "core/base/input_error.h"
#include "core/lessons/syllabus.h"
#include "views/canvas/hex_canvas.h"
#include "views/lessons/lesson_browser.h"
#include "views/lessons/lesson_lights.h"
#include "views/lessons/lesson_panel.h"
#include "views/palette/part_palette.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace hardstart {

LessonDeck::LessonDeck(MainWindow &window, Document &document)
    : QObject(&window), m_window(window), m_session(new LessonSession(document, this)),
      m_holder(new QToolBar(tr("Lesson")))
{
    auto *panel = new LessonPanel(*m_session);
    // Not a dock, so that it is in the same place in every layout and never behind a tab.
    m_holder->setObjectName("lesson");
    m_holder->setMovable(false);
    m_holder->toggleViewAction()->setVisible(false);
    m_holder->addWidget(panel);
    window.addToolBar(Qt::LeftToolBarArea, m_holder);
    m_holder->hide();

    auto *lights =
        new LessonLights(*m_session, *window.panes().palette, *window.panes().inspector, &window);
    window.canvas()->addLayer([lights](const Scene &scene) { lights->draw(scene); });
    createMenu();
    connect(panel, &LessonPanel::browserWanted, this, [this] { browse(); });
    connect(panel, &LessonPanel::lessonChosen, this, [this](const QString &path) { choose(path); });
    connect(m_session, &LessonSession::stepChanged, this, [this] { arrange(); });
    connect(window.layouts(), &Layouts::entered, this, [this] { makeRoom(); });
}

void LessonDeck::createMenu()
{
    auto *menu = new QMenu(tr("Lear&n"), &m_window);
    addCommand(menu, "learn", tr("&Lessons and Challenges…"), {tr("Ctrl+L")}, [this] { browse(); });
    menu->addSeparator();
    m_commands = {addCommand(menu, "lesson-hint", tr("Give a &Hint"), {Qt::Key_F12},
                             [this] { m_session->hint(); }),
                  addCommand(menu, "lesson-show", tr("&Show Me"), {tr("Shift+F12")},
                             [this] { m_session->showMe(); }),
                  addCommand(menu, "lesson-restart", tr("&Restart the Step"), {tr("Ctrl+F12")},
                             [this] { m_session->restartStep(); }),
                  addCommand(menu, "lesson-leave", tr("Lea&ve the Lesson"), {},
                             [this] { m_session->leave(); })};
    for (QAction *command : std::as_const(m_commands))
        command->setEnabled(false);
    m_window.menuBar()->addMenu(menu);
}

void LessonDeck::browse()
{
    auto *browser = new LessonBrowser(*m_session->document().installed(), &m_window);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    connect(browser, &LessonBrowser::lessonChosen, this,
            [this](const QString &path) { choose(path); });
    browser->open();
}

/// A lesson's own ship is not work that needs saving.
void LessonDeck::choose(const QString &path)
{
    if (!m_session->run() || !m_session->document().file().path().isEmpty()) {
        m_window.fileMenu()->open(path);
        return;
    }
    try {
        open(path);
    } catch (const InputError &error) { // a mod's lesson is first read here
        complain(&m_window, tr("Cannot open the lesson"), error.message());
    }
}

/// The lesson takes width that the cockpit's buttons need, so they spread under the spacemap.
void LessonDeck::makeRoom()
{
    const bool isOpen = m_session->run() != nullptr;
    const bool spreads = isOpen && m_window.layouts()->current() == Layouts::Kind::Fly;
    m_holder->setVisible(isOpen);
    m_window.setCorner(Qt::BottomRightCorner,
                       spreads ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
}

void LessonDeck::arrange()
{
    const LessonRun *run = m_session->run();
    const Panes &panes = m_window.panes();
    makeRoom();
    panes.palette->limitTo(run ? std::optional(run->lesson().palette) : std::nullopt);
    for (QAction *command : std::as_const(m_commands))
        command->setEnabled(run != nullptr);
    m_window.canvas()->update();
    if (!run || run->isWon())
        return;

    const bool isFlown = m_session->isFlown();
    m_window.layouts()->choose(isFlown ? Layouts::Kind::Fly : Layouts::Kind::Design);
    bringToFront(isFlown ? m_window.flightDeck()->controlsDock() : panes.paletteDock);
    if (!isFlown)
        bringToFront(panes.inspectorDock);
    for (const Lesson::Move &move : run->step().solution) {
        if (move.light.control == "sequences" && !run->lesson().score)
            bringToFront(panes.sequencesDock);
    }
}

QString LessonDeck::lessonPath() const
{
    const LessonRun *run = m_session->run();
    return run && !run->isWon() ? run->lesson().path : QString();
}

bool LessonDeck::open(const QString &pathOrName)
{
    const QString path = findLesson(pathOrName, *m_session->document().installed());
    if (path.isEmpty())
        return false;
    m_session->begin(loadLesson(path, m_session->document().installed()));
    return true;
}

} // namespace hardstart
