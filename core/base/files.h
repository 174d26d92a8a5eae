#pragma once

#include <QCoreApplication>
#include <QFileDevice>

#include <memory>

namespace hardstart {

/// Throws InputError past the limit on files that are read.
void checkFileSize(qint64 bytes);
/// All of a file. Throws InputError with the cause, also when it is over the size limit.
QByteArray readFile(const QString &path);

/// UTF-8, or what a byte-order mark says. Throws InputError, with the line, for anything else.
QString decodeText(const QByteArray &bytes);

/// Writes all of a file as an AtomicFile.
void writeFile(const QString &path, const QByteArray &bytes);

/// Replaces a file only once all of the new one is written. Throws InputError with the file and
/// the cause. A pipe or a device, which cannot be replaced, is written to directly.
class AtomicFile
{
    Q_DECLARE_TR_FUNCTIONS(AtomicFile)

public:
    explicit AtomicFile(const QString &path);

    void write(const QByteArray &bytes);
    void commit();
    /// False for a pipe or a device.
    bool replaces() const;

private:
    [[noreturn]] void fail(const QString &cause) const;

    std::unique_ptr<QFileDevice> m_file;
};

} // namespace hardstart
