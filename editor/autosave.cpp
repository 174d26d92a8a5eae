#include "editor/autosave.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/queued_call.h"
#include "core/explorer/campaign.h"
#include "core/storage/ship_file.h"

#include <QStandardPaths>
#include <QUuid>

#include <exception>

namespace hardstart {
namespace {

constexpr int delayAfterEdit = 3'000;     // ms
constexpr int delayWhileRunning = 30'000; // ms

QString newName()
{
    return QUuid::createUuid().toString(QUuid::Id128) + ".json";
}

QString lockOf(const QFileInfo &copy)
{
    return copy.filePath() + ".lock";
}

/// Holds the path of the player's own file, which is empty for a ship never saved.
QString originOf(const QFileInfo &copy)
{
    return copy.filePath() + ".origin";
}

} // namespace

QString Autosave::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave";
}

Autosave::Autosave(Document &document, const QString &folder, QObject *parent)
    : QObject(parent), m_document(document), m_copy(QDir(folder), newName()), m_lock(lockOf(m_copy))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::startSaving);
    const auto saveWithin = [this](int delay) {
        if (m_document.history().isModified() &&
            (!m_timer.isActive() || m_timer.remainingTime() > delay))
            m_timer.start(delay);
    };
    connect(&document.history().stack(), &QUndoStack::indexChanged, this,
            [=] { saveWithin(delayAfterEdit); });
    connect(&document.session(), &Session::refreshed, this, [=] { saveWithin(delayWhileRunning); });
    connect(&document.file(), &DocumentFile::changed, this, [this] {
        if (!m_document.history().isModified())
            discardOwn();
    });
}

Autosave::~Autosave()
{
    if (std::uncaught_exceptions() == 0) // else it is a crash, and nobody has been asked
        discardOwn();
}

void Autosave::saveNow()
{
    startSaving();
    finishSaving();
}

void Autosave::startSaving()
{
    finishSaving();
    // A run of Explorer saves itself, but for what is being tried on the stand.
    if (!m_document.history().isModified() ||
        (m_document.campaign() && !m_document.campaign()->trial)) {
        discardOwn();
        return;
    }
    // Should either of these fail, so will the writing, which knows the cause.
    QDir().mkpath(m_copy.path());
    if (!m_lock.isLocked())
        m_lock.tryLock();
    m_writing =
        std::async(std::launch::async,
                   [this, copy = m_copy.filePath(), origin = originOf(m_copy),
                    path = m_document.file().path(), game = m_document.prediction().latestGame()] {
                       try {
                           writeFile(origin, path.toUtf8());
                           saveShip(copy, game);
                           return QString();
                       } catch (const InputError &error) {
                           callQueued(this, [this] { finishSaving(); });
                           return error.within(tr("Autosave failed")).message();
                       }
                   });
}

void Autosave::finishSaving()
{
    if (!m_writing.valid())
        return;
    const QString fault = m_writing.get();
    const bool hadFailed = m_hasFailed;
    m_hasFailed = !fault.isEmpty();
    if (m_hasFailed && !hadFailed)
        emit m_document.refused(fault);
}

void Autosave::discardOwn()
{
    if (m_writing.valid())
        m_writing.wait();
    discard(m_copy);
}

QString Autosave::saveForRecovery() const
{
    const QFileInfo copy(m_copy.dir(), newName());
    QDir().mkpath(copy.path()); // should this fail, so will the writing
    writeFile(originOf(copy), m_document.file().path().toUtf8());
    // Not the predicted game: an edit that it has yet to show may be what failed.
    saveShip(copy.filePath(), m_document.snapshot().game);
    return copy.filePath();
}

QFileInfoList Autosave::abandoned() const
{
    QFileInfoList copies = m_copy.dir().entryInfoList({"*.json"}, QDir::Files, QDir::Time);
    copies.removeIf([](const QFileInfo &copy) {
        QLockFile lock(lockOf(copy));
        lock.setStaleLockTime(0); // stale only once its process has gone, however old it is
        return !lock.tryLock();
    });
    return copies;
}

void Autosave::recover(const QFileInfo &copy)
{
    const QString origin = originOf(copy);
    m_document.file().recover(
        copy.filePath(), QFile::exists(origin) ? QString::fromUtf8(readFile(origin)) : QString());
    saveNow();
    if (!m_hasFailed)
        discard(copy);
}

void Autosave::discard(const QFileInfo &copy)
{
    QFile::remove(copy.filePath());
    QFile::remove(originOf(copy));
}

} // namespace hardstart
