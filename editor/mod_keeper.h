#pragma once

#include "core/mods/mod_library.h"
#include "editor/document.h"

#include <QFileSystemWatcher>

namespace hardstart {

/// Keeps a document's mods up to date with their files and with the player's choices.
class ModKeeper : public QObject
{
    Q_OBJECT

public:
    /// `library` is what the document was made with; if it is empty, it is read now.
    ModKeeper(Document &document, ModLibrary library, QObject *parent = nullptr);

    const ModLibrary &library() const { return m_library; }
    /// Whether the mod is there, but switched off.
    bool canEnable(const QString &id) const;
    void setEnabled(const QString &id, bool enabled);
    void reload();

signals:
    /// `trouble` is the first new error, or empty.
    void reloaded(const QString &trouble);

private:
    /// Watches every file that a mod is read from, and gives their sizes and times.
    QStringList watch();

    Document &m_document;
    ModLibrary m_library;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QStringList m_stamps;
};

} // namespace hardstart
