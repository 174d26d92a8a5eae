#pragma once

#include "editor/tools/toolbox.h"

#include <QMenu>

class QDockWidget;
class QMainWindow;
class QToolBar;

namespace hardstart {

class ToolsMenu;

/// Undo, the clipboard, and what can be done to the selection.
class EditMenu : public QMenu
{
    Q_OBJECT

public:
    EditMenu(Document &document, Toolbox &toolbox, QMainWindow *window);

    QMenu *toolsMenu() const;
    void addTo(QToolBar *toolBar) const;
    /// For the canvas's own menu.
    QList<QAction *> selectionActions() const { return m_onCanvas; }

signals:
    /// The keys should go back to the canvas.
    void finishedTyping();
    // For the selection.
    void blueprintWanted();
    void renameWanted();

private:
    /// What must be selected, or for Turnable in hand, for an action to be enabled.
    enum class Need { Anything, Part, Switch, Turnable, Pipe };

    void addHistory();
    void addClipboard();
    void addChanges();
    void addSelecting();
    void toggleHistory();
    void copy();
    void cut();
    void paste();
    QAction *needing(Need need, QAction *action);
    bool isMet(Need need) const;
    void updateActions();

    Document &m_document;
    Toolbox &m_toolbox;
    QMainWindow *m_window;
    ToolsMenu *m_tools;
    QDockWidget *m_historyDock = nullptr;
    QList<QAction *> m_history;
    QList<QAction *> m_orienting;
    QList<QAction *> m_onCanvas;
    QList<std::pair<QAction *, Need>> m_needs;
};

} // namespace hardstart
