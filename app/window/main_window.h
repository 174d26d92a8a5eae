#pragma once

#include "app/window/panes.h"
#include "editor/mod_keeper.h"
#include "editor/tools/toolbox.h"

#include <QMainWindow>
#include <QPointer>

namespace hardstart {

class Banner;
class EditMenu;
class ExplorerDeck;
class FileMenu;
class FlightDeck;
class Layouts;
class LessonDeck;

/// Puts the canvas, the docks and the menus round one document.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The document must outlive it. `mods` are those that it was made with.
    explicit MainWindow(Document &document, ModLibrary mods = {}, QWidget *parent = nullptr);
    ~MainWindow() override;

    const Panes &panes() const { return m_panes; }
    HexCanvas *canvas() const { return m_panes.canvas; }
    FileMenu *fileMenu() const { return m_fileMenu; }
    EditMenu *editMenu() const { return m_editMenu; }
    LessonDeck *lessonDeck() const { return m_lessonDeck; }
    QAction *modsCommand() const { return m_modsCommand; }
    QAction *settingsCommand() const { return m_settingsCommand; }
    Toolbox &toolbox() { return m_toolbox; }
    Layouts *layouts() const { return m_layouts; }
    FlightDeck *flightDeck() const { return m_flightDeck; }
    ExplorerDeck *explorerDeck() const { return m_explorerDeck; }
    /// Puts away what is open, having asked about unsaved work.
    void showTitle();
    bool isShowingTitle() const { return !m_title.isNull(); }
    /// Takes the size and the arrangement of docks that it was last closed with.
    void restoreLayout();
    /// Asks what to do with any work that a crash has left, and says if settings cannot be kept.
    void offerRecovery();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void createDocks();
    void createMenus();
    void attachMods();
    QMenu *createViewMenu();
    void showCanvasMenu(QPoint position);
    void showPart(const QString &part);
    void updateTitle();

    Document &m_document;
    Toolbox m_toolbox;
    ModKeeper *m_mods;
    Panes m_panes;
    Banner *m_banner;
    FileMenu *m_fileMenu;
    EditMenu *m_editMenu;
    QList<QDockWidget *> m_docks;
    QList<QAction *> m_canvasViewActions;
    Layouts *m_layouts = nullptr;
    FlightDeck *m_flightDeck = nullptr;
    ExplorerDeck *m_explorerDeck = nullptr;
    LessonDeck *m_lessonDeck = nullptr;
    QAction *m_modsCommand = nullptr;
    QAction *m_settingsCommand = nullptr;
    QPointer<QWidget> m_title;
    bool m_isPausedForDialog = false;
};

} // namespace hardstart
