#include "app/window/schematic_pane.h"

#include "app/window/actions.h"
#include "core/base/files.h"
#include "core/base/input_error.h"
#include "views/schematic/export.h"
#include "views/schematic/schematic_view.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QDir>
#include <QKeyEvent>
#include <QMainWindow>
#include <QToolBar>

namespace hardstart {

SchematicPane::SchematicPane(Document &document, Toolbox &toolbox, QWidget *canvas)
    : m_document(document), m_view(new SchematicView(document, toolbox))
{
    addWidget(canvas);
    addWidget(m_view);
    setCollapsible(1, false);
    m_view->hide();
}

void SchematicPane::addCommands(QMenu *fileMenu, QMenu *viewMenu, QToolBar *toolBar)
{
    QAction *toggle = addCommand(viewMenu, "schematic", tr("S&chematic"), {tr("F4")},
                                 [this](bool shown) { setSchematicShown(shown); });
    toggle->setCheckable(true);
    viewMenu->insertAction(viewMenu->actions().constFirst(), toggle);
    m_whole = addCommand(viewMenu, "whole-schematic", tr("Schematic over the Whole Window"),
                         {tr("Shift+F4")}, [] {});
    m_whole->setCheckable(true);
    connect(m_whole, &QAction::toggled, this, [this, toggle](bool whole) {
        widget(0)->setHidden(whole);
        placeDocks();
        setSchematicShown(whole || toggle->isChecked());
    });
    m_hidesDocks =
        addCommand(viewMenu, "hide-docks", tr("Hide the Docks"), {tr("Ctrl+Shift+H")}, [] {});
    m_hidesDocks->setCheckable(true);
    connect(m_hidesDocks, &QAction::toggled, this, &SchematicPane::placeDocks);
    QAction *folds = addCommand(viewMenu, "fold-engines", tr("Draw Like Engines Once"), {},
                                [this](bool once) { m_view->setFolding(once); });
    folds->setCheckable(true);
    folds->setChecked(true);
    viewMenu->insertActions(viewMenu->actions().at(1), {m_whole, folds, m_hidesDocks});
    toolBar->addSeparator();
    toolBar->addAction(toggle);

    QAction *lastSeparator = nullptr;
    for (QAction *action : fileMenu->actions())
        lastSeparator = action->isSeparator() ? action : lastSeparator;
    fileMenu->insertAction(lastSeparator,
                           addCommand(fileMenu, "export-schematic", tr("&Export Schematic…"),
                                      {tr("Ctrl+Shift+E")}, [this] { chooseAndExport(); }));
}

void SchematicPane::setSchematicShown(bool shown)
{
    if (!shown)
        m_whole->setChecked(false);
    m_view->setVisible(shown);
    setSizes({1000, 3000}); // in proportion, so that it holds before the window has a size
    widget(shown ? 1 : 0)->setFocus();
}

void SchematicPane::leaveWholeWindow()
{
    m_whole->setChecked(false);
    m_hidesDocks->setChecked(false);
}

void SchematicPane::placeDocks()
{
    auto *frame = qobject_cast<QMainWindow *>(window());
    const bool hides = m_whole->isChecked() || m_hidesDocks->isChecked();
    if (hides == !m_docks.isEmpty())
        return;
    if (hides) {
        m_docks = frame->saveState();
        std::ranges::for_each(docksOf(*frame), &QWidget::hide);
    } else {
        frame->restoreState(std::exchange(m_docks, {}));
    }
}

bool SchematicPane::event(QEvent *event)
{
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !m_whole->isChecked() || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return QSplitter::event(event);
    if (event->type() == QEvent::KeyPress)
        m_whole->setChecked(false);
    event->accept();
    return true;
}

void SchematicPane::chooseAndExport()
{
    const QFileInfo ship(m_document.file().path());
    const QString suggestion = m_document.file().path().isEmpty()
                                   ? QDir::home().filePath("schematic")
                                   : ship.dir().filePath(ship.baseName());
    const QString path =
        askWhereToSave(window(), tr("Export the schematic"), suggestion,
                       {{"svg", tr("SVG drawing (*.svg)")}, {"png", tr("PNG picture (*.png)")}});
    if (path.isEmpty())
        return;
    const bool isPng = path.endsWith(".png", Qt::CaseInsensitive);
    try {
        writeFile(path,
                  schematic::exported(m_document.snapshot().game,
                                      isPng ? schematic::Format::Png : schematic::Format::Svg));
    } catch (const InputError &error) {
        complain(window(), tr("Cannot export the schematic"), error.message());
    }
}

} // namespace hardstart
