#include "core/storage/files.h"

#include "core/storage/limits.h"
#include "core/units/input_error.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace hardstart {

QByteArray readFile(const QString &path)
{
    constexpr qint64 largest = limits::fileMegabytes << 20;
    QFile file(path);
    if (file.open(QIODevice::ReadOnly) && file.size() <= largest) {
        // A pipe has no size, so the limit also bounds the read.
        QByteArray bytes = file.read(file.isSequential() ? largest + 1 : file.size());
        if (file.error() == QFile::NoError && bytes.size() <= largest)
            return bytes;
    }
    if (file.error() != QFile::NoError) {
        throw InputError(
            QCoreApplication::translate("Files", "cannot be read: %1").arg(file.errorString()));
    }
    throw InputError(QCoreApplication::translate("Files", "is larger than the limit of %1 MB")
                         .arg(limits::fileMegabytes));
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

AtomicFile::AtomicFile(const QString &path)
{
    if (const QFileInfo old(path); old.exists() && !old.isFile() && !old.isDir())
        m_file = std::make_unique<QFile>(path);
    else
        m_file = std::make_unique<QSaveFile>(path);
    if (!m_file->open(QIODevice::WriteOnly))
        fail(m_file->errorString());
}

// Qt has no words for a write that is cut short, as on a full disk, so these ask the system.
void AtomicFile::write(const QByteArray &bytes)
{
    if (m_file->write(bytes) != bytes.size())
        fail(qt_error_string());
}

void AtomicFile::commit()
{
    // QSaveFile::commit() does not report a failure to write out what is still buffered.
    if (!m_file->flush())
        fail(qt_error_string());
    if (auto *replacement = qobject_cast<QSaveFile *>(m_file.get());
        replacement && !replacement->commit())
        fail(m_file->errorString());
}

void AtomicFile::fail(const QString &cause) const
{
    throw InputError(tr("cannot be written: %1").arg(cause)).within(m_file->fileName());
}

} // namespace hardstart
