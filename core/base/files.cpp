#include "core/base/files.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace hardstart {
namespace {

constexpr qint64 largestFile = limits::fileMegabytes << 20; // bytes

} // namespace

void checkFileSize(qint64 bytes)
{
    if (bytes > largestFile) {
        throw InputError(QCoreApplication::translate("Files", "is larger than the limit of %1 MB")
                             .arg(limits::fileMegabytes));
    }
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        checkFileSize(file.size());
        // A pipe has no size, so the limit also bounds the read.
        bytes = file.read(file.isSequential() ? largestFile + 1 : file.size());
    }
    if (file.error() != QFile::NoError) {
        throw InputError(
            QCoreApplication::translate("Files", "cannot be read: %1").arg(file.errorString()));
    }
    checkFileSize(bytes.size());
    return bytes;
}

QString decodeText(const QByteArray &bytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (const qsizetype bad =
            text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar());
        bad >= 0) {
        throw InputError(
            QCoreApplication::translate(
                "Files", "line %1: it is not text in UTF-8; save it with that encoding")
                .arg(QStringView(text).first(bad).count('\n') + 1));
    }
    return text;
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

bool AtomicFile::replaces() const
{
    return qobject_cast<QSaveFile *>(m_file.get()) != nullptr;
}

void AtomicFile::fail(const QString &cause) const
{
    throw InputError(tr("cannot be written: %1").arg(cause)).within(m_file->fileName());
}

} // namespace hardstart
