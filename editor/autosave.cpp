#include "editor/autosave.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/explorer/campaign.h"
#include "core/storage/ship_file.h"

#include <QStandardPaths>
#include <QUuid>

#include <exception>

namespace hardstart {
namespace {

constexpr int delayAfterEdit = 3'000;     // ms
constexpr int delayWhileRunning = 30'000; // ms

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
    : QObject(parent), m_document(document),
      m_copy(QDir(folder), QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      m_lock(lockOf(m_copy))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::startSaving);
    const auto saveWithin = [this](int delay) {
        if (m_document.isModified() && (!m_timer.isActive() || m_timer.remainingTime() > delay))
            m_timer.start(delay);
    };
    connect(&document.undoStack(), &QUndoStack::indexChanged, this,
            [=] { saveWithin(delayAfterEdit); });
    connect(&document, &Document::refreshed, this, [=] { saveWithin(delayWhileRunning); });
    connect(&document, &Document::fileChanged, this, [this] {
        if (!m_document.isModified())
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
    if (!m_document.isModified() || (m_document.campaign() && !m_document.campaign()->trial)) {
        discardOwn();
        return;
    }
    // Should either of these fail, so will the writing, which knows the cause.
    QDir().mkpath(m_copy.path());
    if (!m_lock.isLocked())
        m_lock.tryLock();
    m_writing =
        std::async(std::launch::async, [this, copy = m_copy.filePath(), origin = originOf(m_copy),
                                        path = m_document.path(), game = m_document.latestGame()] {
            try {
                writeFile(origin, path.toUtf8());
                saveShip(copy, game);
                return QString();
            } catch (const InputError &error) {
                m_replies.post([this] { finishSaving(); });
                return error.within(tr("Autosave failed")).message();
            }
        });
}

void Autosave::finishSaving()
{
    if (!m_writing.valid())
        return;
    const QString fault = m_writing.get();
    if (!std::exchange(m_hasFailed, !fault.isEmpty()) && m_hasFailed)
        emit m_document.refused(fault);
}

void Autosave::discardOwn()
{
    if (m_writing.valid())
        m_writing.wait();
    discard(m_copy);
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
    m_document.recover(copy.filePath(),
                       QFile::exists(origin) ? QString::fromUtf8(readFile(origin)) : QString());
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
