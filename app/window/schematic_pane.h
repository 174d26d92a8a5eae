#pragma once

#include "editor/document.h"

#include <QSplitter>

class QMenu;
class QToolBar;

namespace hardstart {

class SchematicView;
class Toolbox;

/// The middle of the window: the canvas, and beside it the schematic while that is switched on.
class SchematicPane : public QSplitter
{
    Q_OBJECT

public:
    SchematicPane(Document &document, Toolbox &toolbox, QWidget *canvas);

    const SchematicView &view() const { return *m_view; }
    void addCommands(QMenu *fileMenu, QMenu *viewMenu, QToolBar *toolBar);

    /// Brings back the canvas and the docks, if the schematic has taken their room.
    void leaveWholeWindow();

protected:
    bool event(QEvent *event) override;

private:
    void placeDocks();
    void setSchematicShown(bool shown);
    void chooseAndExport();

    Document &m_document;
    SchematicView *m_view;
    QAction *m_whole = nullptr;
    QAction *m_hidesDocks = nullptr;
    QByteArray m_docks; ///< as they were before they were hidden; empty while they show
};

} // namespace hardstart
