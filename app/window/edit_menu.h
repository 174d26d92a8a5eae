#pragma once

#include "editor/toolbox.h"

#include <QMenu>

class QActionGroup;
class QToolBar;

namespace hardstart {

/// Undo, the tools, and what can be done to the selection.
class EditMenu : public QMenu
{
    Q_OBJECT

public:
    EditMenu(Document &document, Toolbox &toolbox, QWidget *window);

    void addTo(QToolBar *toolBar) const;
    /// For the canvas's own menu.
    QList<QAction *> selectionActions() const;

signals:
    /// The keys should go back to the canvas.
    void finishedTyping();

private:
    void addHistory();
    void addTools();
    void addSelectionActions();
    void updateActions();

    Document &m_document;
    Toolbox &m_toolbox;
    QList<QAction *> m_history;
    QActionGroup *m_tools;
    QList<QAction *> m_orienting;
    QAction *m_operate = nullptr;
    QAction *m_delete = nullptr;
};

} // namespace hardstart
