#pragma once

#include "editor/document.h"

#include <QDir>
#include <QLockFile>

#include <future>

namespace hardstart {

/// Keeps a copy of a document's unsaved work, which only a crash leaves behind. Each copy is a
/// ship file, with a lock beside it that tells other windows that its own is still open.
class Autosave : public QObject
{
    Q_OBJECT

public:
    static QString usualFolder();

    Autosave(Document &document, const QString &folder, QObject *parent = nullptr);
    ~Autosave() override;

    /// Writes the copy, or removes it if there is no unsaved work. It does so by itself every few
    /// seconds, on another thread, and has the document report a failure once.
    void saveNow();

    /// Writes a copy that outlasts this window, as if it had crashed, and gives its path. Throws
    /// InputError.
    QString saveForRecovery() const;

    /// The copies that crashes have left, newest first.
    QFileInfoList abandoned() const;
    /// Opens such a copy in the document, and takes it over. Throws InputError.
    void recover(const QFileInfo &copy);
    static void discard(const QFileInfo &copy);

private:
    void startSaving();
    /// Waits for the copy that is being written, and reports a failure.
    void finishSaving();
    void discardOwn();

    Document &m_document;
    QFileInfo m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    bool m_hasFailed = false;
    std::future<QString> m_writing; ///< gives any fault; last, so that it ends first
};

} // namespace hardstart
