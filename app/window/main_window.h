#pragma once

#include "editor/mod_keeper.h"
#include "editor/tools/toolbox.h"

#include <QMainWindow>

namespace hardstart {

class Banner;
class EditMenu;
class ExplorerDeck;
class FileMenu;
class FlightDeck;
class HexCanvas;
class Layouts;
class PartPalette;
class PlotsPanel;

/// Puts the canvas, the docks and the menus round one document.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The document must outlive it. `mods` are those that it was made with.
    explicit MainWindow(Document &document, ModLibrary mods = {}, QWidget *parent = nullptr);
    ~MainWindow() override;

    HexCanvas *canvas() const { return m_canvas; }
    Toolbox &toolbox() { return m_toolbox; }
    Layouts *layouts() const { return m_layouts; }
    FlightDeck *flightDeck() const { return m_flightDeck; }
    ExplorerDeck *explorerDeck() const { return m_explorerDeck; }
    /// Puts away what is open, having asked about unsaved work.
    void showTitle();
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
    HexCanvas *m_canvas;
    Banner *m_banner;
    PartPalette *m_palette;
    PlotsPanel *m_plots;
    FileMenu *m_fileMenu;
    EditMenu *m_editMenu;
    QList<QDockWidget *> m_docks;
    QList<QAction *> m_canvasViewActions;
    Layouts *m_layouts = nullptr;
    FlightDeck *m_flightDeck = nullptr;
    ExplorerDeck *m_explorerDeck = nullptr;
    bool m_isPausedForDialog = false;
};

} // namespace hardstart
