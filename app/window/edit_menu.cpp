#include "app/window/edit_menu.h"

#include "app/window/actions.h"
#include "app/window/tools_menu.h"
#include "core/base/input_error.h"
#include "editor/assembly.h"
#include "editor/operations.h"
#include "editor/relatives.h"
#include "views/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QToolBar>
#include <QUndoView>

namespace hardstart {

EditMenu::EditMenu(Document &document, Toolbox &toolbox, QMainWindow *window)
    : QMenu(tr("&Edit"), window), m_document(document), m_toolbox(toolbox), m_window(window),
      m_tools(new ToolsMenu(document, toolbox, window))
{
    addHistory();
    addSeparator();
    addClipboard();
    addSeparator();
    addChanges();
    addSeparator();
    addSelecting();
    connect(m_tools, &ToolsMenu::finishedTyping, this, &EditMenu::finishedTyping);
    connect(&document.selection(), &Selection::changed, this, &EditMenu::updateActions);
    connect(&toolbox, &Toolbox::toolChanged, this, &EditMenu::updateActions);
    updateActions();
}

QMenu *EditMenu::toolsMenu() const
{
    return m_tools;
}

void EditMenu::addHistory()
{
    QUndoStack *stack = &m_document.history().stack();
    QAction *undo =
        addCommand(this, "undo", tr("&Undo"), {QKeySequence::Undo}, [stack] { stack->undo(); });
    QAction *redo = addCommand(this, "redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")},
                               [stack] { stack->redo(); });
    const auto update = [=] {
        undo->setEnabled(stack->canUndo());
        redo->setEnabled(stack->canRedo());
        undo->setText(stack->canUndo() ? tr("&Undo: %1").arg(menuText(stack->undoText()))
                                       : tr("&Undo"));
        redo->setText(stack->canRedo() ? tr("&Redo: %1").arg(menuText(stack->redoText()))
                                       : tr("&Redo"));
    };
    connect(stack, &QUndoStack::indexChanged, this, update);
    update();
    m_history = {undo, redo};
    addCommand(this, "history", tr("Undo &History"), {tr("Ctrl+H")}, [this] { toggleHistory(); });
}

void EditMenu::toggleHistory()
{
    if (m_historyDock) {
        m_historyDock->setVisible(!m_historyDock->isVisible());
        return;
    }
    auto *list = new QUndoView(&m_document.history().stack());
    list->setAccessibleName(tr("Undo history"));
    list->setProperty("flat", true);
    list->setEmptyLabel(tr("As opened"));
    list->setCleanIcon(theme::icon("save"));
    list->setIconSize({14, 14});
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_historyDock = new Dock("history", tr("Undo history"), list);
    m_window->addDockWidget(Qt::RightDockWidgetArea, m_historyDock);
    m_historyDock->show();
}

QAction *EditMenu::needing(Need need, QAction *action)
{
    m_needs.append({action, need});
    return action;
}

void EditMenu::addClipboard()
{
    const auto remove = [this] { erase(m_document, m_toolbox.targets()); };
    m_onCanvas
        << needing(Need::Anything,
                   addCommand(this, "cut", tr("Cu&t"), {QKeySequence::Cut}, [this] { cut(); }))
        << needing(Need::Anything,
                   addCommand(this, "copy", tr("&Copy"), {QKeySequence::Copy}, [this] { copy(); }))
        << addCommand(this, "paste", tr("&Paste"), {QKeySequence::Paste}, [this] { paste(); })
        << needing(Need::Anything,
                   addCommand(this, "duplicate", tr("Dupl&icate"), {tr("Ctrl+D")},
                              [this] {
                                  m_toolbox.chooseAssembly(
                                      excerpt(m_document.plan(), m_document.selection().subjects()),
                                      tr("Duplicate"));
                              }))
        << needing(Need::Anything, addCommand(this, "remove", tr("&Delete"),
                                              {Qt::Key_Delete, Qt::Key_Backspace}, remove))
        << needing(Need::Anything, addCommand(this, "blueprint", tr("Save as a &Blueprint…"),
                                              {tr("Ctrl+B")}, [this] { emit blueprintWanted(); }));
}

void EditMenu::copy()
{
    const ShipDesign assembly = excerpt(m_document.plan(), m_document.selection().subjects());
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(writeAssembly(assembly, m_document.catalogue())));
}

void EditMenu::cut()
{
    copy();
    Subjects taken = m_document.selection().subjects();
    for (const PipeDesign &pipe : excerpt(m_document.plan(), taken).pipes) {
        if (!m_document.selection().contains(PipeRef{pipe.id}))
            taken.emplace_back(PipeRef{pipe.id});
    }
    erase(m_document, m_toolbox.isSymmetric() ? withTwins(m_document.plan(), taken) : taken);
}

void EditMenu::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (!text.contains('{')) {
        emit m_document.refused(tr("There is nothing to paste. Copy some parts first."));
        return;
    }
    try {
        m_toolbox.chooseAssembly(readAssembly(text.toUtf8(), m_document.catalogue()), tr("Paste"));
    } catch (const InputError &error) {
        emit m_document.refused(error.within(tr("Cannot paste that text")).message());
    }
}

void EditMenu::addChanges()
{
    const auto turn = [this](int sixths) { return [this, sixths] { m_toolbox.turn(sixths); }; };
    QAction *operate = needing(Need::Switch, addCommand(this, "operate", tr("&Operate"), {tr("O")},
                                                        [this] { operateSelection(m_document); }));
    QAction *left = needing(
        Need::Turnable, addCommand(this, "turn-left", tr("Turn &Left"), {tr("Shift+R")}, turn(1)));
    m_orienting = {needing(Need::Turnable,
                           addCommand(this, "turn-right", tr("Turn Ri&ght"), {tr("R")}, turn(-1))),
                   needing(Need::Turnable, addCommand(this, "mirror", tr("&Mirror"), {tr("M")},
                                                      [this] { m_toolbox.mirror(); }))};
    m_onCanvas = QList{operate, left} + m_orienting + m_onCanvas;
    needing(Need::Part, addCommand(this, "rename", tr("Re&name"), {Qt::Key_F2},
                                   [this] { emit renameWanted(); }));
    m_onCanvas << needing(
        Need::Pipe, addCommand(this, "run-bore", tr("Give the Run the Toolbar's Bor&e"), {tr("B")},
                               [this] { setRunBore(m_document, m_toolbox.pipeStyle().bore); }));
}

void EditMenu::addSelecting()
{
    const auto widen = [this](auto relatives) {
        return [this, relatives] {
            m_document.selection().set(
                relatives(m_document.plan(), m_document.selection().subjects()));
        };
    };
    addCommand(this, "select-all", tr("Select &All"), {QKeySequence::SelectAll},
               [this] { selectAll(m_document); });
    m_onCanvas << needing(Need::Anything,
                          addCommand(this, "select-connected", tr("Select E&verything Connected"),
                                     {tr("Ctrl+Shift+A")}, widen(withConnected)));
    needing(Need::Pipe, addCommand(this, "select-run", tr("Select the &Whole Run"), {tr("W")},
                                   widen(withWholeRuns)));
    needing(Need::Part, addCommand(this, "select-alike", tr("&Select the Same Tag or Type"),
                                   {tr("Shift+A")}, widen(withAlike)));
}

void EditMenu::addTo(QToolBar *toolBar) const
{
    toolBar->addActions(m_history);
    toolBar->addSeparator();
    m_tools->addTo(toolBar);
    toolBar->addActions(m_orienting);
}

bool EditMenu::isMet(Need need) const
{
    if (need == Need::Turnable &&
        (m_toolbox.partInHand() || m_toolbox.kind() == Toolbox::Kind::Stamp))
        return true;
    return std::ranges::any_of(m_document.selection().subjects(), [&](const Subject &each) {
        const PartDesign *part = partOf(m_document.plan(), each);
        if (part)
            return need == Need::Switch ? part->type->takesClicks() : need != Need::Pipe;
        return std::holds_alternative<PipeRef>(each) &&
               (need == Need::Anything || need == Need::Pipe);
    });
}

void EditMenu::updateActions()
{
    for (const auto &[action, need] : std::as_const(m_needs))
        action->setEnabled(isMet(need));
}

} // namespace hardstart
