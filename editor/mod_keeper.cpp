#include "editor/mod_keeper.h"

#include "core/base/input_error.h"

#include <QDirIterator>

namespace hardstart {

ModKeeper::ModKeeper(Document &document, ModLibrary library, QObject *parent)
    : QObject(parent), m_document(document),
      m_library(library.catalogue ? std::move(library) : ModLibrary::load({}))
{
    // An editor saves in several steps, and keeps files of its own beside the mod's.
    constexpr int settlingTime = 200; // ms
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingTime);
    for (const auto changed :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, changed, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (watch() != m_stamps)
            reload();
    });
    QDir().mkpath(ModLibrary::usualFolder());
    m_stamps = watch();
}

QStringList ModKeeper::watch()
{
    constexpr int mostFiles = 5000;
    QStringList paths;
    QStringList stamps;
    QStringList folders = QStringList{ModLibrary::usualFolder()} + m_library.named;
    for (const ModLibrary::Entry &entry : m_library.entries) {
        if (entry.source != ModLibrary::Source::Bundled)
            folders << entry.mod.folder; // which a link may lead to
    }
    for (const QString &folder : std::as_const(folders)) {
        if (!QFileInfo(folder).isDir() || folder.startsWith(':'))
            continue;
        paths << QFileInfo(folder).absoluteFilePath();
        QDirIterator files(paths.last(), {"*.json", "*.lua", "*.svg"},
                           QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
        while (files.hasNext() && paths.size() < mostFiles) {
            const QFileInfo file = files.nextFileInfo();
            paths << file.filePath();
            if (file.isFile())
                stamps << QString("%1 %2 ")
                                  .arg(file.size())
                                  .arg(file.lastModified().toMSecsSinceEpoch()) +
                              file.filePath();
        }
    }
    paths.removeDuplicates();
    if (!paths.isEmpty())
        m_watcher.addPaths(paths); // a file that is replaced is no longer watched
    stamps.removeDuplicates();
    stamps.sort();
    return stamps;
}

bool ModKeeper::canEnable(const QString &id) const
{
    return m_library.isSwitchedOff(id);
}

void ModKeeper::setEnabled(const QString &id, bool enabled)
{
    ModLibrary::setEnabled(id, enabled);
    reload();
}

void ModKeeper::reload()
{
    m_stamps = watch();
    const ModLibrary before =
        std::exchange(m_library, ModLibrary::load(m_library.named, m_document.installed().get()));
    QString trouble;
    for (const ModLibrary::Entry &entry : m_library.entries) {
        const bool isNew =
            std::ranges::count(before.entries, entry.error, &ModLibrary::Entry::error) == 0;
        if (entry.enabled && trouble.isEmpty() && (isNew || entry.loaded))
            trouble = entry.error;
    }
    try {
        const bool hadRun = m_document.snapshot().game.ticks > 0;
        m_document.install(m_library.catalogue);
        if (trouble.isEmpty() && hadRun && m_document.snapshot().game.ticks == 0)
            trouble = tr("The mods have been reloaded. The ship no longer fitted them, so it has "
                         "been restarted.");
    } catch (const InputError &error) {
        trouble =
            error
                .within(tr("The open ship does not fit the changed mods, so it keeps the old ones"))
                .message();
    }
    emit reloaded(trouble);
}

} // namespace hardstart
