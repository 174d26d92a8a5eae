#pragma once

#include <QByteArrayList>
#include <QString>

namespace hardstart::testing {

/// One of the ways in which bytes get into the game.
struct Reader {
    QString name;
    /// Good input to start from.
    QByteArrayList (*samples)();
    /// Reads the bytes and uses what comes of them. Throws InputError to refuse them. Otherwise
    /// gives what went wrong, which is empty if nothing did.
    QString (*read)(const QByteArray &bytes);
};

const std::vector<Reader> &readers();

} // namespace hardstart::testing
