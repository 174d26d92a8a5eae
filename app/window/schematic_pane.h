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

private:
    void setSchematicShown(bool shown);
    void chooseAndExport();

    Document &m_document;
    SchematicView *m_view;
};

} // namespace hardstart
