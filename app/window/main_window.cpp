#include "app/window/main_window.h"

#include "app/window/actions.h"
#include "app/window/edit_menu.h"
#include "app/window/engine_commands.h"
#include "app/window/explorer_deck.h"
#include "app/window/file_menu.h"
#include "app/window/flight_deck.h"
#include "app/window/help_menu.h"
#include "app/window/layouts.h"
#include "app/window/lesson_deck.h"
#include "app/window/overlay_menu.h"
#include "app/window/preferences.h"
#include "app/window/replay_offer.h"
#include "app/window/run_menu.h"
#include "app/window/saved_games.h"
#include "app/window/schematic_pane.h"
#include "app/window/status_bar.h"
#include "app/window/study_docks.h"
#include "app/window/title_menu.h"
#include "core/explorer/campaign.h"
#include "views/canvas/hex_canvas.h"
#include "views/debug/debug_panes.h"
#include "views/engines/engine_panel.h"
#include "views/events/event_log.h"
#include "views/inspector/inspector.h"
#include "views/mods/mods_screen.h"
#include "views/palette/part_palette.h"
#include "views/plots/plots_panel.h"
#include "views/report/report_panel.h"
#include "views/scripting/script_window.h"
#include "views/sequence/sequence_editor.h"
#include "views/settings/settings.h"
#include "views/spacemap/spacemap_panel.h"
#include "views/welcome/welcome.h"
#include "views/widgets/banner.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/fitted_tool_bar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace hardstart {
namespace {

constexpr QSize firstSize(1600, 1000);
constexpr int narrowestPalette = 215; // px
constexpr int leastPlotsHeight = 190; // px

} // namespace

MainWindow::MainWindow(Document &document, ModLibrary mods, QWidget *parent)
    : QMainWindow(parent), m_document(document), m_toolbox(document),
      m_mods(new ModKeeper(document, std::move(mods), this)),
      m_panes{.canvas = new HexCanvas(document, m_toolbox),
              .palette = new PartPalette(document, m_toolbox),
              .plots = new PlotsPanel(document)},
      m_banner(new Banner(m_panes.canvas)), m_fileMenu(new FileMenu(document, *m_mods, this)),
      m_editMenu(new EditMenu(document, m_toolbox, this))
{
    m_panes.schematic = new SchematicPane(document, m_toolbox, m_panes.canvas);
    setCentralWidget(m_panes.schematic);
    createDocks();
    m_flightDeck = new FlightDeck(document, m_fileMenu, m_panes, this);
    m_explorerDeck = new ExplorerDeck(document, m_toolbox, m_fileMenu, this);
    resize(firstSize.boundedTo(screen()->availableSize()));
    resizeDocks({m_panes.plotsDock}, {std::max(leastPlotsHeight, height() / 5)}, Qt::Vertical);
    m_layouts = new Layouts(document, m_panes.canvas, this);
    m_flightDeck->follow(m_layouts);
    connect(m_layouts, &Layouts::leaving, m_panes.schematic, &SchematicPane::leaveWholeWindow);
    m_panes.canvas->addLayer([&document](const Scene &scene) { drawPruned(scene, document); });
    m_panes.canvas->addLayer([this](const Scene &scene) { m_panes.plots->drawPins(scene); });
    connect(m_panes.plots, &PlotsPanel::pinsChanged, m_panes.canvas, qOverload<>(&QWidget::update));
    createMenus();
    auto *status = new StatusBar(document, m_toolbox);
    setStatusBar(status);

    auto *welcome = new Welcome(document, m_toolbox, m_panes.canvas);
    connect(welcome, &Welcome::exampleChosen, m_fileMenu, &FileMenu::open);
    const auto focusCanvas = [this] { m_panes.canvas->setFocus(); };
    connect(m_panes.palette, &PartPalette::partChosen, this, focusCanvas);
    connect(m_editMenu, &EditMenu::finishedTyping, this, focusCanvas);
    connect(m_editMenu, &EditMenu::finishedTyping, this,
            [this] { m_layouts->wholeMapCommand()->setChecked(false); });
    connect(m_editMenu, &EditMenu::blueprintWanted, m_panes.palette, &PartPalette::saveBlueprint);
    connect(m_editMenu, &EditMenu::renameWanted, m_panes.inspector, &Inspector::beginRename);
    connect(m_panes.canvas, &HexCanvas::menuRequested, this, &MainWindow::showCanvasMenu);
    connect(status, &StatusBar::troubleChosen, this, &MainWindow::showPart);
    status->addForecast(*m_panes.report, m_panes.reportDock);
    connect(&document, &Document::refused, this, [this](const QString &reason) {
        m_banner->announce(theme::capitalised(reason), theme::caution);
    });
    connect(&document, &Document::replaced, m_banner, &QWidget::hide);
    connect(&document, &Document::replaced, this, focusCanvas);
    connect(&document.file(), &DocumentFile::changed, this, &MainWindow::updateTitle);
    connect(&document.prediction(), &Prediction::designChanged, this, &MainWindow::updateTitle);
    connect(m_fileMenu, &FileMenu::titleWanted, this, &MainWindow::showTitle);
    connect(m_explorerDeck->savedGames(), &SavedGames::saved, this, [this](const QString &message) {
        m_banner->hide();
        m_banner->announce(message, theme::good);
    });
    connect(&document.session(), &Session::paceChanged, this,
            [this] { m_isPausedForDialog = false; });
    m_explorerDeck->start();
    m_lessonDeck = new LessonDeck(*this, document);
    m_fileMenu->setLessonOpener([this](const QString &path) { return m_lessonDeck->open(path); });
    attachHelp(*this, document);
    attachMods();
    m_settingsCommand = attachPreferences(*this, document);
    updateTitle();
    focusCanvas();
}

MainWindow::~MainWindow()
{
    m_layouts->returnDocks();
    // The docks, the canvas and the schematic refer to the toolbox, and would otherwise outlast it.
    delete m_explorerDeck;
    delete m_flightDeck;
    qDeleteAll(m_docks);
    delete m_panes.canvas;
    delete m_panes.schematic;
}

void MainWindow::createDocks()
{
    auto *log = new EventLog(m_document);
    auto *parts = new Dock("parts", tr("Parts"), m_panes.palette);
    m_panes.palette->setMinimumWidth(narrowestPalette);
    m_panes.spacemap = new SpacemapPanel(m_document);
    auto *map = new Dock("spacemap", tr("Spacemap"), m_panes.spacemap);
    m_panes.inspector = new Inspector(m_document, m_toolbox);
    auto *inspector = new Dock("inspector", tr("Inspector"), m_panes.inspector);
    auto *plots = new Dock("plots", tr("Plots"), m_panes.plots);
    auto *sequences = new Dock("sequences", tr("Sequences"), new SequenceEditor(m_document));
    auto *events = new Dock("events", tr("Events"), log);
    m_docks = {parts, inspector, map, plots, sequences, events};
    m_panes.events = log;
    m_panes.paletteDock = parts;
    m_panes.inspectorDock = inspector;
    m_panes.plotsDock = plots;
    m_panes.sequencesDock = sequences;

    setDockOptions(AllowTabbedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::LeftDockWidgetArea, parts);
    addDockWidget(Qt::LeftDockWidgetArea, map);
    addDockWidget(Qt::RightDockWidgetArea, inspector);
    addDockWidget(Qt::BottomDockWidgetArea, plots);
    tabifyDockWidget(plots, sequences);
    tabifyDockWidget(sequences, events);
    for (QDockWidget *study : createStudyDocks(m_document, m_panes)) {
        tabifyDockWidget(events, study);
        m_docks << study;
    }
    plots->raise();

    connect(plots, &QDockWidget::visibilityChanged, m_panes.plots, &PlotsPanel::setInView);
    connect(log, &EventLog::partChosen, m_panes.canvas, &HexCanvas::reveal);
    connect(log->model(), &QAbstractItemModel::modelReset, m_banner, &QWidget::hide);
    connect(log, &EventLog::happened, this, [this](const Event &event) {
        if (event.kind == Event::Kind::Notice)
            return;
        m_banner->announce(m_document.snapshot().game.about(event.part, event.message),
                           EventLog::colourOf(event.kind), static_cast<int>(event.kind));
    });
}

void MainWindow::createMenus()
{
    auto *runMenu = new RunMenu(m_document, this);
    new ReplayOffer(m_document, m_panes.canvas, runMenu);
    QMenu *viewMenu = createViewMenu();
    for (QMenu *menu : QList<QMenu *>{m_fileMenu, m_editMenu, m_editMenu->toolsMenu(), viewMenu,
                                      runMenu, m_flightDeck->createFlyMenu(),
                                      m_fileMenu->examplesMenu(), m_explorerDeck->createMenu()})
        menuBar()->addMenu(menu);

    auto *toolBar = new FittedToolBar(tr("Toolbar"));
    addToolBar(toolBar);
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({18, 18});
    toolBar->toggleViewAction()->setVisible(false);
    m_fileMenu->addTo(toolBar);
    const qsizetype first = toolBar->actions().size();
    toolBar->addSeparator();
    m_editMenu->addTo(toolBar);
    const QList<QAction *> building = toolBar->actions().mid(first);
    m_panes.schematic->addCommands(m_fileMenu, viewMenu, toolBar);
    toolBar->addAction(m_layouts->wholeMapCommand());
    auto *engines = new EngineCommands(m_document, this);
    engines->addTo(m_editMenu->toolsMenu(), m_fileMenu);
    toolBar->addAction(engines->sizeCommand());
    connect(m_panes.engines, &EnginePanel::sizingWanted, engines, &EngineCommands::size);
    connect(engines, &EngineCommands::done, this, [this](const QString &message) {
        m_banner->hide();
        m_banner->announce(message, theme::good);
    });
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar->addWidget(gap);
    connect(m_layouts, &Layouts::entered, toolBar,
            [toolBar, building,
             next = toolBar->actions().at(first + building.size())](Layouts::Kind kind) {
                for (QAction *action : building)
                    toolBar->removeAction(action);
                if (kind != Layouts::Kind::Fly)
                    toolBar->insertActions(next, building);
            });
    runMenu->addTo(toolBar);
}

void MainWindow::attachMods()
{
    QMenu *tools = m_editMenu->toolsMenu();
    tools->addSeparator();
    QAction *script = addCommand(tools, "script", tr("Edit the Scr&ipt…"), {tr("Ctrl+J")},
                                 [this] { ScriptWindow::openForSelection(m_document, this); });
    connect(m_panes.inspector, &Inspector::scriptWanted, script, &QAction::trigger);
    m_modsCommand = addCommand(tools, "mods", tr("M&ods…"), {tr("Ctrl+Shift+M")},
                               [this] { (new ModsScreen(*m_mods, this))->open(); });

    connect(m_mods, &ModKeeper::reloaded, this, [this](const QString &trouble) {
        m_banner->hide();
        m_banner->announce(trouble.isEmpty() ? tr("The mods have been reloaded.") : trouble,
                           trouble.isEmpty() ? theme::good : theme::caution);
    });
    if (!m_mods->library().requireNamed().isEmpty())
        m_banner->announce(tr("A mod could not be loaded. Tools, Mods says why."), theme::caution);
}

QMenu *MainWindow::createViewMenu()
{
    auto *menu = new QMenu(tr("&View"), this);
    m_canvasViewActions << addCommand(menu, "frame", tr("&Frame the Ship"), {tr("F")},
                                      [this] { m_panes.canvas->frameShip(); });
    addCommand(menu, "zoom-in", tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
               [this] { m_panes.canvas->zoomBy(1.3); });
    addCommand(menu, "zoom-out", tr("Zoom &Out"), {Qt::Key_Minus, QKeySequence::ZoomOut},
               [this] { m_panes.canvas->zoomBy(1 / 1.3); });
    addCommand(menu, "names", tr("Part &Names and Tags"), {tr("N")}, [this](bool shown) {
        m_panes.canvas->setNamesShown(shown);
    })->setCheckable(true);
    addCommand(menu, "cutaway", tr("&Cutaway in Flight"), {Qt::Key_6}, [this](bool cutAway) {
        m_panes.canvas->setCutAway(cutAway);
    })->setCheckable(true);
    menu->addMenu(new OverlayMenu(m_document, m_toolbox, m_panes.canvas, this));
    menu->addSeparator();
    addCommand(menu, "search", tr("&Search the Parts"), {QKeySequence::Find},
               [this] { m_panes.palette->beginSearch(); });
    addCommand(menu, "blueprints", tr("Search the &Blueprints"), {tr("Ctrl+Shift+B")},
               [this] { m_panes.palette->beginBlueprintSearch(); });
    m_canvasViewActions.prepend(addCommand(menu, "pin", tr("&Pin or Unpin in the Plots"), {tr("K")},
                                           [this] { m_panes.plots->togglePins(); }));
    addCommand(menu, "unpin", tr("&Unpin Everything"), {tr("Shift+K")},
               [this] { m_panes.plots->clearPins(); });
    menu->addMenu(tr("P&lots"))->addActions(m_panes.plots->commands());
    menu->addMenu(tr("Space&map"))->addActions(m_panes.spacemap->commands());
    menu->addSeparator();
    constexpr int digits = 9;
    int number = 0;
    for (QDockWidget *dock : std::as_const(m_docks)) {
        const QString key =
            (number < digits ? tr("Ctrl+%1") : tr("Ctrl+Alt+%1")).arg(number % digits + 1);
        ++number;
        addCommand(menu, "show-" + dock->objectName(), dock->windowTitle(), {key},
                   [dock] { bringToFront(dock); });
    }
    menu->addSeparator();
    m_layouts->addTo(menu);
    return menu;
}

void MainWindow::showCanvasMenu(QPoint position)
{
    QMenu menu(this);
    menu.addActions(m_editMenu->selectionActions());
    menu.addSeparator();
    menu.addActions(m_canvasViewActions);
    menu.exec(position);
}

void MainWindow::showPart(const QString &part)
{
    m_document.selection().set({PartRef{part}});
    m_panes.canvas->reveal(part);
}

void MainWindow::updateTitle()
{
    QString name = m_document.design().name;
    if (const QString file = QFileInfo(m_document.file().path()).fileName(); !file.isEmpty())
        name = name.isEmpty() ? file : tr("%1 (%2)").arg(name, file);
    if (isShowingTitle())
        name = QGuiApplication::applicationDisplayName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.history().isModified());
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    const bool remembered = restoreGeometry(settings.value("window/geometry").toByteArray());
    if (!remembered && size() != firstSize)
        setWindowState(Qt::WindowMaximized);
    m_layouts->restore();
    m_explorerDeck->chooseLayout();
}

void MainWindow::showTitle()
{
    if (!m_fileMenu->mayDiscard())
        return;
    m_explorerDeck->savedGames()->noteLeaving(m_lessonDeck->lessonPath());
    m_document.clear();
    m_title = showTitleScreen(*this, m_document);
    connect(m_title, &QObject::destroyed, this, &MainWindow::updateTitle, Qt::QueuedConnection);
    updateTitle();
}

void MainWindow::offerRecovery()
{
    m_fileMenu->offerRecovery();
    if (const QString fault = settings::flush(); !fault.isEmpty())
        complain(this, tr("Cannot keep settings"), fault);
}

/// Nobody can fly the ship from behind a dialog.
bool MainWindow::event(QEvent *event)
{
    const auto isInFlight = [this] {
        const GameState &game = m_document.snapshot().game;
        return !isHeld(game.surroundings) &&
               (!game.planet.isEmpty() || game.ships.size() > 1 || explorer::findCampaign(game));
    };
    if (event->type() == QEvent::WindowBlocked && !m_document.session().isPaused() &&
        isInFlight()) {
        m_document.session().setPaused(true);
        m_isPausedForDialog = true;
    } else if (event->type() == QEvent::WindowUnblocked && m_isPausedForDialog) {
        m_document.session().setPaused(false);
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_panes.canvas->setFocus(); // takes in whatever is being typed
    event->setAccepted(m_fileMenu->mayDiscard());
    if (!event->isAccepted())
        return;
    m_explorerDeck->savedGames()->noteLeaving(m_lessonDeck->lessonPath());
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    m_layouts->save();
}

} // namespace hardstart
