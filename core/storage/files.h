#pragma once

#include <QCoreApplication>
#include <QSaveFile>

namespace hardstart {

/// All of a file. Throws InputError with the cause, also when it is over the size limit.
QByteArray readFile(const QString &path);

/// Replaces a file only once all of the new one is written. Throws InputError with the file and
/// the cause.
class AtomicFile
{
    Q_DECLARE_TR_FUNCTIONS(AtomicFile)

public:
    explicit AtomicFile(const QString &path);

    void write(const QByteArray &bytes);
    void commit();

private:
    void require(bool succeeded) const;

    QSaveFile m_file;
};

} // namespace hardstart
