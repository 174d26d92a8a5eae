#include "core/storage/files.h"

#include "core/storage/limits.h"
#include "core/units/input_error.h"

#include <QFile>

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

AtomicFile::AtomicFile(const QString &path) : m_file(path)
{
    require(m_file.open(QIODevice::WriteOnly));
}

void AtomicFile::write(const QByteArray &bytes)
{
    require(m_file.write(bytes) == bytes.size());
}

void AtomicFile::commit()
{
    // commit() does not report a failure to write out what is still buffered.
    require(m_file.flush() && m_file.commit());
}

void AtomicFile::require(bool succeeded) const
{
    if (!succeeded)
        throw InputError(tr("cannot be written: %1").arg(m_file.errorString()))
            .within(m_file.fileName());
}

} // namespace hardstart
