#pragma once

#include <QString>

#include <stdexcept>

namespace hardstart {

/// Bad input or a refused request. The message is translated plain text, fit to show a player.
class InputError : public std::runtime_error
{
public:
    explicit InputError(const QString &message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
    /// The same error, with the place where it arose in front.
    InputError within(const QString &place) const { return InputError(place + ": " + message()); }
};

} // namespace hardstart
