#include "app/window/file_menu.h"

#include "app/window/actions.h"
#include "core/base/input_error.h"
#include "core/explorer/campaign.h"
#include "core/mods/carry_over.h"
#include "views/gallery/poster.h"
#include "views/scripting/script_window.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/waiting.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace hardstart {
namespace {

constexpr int mostRecentFiles = 8;
constexpr int mostRememberedFiles = 200; ///< for the gallery
constexpr auto recentKey = "recentFiles";

QStringList recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

QString shipFilter()
{
    return FileMenu::tr("Ships (*.json);;All files (*)");
}

} // namespace

FileMenu::FileMenu(Document &document, ModKeeper &mods, QWidget *window)
    : QMenu(tr("&File"), window), m_document(document), m_mods(mods),
      m_autosave(document, Autosave::usualFolder()), m_examples(new QMenu(tr("&Gallery"), window))
{
    m_onToolBar << addCommand(this, "new", tr("&New Ship"), {QKeySequence::New}, [this] {
        if (!mayDiscard())
            return;
        m_document.clear();
        m_document.session().setPaused(false);
    });
    m_onToolBar << addCommand(this, "open", tr("&Open…"), {QKeySequence::Open},
                              [this] { chooseAndOpen(); });
    m_recent = addMenu(tr("Open &Recent"));
    addCommand(this, "recover", tr("Re&cover Unsaved Work…"), {tr("Ctrl+Shift+O")}, [this] {
        if (!offerRecovery())
            emit m_document.refused(tr("No crash has left any work to recover."));
    });
    addSeparator();
    m_onToolBar << addCommand(this, "save", tr("&Save"), {QKeySequence::Save}, [this] {
        if (m_document.campaign())
            emit runSaveWanted();
        else
            save();
    });
    addCommand(this, "save-as", tr("Save &As…"), {tr("Ctrl+Shift+S")}, [this] { saveAs(); });
    addCommand(this, "poster", tr("Save a &Poster…"), {}, [this] { savePoster(); });
    addSeparator();
    m_title = addCommand(this, "title", tr("&Title Screen"), {}, [this] { emit titleWanted(); });
    addCommand(this, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [window] { window->close(); });

    addShelves();
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecent);
    connect(&document, &Document::replaced, this, &FileMenu::remember);
    connect(&document.session(), &Session::failed, this, &FileMenu::reportFailure);
    remember();
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void FileMenu::addShelves()
{
    const auto add = [this](Gallery::Shelf shelf, const QString &name, const QString &text,
                            const QList<QKeySequence> &keys) {
        return addCommand(m_examples, name, text, keys, [this, shelf] { browse(shelf); });
    };
    m_gallery = add(Gallery::Shelf::Engines, "examples", tr("&Engines…"), {tr("Ctrl+Alt+O")});
    m_gallery->setIconText(tr("Gallery"));
    m_gallery->setToolTip(tr("Examples, scenarios and your own ships"));
    add(Gallery::Shelf::RealEngines, "real-engines", tr("&Real Engines…"), {});
    add(Gallery::Shelf::Craft, "craft", tr("&Craft…"), {});
    add(Gallery::Shelf::Scenarios, "scenarios", tr("&Scenarios…"), {});
    add(Gallery::Shelf::Own, "my-ships", tr("&My Ships…"), {});
}

void FileMenu::browse(Gallery::Shelf shelf)
{
    QStringList own = recentFiles();
    own.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    auto *gallery = new Gallery(m_document.installed(), own, shelf, parentWidget());
    connect(gallery, &Gallery::chosen, this, &FileMenu::open, Qt::QueuedConnection);
    gallery->open();
}

void FileMenu::savePoster()
{
    const QString path =
        askWhereToSave(parentWidget(), tr("Save a poster"), QDir(folder()).filePath(tr("poster")),
                       {{"png", tr("PNG picture (*.png)")}, {"pdf", tr("PDF document (*.pdf)")}});
    if (path.isEmpty())
        return;

    const std::optional<Poster> poster =
        waitFor(parentWidget(), tr("Firing the engines for their figures…"),
                [game = m_document.prediction().latestGame()](const std::stop_token &stop) {
                    return Poster::of(game, stop);
                });
    try {
        if (poster)
            poster->save(path);
    } catch (const InputError &error) {
        complain(parentWidget(), tr("Cannot save the poster"), error.message());
    }
}

bool FileMenu::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QMenu::eventFilter(watched, event);
    auto *drop = static_cast<QDropEvent *>(event);
    const QList<QUrl> urls = drop->mimeData()->urls();
    if (urls.size() != 1 || !urls[0].isLocalFile())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Later, so that a question does not hold up the program that the file came from.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path = urls[0].toLocalFile()] { open(path); });
    return true;
}

bool FileMenu::offerRecovery()
{
    const QFileInfoList copies = m_autosave.abandoned();
    for (const QFileInfo &copy : copies) {
        QMessageBox question(QMessageBox::NoIcon, tr("Recover unsaved work"),
                             tr("Hardstart stopped without saving a ship. It kept a copy from %1.")
                                 .arg(locale().toString(copy.lastModified(), QLocale::ShortFormat)),
                             QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel,
                             parentWidget());
        question.button(QMessageBox::Open)->setText(tr("&Recover"));
        question.button(QMessageBox::Discard)->setText(tr("&Discard"));
        question.button(QMessageBox::Cancel)->setText(tr("&Later"));
        question.setDefaultButton(QMessageBox::Open);
        const int answer = question.exec();
        if (answer == QMessageBox::Discard) {
            Autosave::discard(copy);
            continue;
        }
        try {
            if (answer == QMessageBox::Open && mayDiscard())
                m_autosave.recover(copy);
            break;
        } catch (const InputError &error) {
            complain(parentWidget(), tr("Cannot recover the ship"), error.message());
        }
    }
    return !copies.isEmpty();
}

void FileMenu::reportFailure(const QString &cause)
{
    QString copy;
    try {
        copy = tr("A copy is kept as %1. Recover Unsaved Work, in the File menu, opens it.")
                   .arg(QDir::toNativeSeparators(m_autosave.saveForRecovery()));
    } catch (const InputError &error) {
        copy = tr("No copy could be kept: %1").arg(error.message());
    }
    const QString message =
        tr("Hardstart met an error of its own (%1). The game is paused, as it was a moment before.")
            .arg(cause) +
        "\n\n" + copy;
    // Later, so that the dialog does not open inside the calculator's signal.
    QTimer::singleShot(0, this, [this, message] {
        complain(parentWidget(), tr("The simulation has stopped"), message);
    });
}

void FileMenu::insertSection(const QList<QAction *> &commands)
{
    insertActions(m_title, commands);
    insertSeparator(m_title);
}

void FileMenu::addTo(QToolBar *toolBar) const
{
    toolBar->addActions(m_onToolBar);
    auto *button = new QToolButton;
    button->setDefaultAction(m_gallery);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    toolBar->addWidget(button);
}

bool FileMenu::mayDiscard()
{
    for (ScriptWindow *script : ScriptWindow::allOf(*parentWidget()))
        script->apply();
    if (m_document.campaign() && m_runKeeper ? m_runKeeper() : !m_document.history().isModified())
        return true;
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved changes"),
                         tr("Save the changes to “%1”?").arg(m_document.design().name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                         parentWidget());
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileMenu::open(const QString &path)
{
    try {
        if (!mayDiscard() || m_lessonOpener(path))
            return;
        const QStringList missing = modsMissingFrom(*m_document.installed(), path);
        if (!missing.isEmpty() && !askAboutMods(missing))
            return;
        m_document.file().open(path, !missing.isEmpty());
        m_document.session().setPaused(false);
    } catch (const InputError &error) {
        complain(parentWidget(), tr("Cannot open the ship"), error.message());
    }
}

bool FileMenu::askAboutMods(const QStringList &missing)
{
    QMessageBox question(
        QMessageBox::NoIcon, tr("A mod is missing"),
        tr("This ship needs a mod that is not loaded: %1.\n\nPlaceholders can stand in "
           "for its parts. Their scripts do not run, and saving keeps all their data.")
            .arg(missing.join(", ")),
        QMessageBox::Open | QMessageBox::Cancel, parentWidget());
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Open)->setText(tr("Open with &Placeholders"));
    question.setDefaultButton(QMessageBox::Open);
    if (std::ranges::all_of(missing, [this](const QString &id) { return m_mods.canEnable(id); })) {
        question.addButton(QMessageBox::Yes)->setText(tr("&Switch the Mod On"));
        question.setDefaultButton(QMessageBox::Yes);
    }
    const int answer = question.exec();
    for (const QString &id : answer == QMessageBox::Yes ? missing : QStringList())
        m_mods.setEnabled(id, true);
    return answer != QMessageBox::Cancel;
}

QString FileMenu::chooseShip()
{
    return QFileDialog::getOpenFileName(parentWidget(), tr("Open a ship"), folder(), shipFilter());
}

void FileMenu::chooseAndOpen()
{
    if (const QString path = chooseShip(); !path.isEmpty())
        open(path);
}

bool FileMenu::save()
{
    if (m_document.file().path().isEmpty())
        return saveAs();
    return m_document.file().hasChangedOnDisk() ? saveOverChanges()
                                                : saveTo(m_document.file().path());
}

bool FileMenu::saveOverChanges()
{
    QMessageBox question(QMessageBox::NoIcon, tr("The file has changed"),
                         tr("Something else has changed %1 since it was opened here. Replacing it "
                            "loses those changes.")
                             .arg(QDir::toNativeSeparators(m_document.file().path())),
                         QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel,
                         parentWidget());
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Save)->setText(tr("Save &As…"));
    question.button(QMessageBox::Yes)->setText(tr("&Replace It"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Yes ? saveTo(m_document.file().path())
                                      : answer == QMessageBox::Save && saveAs();
}

bool FileMenu::saveAs()
{
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    QString suggestion = m_document.file().path();
    if (suggestion.isEmpty()) {
        const QString stem = m_document.design().name.toLower().replace(unsafe, "-");
        suggestion = QDir(folder()).filePath((stem.isEmpty() ? "ship" : stem) + ".json");
    }
    QFileDialog dialog(parentWidget(), tr("Save the ship"), suggestion, shipFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool FileMenu::saveTo(const QString &path)
{
    if (m_document.campaign() && m_document.campaign()->trial) {
        complain(parentWidget(), tr("Cannot save the ship"),
                 tr("Commit or discard the trial first."));
        return false;
    }
    try {
        m_document.file().save(path);
    } catch (const InputError &error) {
        complain(parentWidget(), tr("Cannot save the ship"), error.message());
        return false;
    }
    remember();
    return true;
}

QString FileMenu::folder() const
{
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent[0]).absolutePath();
}

void FileMenu::remember()
{
    if (m_document.file().path().isEmpty())
        return;
    QStringList recent = recentFiles();
    recent.removeAll(m_document.file().path());
    recent.prepend(m_document.file().path());
    QSettings().setValue(recentKey, recent.mid(0, mostRememberedFiles));
}

void FileMenu::listRecent()
{
    m_recent->clear();
    for (const QString &path : recentFiles().mid(0, mostRecentFiles)) {
        if (QFileInfo::exists(path))
            m_recent->addAction(menuText(QDir::toNativeSeparators(path)), this,
                                [this, path] { open(path); });
    }
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace hardstart
