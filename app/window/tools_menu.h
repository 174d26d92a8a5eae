#pragma once

#include "editor/tools/toolbox.h"

#include <QMenu>

class QActionGroup;
class QToolBar;

namespace hardstart {

/// The tools, and the options that they work by.
class ToolsMenu : public QMenu
{
    Q_OBJECT

public:
    ToolsMenu(Document &document, Toolbox &toolbox, QWidget *window);

    void addTo(QToolBar *toolBar);

signals:
    /// The keys should go back to the canvas.
    void finishedTyping();

private:
    QAction *addTool(Toolbox::Kind kind, const QString &name, const QString &text,
                     const QKeySequence &key);
    void askForNote(Tile tile);
    void showTool();

    Document &m_document;
    Toolbox &m_toolbox;
    QActionGroup *m_tools;
    QList<QAction *> m_onToolBar;
};

} // namespace hardstart
